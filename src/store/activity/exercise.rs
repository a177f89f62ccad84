use super::{SolveAction, coach_failed, hint::HintStep};
use crate::{
    coach::{Challenge, Feedback, Goal, Hint, Ruling, fouls, tactic::Tactic},
    job::{Advice, Job},
    rules::{Game, IllegalMove, Node, Point, Tree},
    store::{Action, Line, Mark, Shared, Step, marks},
    text::{sentences, t},
};

/// A player's way through a challenge: a puzzle, a lesson's position, or a turning point tried again.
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
    hint: HintStep,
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
            hint: HintStep::None,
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

    pub(crate) fn is_hinting(&self) -> bool {
        self.hint != HintStep::None
    }

    pub(super) fn is_refuted(&self) -> bool {
        matches!(self.stage, Stage::Refuted(_))
    }

    pub(super) fn is_open(&self) -> bool {
        self.stage == Stage::Open
    }

    /// The move that waits for a ruling.
    pub(super) fn pending(&self) -> Option<Point> {
        match self.stage {
            Stage::Judging(point) => Some(point),
            _ => None,
        }
    }

    /// A hint, or else the verdict on the latest attempt.
    pub(super) fn news(&self) -> Option<String> {
        (self.hint.text()).or_else(|| Some(self.verdict.clone()).filter(|text| !text.is_empty()))
    }

    /// The news, or else what is left to do.
    pub(crate) fn sentence(&self) -> String {
        self.news().unwrap_or_else(|| match self.reached.1 {
            Goal::Win {
                attack,
                within: count,
            } => t!(goal_win, attack, count),
            Goal::Hold { .. } => t!(goal_hold, side = self.challenge.position.turn()),
        })
    }

    pub(super) fn set_verdict(&mut self, verdict: String) {
        self.verdict = verdict;
    }

    /// A hinted point, or else those that `sentence` names.
    pub(super) fn marks(&self, sentence: &str) -> Vec<Mark> {
        (self.hint.point()).map_or_else(
            || marks::named_in(sentence),
            |point| vec![Mark::Hint(point)],
        )
    }

    pub(super) fn can_step(&self, step: Step) -> bool {
        (self.line()).is_some_and(|line| line.can_step(step, self.position()))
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
        let (game, goal) = (self.tree.game(self.reached.0), self.reached.1.clone());
        if let Some(point) = self.pending() {
            return Some(Job::Judge(game, goal, point));
        }
        (self.hint == HintStep::Wanted).then(|| {
            let mut challenge = self.challenge.clone();
            if self.has_progress() {
                (challenge.position, challenge.goal, challenge.solution) = (game, goal, Vec::new());
            }
            Job::Clue(challenge)
        })
    }

    /// Does nothing unless one is wanted.
    pub(super) fn give_hint(&mut self, hint: Option<Hint>, shared: &mut Shared) {
        if self.hint == HintStep::Wanted {
            self.hint.give(hint, self.tree.position(), shared);
        }
    }

    pub(super) fn reduce(&mut self, action: Action, shared: &mut Shared) {
        let said = match (action, &mut self.stage) {
            (Action::Place(point), _) => Ok(self.refusal().unwrap_or_else(|| self.attempt(point))),
            (Action::Undo, _) => Ok(self.undo()),
            (Action::Redo, _) => Ok(t!(nothing_to_redo)),
            (Action::Hint, Stage::Open | Stage::Refuted(_) | Stage::NotProven) => {
                self.take_back_failure();
                return self.hint.ask(shared);
            }
            (Action::Hint, _) => Ok(self.refusal().unwrap_or_default()),
            (Action::Advise(_, Advice::Hint(hint)), _) => {
                return self.give_hint(Some(hint), shared);
            }
            (Action::Solve(SolveAction::Retry), _) => Ok(self.retry()),
            (Action::Solve(SolveAction::ShowSolution), _) => self.reveal(),
            (Action::Advise(_, Advice::Judgement(feedback)), &mut Stage::Judging(point)) => {
                self.judge(point, feedback)
            }
            (Action::WorkerFailed(_), Stage::Judging(_)) => return self.do_without_coach(shared),
            (Action::WorkerFailed(_), _) => return self.give_hint(None, shared),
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
                (self.stage, self.hint) = (Stage::Judging(point), HintStep::None);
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
        if self.has_failed() || self.pending().is_some() {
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
        self.stage = Stage::Revealed(line);
        let Challenge {
            position,
            goal: Goal::Win { .. },
            solution,
            ..
        } = &self.challenge
        else {
            self.verdict = t!(solution_holds, point);
            return Ok(words);
        };
        let win = t!(
            solution_wins,
            point,
            tactic = Tactic::of(position, solution)
        );
        self.verdict = sentences(
            [win]
                .into_iter()
                .chain(fouls::forbidden_block(position, solution)),
        );
        Ok(sentences([words, self.verdict.clone()]))
    }

    fn reopen(&mut self) {
        self.tree.go_to(self.reached.0);
        (self.stage, self.hint) = (Stage::Open, HintStep::None);
        self.verdict.clear();
    }

    fn do_without_coach(&mut self, shared: &mut Shared) {
        self.reopen();
        coach_failed(shared);
    }
}
