use super::SolveAction;
use crate::{
    coach::{Challenge, Feedback, Goal, Ruling},
    job::{Advice, Job},
    records::{Node, Tree},
    rules::{Game, IllegalMove, Point},
    store::{Action, Line, Shared, activity::coach_failed},
    text::{sentences, t},
};

/// A player's way through a challenge: a puzzle, or a turning point tried again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    challenge: Challenge,
    tree: Tree,
    /// Where the right moves so far have led, and what is left to do there.
    reached: (Node, Goal),
    /// The same before each of those moves.
    earlier: Vec<(Node, Goal)>,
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
            reached: (tree.cursor(), challenge.goal.clone()),
            earlier: Vec::new(),
            tree,
            challenge,
            stage: Stage::Open,
            verdict: String::new(),
        }
    }

    pub fn task(&self) -> &str {
        &self.challenge.task
    }

    /// What the coach said of the latest attempt.
    pub fn verdict(&self) -> &str {
        &self.verdict
    }

    pub fn is_solved(&self) -> bool {
        self.stage == Stage::Solved
    }

    pub fn has_solution(&self) -> bool {
        !self.challenge.solution.is_empty()
    }

    /// Of the move that is asked for first.
    pub(crate) fn move_number(&self) -> usize {
        self.challenge.position.moves().len() + 1
    }

    pub(crate) fn has_failed(&self) -> bool {
        matches!(self.stage, Stage::Refuted(_) | Stage::NotProven)
    }

    pub(crate) fn is_revealed(&self) -> bool {
        matches!(self.stage, Stage::Revealed(_))
    }

    pub(crate) fn has_progress(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// The verdict, or else what is left to do.
    pub(crate) fn sentence(&self) -> String {
        match self.reached.1 {
            _ if !self.verdict.is_empty() => self.verdict.clone(),
            Goal::Win {
                attack,
                within: count,
            } => t!(goal_win, attack, count),
            Goal::Hold { .. } => t!(goal_hold, side = self.challenge.position.turn()),
        }
    }

    pub(super) fn position(&self) -> &Game {
        self.tree.position()
    }

    /// After a wrong move the board takes another at once.
    pub(super) fn refusal(&self) -> Option<String> {
        match self.stage {
            Stage::Open | Stage::Refuted(_) | Stage::NotProven => None,
            Stage::Judging(_) => Some(t!(wait_for_ruling)),
            Stage::Solved | Stage::Revealed(_) => Some(t!(retry_first)),
        }
    }

    pub(super) fn take_back_failure(&mut self) {
        if self.has_failed() {
            self.reopen();
        }
    }

    pub(super) fn status(&self) -> String {
        let side = self.position().turn();
        match (&self.stage, &self.reached.1) {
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
        let (Stage::Judging(point), (node, goal)) = (&self.stage, &self.reached) else {
            return None;
        };
        Some(Job::Judge(self.tree.game(*node), goal.clone(), *point))
    }

    pub(super) fn reduce(&mut self, action: Action, shared: &mut Shared) {
        let said = match (action, &mut self.stage) {
            (Action::Place(point), _) => Ok(self.refusal().unwrap_or_else(|| self.attempt(point))),
            (Action::Undo, _) => Ok(self.undo()),
            (Action::Solve(SolveAction::Retry), _) => Ok(self.retry()),
            (Action::Solve(SolveAction::ShowSolution), _) => self.reveal(),
            (Action::Advise(_, Advice::Judgement(feedback)), &mut Stage::Judging(point)) => {
                self.judge(point, feedback)
            }
            (Action::WorkerFailed(_), Stage::Judging(_)) => return self.do_without_coach(shared),
            (Action::AdvanceLine, Stage::Refuted(line) | Stage::Revealed(line)) => {
                return line.advance(&mut self.tree);
            }
            (Action::Step(step), Stage::Refuted(line) | Stage::Revealed(line)) => {
                Ok(line.step(step, &mut self.tree))
            }
            (Action::Step(_) | Action::View(_), _) => Ok(t!(nothing_to_step)),
            _ => return,
        };
        match said {
            Ok(words) => shared.say(words),
            Err(_) => self.do_without_coach(shared),
        }
    }

    /// This and the next four return what to announce.
    fn attempt(&mut self, point: Point) -> String {
        self.take_back_failure();
        let side = self.position().turn();
        match self.tree.add(self.reached.0, &[point]) {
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
                Stage::Refuted(Line::begin(&mut self.tree, self.reached.0, &moves)?)
            }
            Ruling::Continue { reply, goal } => {
                let node = self.tree.add(self.reached.0, &[point, reply])?;
                self.earlier
                    .push(std::mem::replace(&mut self.reached, (node, goal)));
                self.tree.go_to(node);
                Stage::Open
            }
        };
        self.verdict = sentence.clone();
        // The board shows a line, so its moves are only spoken.
        let line = self
            .line()
            .map(|line| t!(refutation_moves, line = line.words()));
        Ok(sentences([sentence].into_iter().chain(line)))
    }

    /// Takes back one move, right or wrong.
    fn undo(&mut self) -> String {
        if self.stage == Stage::Open {
            let Some(before) = self.earlier.pop() else {
                return t!(nothing_to_undo);
            };
            self.reached = before;
        }
        self.reopen();
        t!(attempt_taken_back, status = self.status())
    }

    /// Takes back a failed attempt, or else starts from the beginning.
    fn retry(&mut self) -> String {
        if self.has_failed() || self.job().is_some() {
            return self.undo();
        }
        *self = Self::new(self.challenge.clone());
        self.task().into()
    }

    fn reveal(&mut self) -> Result<String, IllegalMove> {
        *self = Self::new(self.challenge.clone());
        let Some(&point) = self.challenge.solution.first() else {
            return Ok(self.task().into());
        };
        let line = Line::begin(&mut self.tree, self.reached.0, &self.challenge.solution)?;
        let words = t!(solution_moves, line = line.words());
        self.verdict = match self.challenge.goal {
            Goal::Win { .. } => t!(solution_wins, point),
            Goal::Hold { .. } => t!(solution_holds, point),
        };
        self.stage = Stage::Revealed(line);
        Ok(words)
    }

    fn reopen(&mut self) {
        self.tree.go_to(self.reached.0);
        self.stage = Stage::Open;
        self.verdict.clear();
    }

    fn do_without_coach(&mut self, shared: &mut Shared) {
        self.reopen();
        coach_failed(shared);
    }
}
