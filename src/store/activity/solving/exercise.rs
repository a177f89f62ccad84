use super::SolveAction;
use crate::{
    coach::{Challenge, Feedback, Goal, Ruling},
    job::{Advice, Job},
    rules::{Game, IllegalMove, Point},
    store::{
        Action, Line, Shared,
        activity::coach_failed,
        tree::{Node, Tree},
    },
    text::{sentences, t},
};

/// A player's way through a challenge: a puzzle, or a turning point tried again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    challenge: Challenge,
    tree: Tree,
    /// Where the right moves so far have led, and what is left to do there.
    reached: Node,
    goal: Goal,
    stage: Stage,
    verdict: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Stage {
    Open,
    Judging(Point),
    Solved,
    NotProven,
    Refuted(Line),
    Revealed(Line),
}

impl Exercise {
    pub(super) fn new(challenge: Challenge) -> Self {
        let tree = Tree::new(challenge.position.clone());
        Self {
            reached: tree.cursor(),
            tree,
            goal: challenge.goal.clone(),
            challenge,
            stage: Stage::Open,
            verdict: String::new(),
        }
    }

    pub fn task(&self) -> &str {
        &self.challenge.task
    }

    /// What the coach said of the latest attempt, with any line in words.
    pub fn verdict(&self) -> &str {
        &self.verdict
    }

    pub fn is_solved(&self) -> bool {
        self.stage == Stage::Solved
    }

    pub fn has_solution(&self) -> bool {
        !self.challenge.solution.is_empty()
    }

    pub(super) fn position(&self) -> &Game {
        self.tree.position()
    }

    pub(super) fn refusal(&self) -> Option<String> {
        match self.stage {
            Stage::Open => None,
            Stage::Judging(_) => Some(t!(wait_for_ruling)),
            _ => Some(t!(retry_first)),
        }
    }

    pub(super) fn status(&self) -> String {
        let side = self.position().turn();
        match (&self.stage, &self.goal) {
            (Stage::Open, Goal::Win { .. }) => t!(side_to_win, side),
            (Stage::Open, Goal::Hold { .. }) => t!(side_to_defend, side),
            (Stage::Judging(_), _) => t!(checking),
            (Stage::Solved, _) => t!(solved),
            (Stage::NotProven, _) => t!(not_proven),
            (Stage::Refuted(_), _) => t!(not_that_move),
            (Stage::Revealed(_), _) => t!(solution),
        }
    }

    pub(in crate::store) fn line(&self) -> Option<&Line> {
        match &self.stage {
            Stage::Refuted(line) | Stage::Revealed(line) => Some(line),
            _ => None,
        }
    }

    pub(super) fn job(&self) -> Option<Job> {
        let Stage::Judging(point) = self.stage else {
            return None;
        };
        Some(Job::Judge(
            self.tree.game(self.reached),
            self.goal.clone(),
            point,
        ))
    }

    pub(super) fn reduce(&mut self, action: Action, shared: &mut Shared) {
        let said = match (action, &mut self.stage) {
            (Action::Place(point), Stage::Open) => {
                shared.notice = None;
                Ok(self.attempt(point))
            }
            // On a phone Try again may be out of sight; the board is not.
            (Action::Place(_), Stage::Refuted(_) | Stage::NotProven)
            | (Action::Undo | Action::Solve(SolveAction::Retry), _) => Ok(self.retry()),
            (Action::Place(_), _) => Ok(self.refusal().unwrap_or_default()),
            (Action::Solve(SolveAction::ShowSolution), _) => self.reveal(),
            (Action::Advise(_, Advice::Judgement(feedback)), &mut Stage::Judging(point)) => {
                self.judge(point, feedback)
            }
            (Action::WorkerFailed(_), Stage::Judging(_)) => return self.do_without_coach(shared),
            (Action::AdvanceLine, Stage::Refuted(line) | Stage::Revealed(line)) => {
                return line.advance(&mut self.tree);
            }
            _ => return,
        };
        match said {
            Ok(words) => shared.say(words),
            Err(_) => self.do_without_coach(shared),
        }
    }

    /// Each of these four returns what to announce.
    fn attempt(&mut self, point: Point) -> String {
        let side = self.position().turn();
        match self.tree.add(self.reached, &[point]) {
            Err(clause) => t!(full_stop, clause),
            Ok(node) => {
                self.tree.go_to(node);
                self.stage = Stage::Judging(point);
                t!(played, side, point)
            }
        }
    }

    fn judge(
        &mut self,
        point: Point,
        Feedback { ruling, sentence }: Feedback,
    ) -> Result<String, IllegalMove> {
        self.stage = match ruling {
            Ruling::Solved => Stage::Solved,
            Ruling::NotProven => Stage::NotProven,
            Ruling::Wrong { refutation } => {
                let moves = [vec![point], refutation].concat();
                Stage::Refuted(Line::begin(&mut self.tree, self.reached, &moves)?)
            }
            Ruling::Continue { reply, goal } => {
                (self.reached, self.goal) = (self.tree.add(self.reached, &[point, reply])?, goal);
                self.tree.go_to(self.reached);
                Stage::Open
            }
        };
        let line = self
            .line()
            .map(|line| t!(refutation_moves, line = line.words()));
        self.verdict = sentences([sentence].into_iter().chain(line));
        Ok(self.verdict.clone())
    }

    /// Takes back a failed attempt, or else starts from the beginning.
    fn retry(&mut self) -> String {
        if matches!(
            self.stage,
            Stage::Refuted(_) | Stage::NotProven | Stage::Judging(_)
        ) {
            self.reopen();
            return t!(attempt_taken_back, status = self.status());
        }
        *self = Self::new(self.challenge.clone());
        self.task().into()
    }

    fn reveal(&mut self) -> Result<String, IllegalMove> {
        *self = Self::new(self.challenge.clone());
        let line = Line::begin(&mut self.tree, self.reached, &self.challenge.solution)?;
        self.verdict = t!(solution_moves, line = line.words());
        self.stage = Stage::Revealed(line);
        Ok(self.verdict.clone())
    }

    fn reopen(&mut self) {
        self.tree.go_to(self.reached);
        self.stage = Stage::Open;
        self.verdict.clear();
    }

    fn do_without_coach(&mut self, shared: &mut Shared) {
        self.reopen();
        coach_failed(shared);
    }
}
