use std::mem;

use crate::{
    coach::{Challenge, Goal, Verdict},
    job::Job,
    rules::{Game, IllegalMove, Move, Node, Point, Tree},
    store::{Line, Shared, activity::hint::HintStep},
    text::{sentences, t},
    words::{self, Explanation},
};

/// A player's way through a challenge, whoever rules on the moves and words the answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    challenge: Challenge,
    tree: Tree,
    /// Where the right moves so far have led, and what is left to do there.
    reached: (Node, Goal),
    /// The same before each of those moves.
    earlier: Vec<(Node, Goal)>,
    phase: Phase,
    /// What was said of the latest attempt, or of the solution.
    pub(super) feedback: Option<Explanation>,
    pub(super) hint: HintStep,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Phase {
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
            phase: Phase::Open,
            feedback: None,
            hint: HintStep::None,
        }
    }

    pub const fn challenge(&self) -> &Challenge {
        &self.challenge
    }

    pub fn is_solved(&self) -> bool {
        self.phase == Phase::Solved
    }

    pub(crate) fn has_failed(&self) -> bool {
        matches!(self.phase, Phase::Refuted(_) | Phase::NotProven)
    }

    pub(crate) fn is_revealed(&self) -> bool {
        matches!(self.phase, Phase::Revealed(_))
    }

    pub(crate) fn has_progress(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(crate) fn is_hinting(&self) -> bool {
        self.hint != HintStep::None
    }

    /// The player's own moves to where the exercise stands.
    pub(in crate::store) fn attempts(&self) -> Vec<Point> {
        let end = match &self.phase {
            Phase::Refuted(line) => self.tree.ancestor(line.end(), line.start() + 1),
            Phase::Revealed(_) | Phase::Open => self.reached.0,
            Phase::Judging(_) | Phase::Solved | Phase::NotProven => self.tree.cursor(),
        };
        let moves = self.tree.moves(end).into_iter();
        let own = moves.skip(self.challenge.position.moves().len()).step_by(2);
        own.filter_map(Move::point).collect()
    }

    pub(super) fn is_refuted(&self) -> bool {
        matches!(self.phase, Phase::Refuted(_))
    }

    pub(super) fn is_open(&self) -> bool {
        self.phase == Phase::Open
    }

    /// The move that waits for a ruling.
    pub(super) const fn pending(&self) -> Option<Point> {
        let Phase::Judging(point) = self.phase else {
            return None;
        };
        Some(point)
    }

    /// A hint, or else the feedback.
    pub(super) fn news(&self) -> Option<Explanation> {
        self.hint.explanation().or_else(|| self.feedback.clone())
    }

    /// What is left to do.
    pub(super) fn goal(&self) -> Explanation {
        words::goal(&self.reached.1, self.challenge.position.turn())
    }

    pub(super) fn position(&self) -> &Game {
        self.tree.position()
    }

    /// After a wrong move the board takes another at once.
    pub(super) fn refusal(&self) -> Option<String> {
        match self.phase {
            Phase::Open | Phase::Refuted(_) | Phase::NotProven => None,
            Phase::Judging(_) => Some(t!(wait_for_ruling)),
            Phase::Solved | Phase::Revealed(_) => Some(t!(retry_first)),
        }
    }

    pub(super) fn status(&self) -> String {
        let side = self.position().turn();
        match (&self.phase, &self.reached.1) {
            (Phase::Open, Goal::Win { .. }) => t!(side_to_win, side),
            (Phase::Open, Goal::Hold { .. }) => t!(side_to_defend, side),
            (Phase::Judging(_), _) => t!(checking),
            (Phase::Solved, _) => t!(solved),
            (Phase::NotProven, _) => t!(not_proven),
            (Phase::Refuted(_), _) => t!(not_that_move),
            (Phase::Revealed(_), _) => t!(solution),
        }
    }

    pub(super) const fn line(&self) -> Option<&Line> {
        match &self.phase {
            Phase::Refuted(line) | Phase::Revealed(line) => Some(line),
            Phase::Open | Phase::Judging(_) | Phase::Solved | Phase::NotProven => None,
        }
    }

    pub(super) const fn line_and_tree(&mut self) -> Option<(&mut Line, &mut Tree)> {
        match &mut self.phase {
            Phase::Refuted(line) | Phase::Revealed(line) => Some((line, &mut self.tree)),
            Phase::Open | Phase::Judging(_) | Phase::Solved | Phase::NotProven => None,
        }
    }

    /// The ruling that it waits for.
    pub(super) fn ruling_job(&self) -> Option<Job> {
        let ((node, goal), attempt) = (&self.reached, self.pending()?);
        Some(Job::Judge(self.tree.game(*node), goal.clone(), attempt))
    }

    /// The hint that it waits for. Past the first move the solution may no longer apply.
    pub(super) fn hint_job(&self) -> Option<Job> {
        (self.hint == HintStep::Wanted).then(|| {
            Job::Clue(if self.has_progress() {
                Challenge {
                    position: self.tree.game(self.reached.0),
                    goal: self.reached.1.clone(),
                    solution: Vec::new(),
                }
            } else {
                self.challenge.clone()
            })
        })
    }

    pub(super) fn take_back_failure(&mut self) {
        if self.has_failed() {
            self.reopen();
        }
    }

    /// This and the next three return what to announce.
    pub(super) fn attempt(&mut self, point: Point) -> String {
        let side = self.position().turn();
        match self.tree.add(self.reached.0, &[point]) {
            Err(clause) => t!(full_stop, clause),
            Ok(node) => {
                self.tree.go_to(node);
                (self.phase, self.hint) = (Phase::Judging(point), HintStep::None);
                t!(played, side, point)
            }
        }
    }

    /// Acts on the verdict on `attempt`.
    pub(super) fn settle(
        &mut self,
        attempt: Point,
        verdict: Verdict,
        feedback: Explanation,
    ) -> Result<String, IllegalMove> {
        self.phase = match verdict {
            Verdict::Solved => Phase::Solved,
            Verdict::NotProven => Phase::NotProven,
            Verdict::Wrong { refutation } => {
                let moves = [vec![attempt], refutation].concat();
                Phase::Refuted(Line::begin(&mut self.tree, self.reached.0, &moves)?)
            }
            Verdict::Continue { reply, goal } => {
                let node = self.tree.add(self.reached.0, &[attempt, reply])?;
                self.earlier
                    .push(mem::replace(&mut self.reached, (node, goal)));
                self.tree.go_to(node);
                Phase::Open
            }
        };
        let feedback = self.feedback.insert(feedback).to_string();
        // The board shows a line, so its moves are only spoken.
        let line = self
            .line()
            .map(|line| t!(refutation_moves, line = line.words()));
        Ok(sentences([feedback].into_iter().chain(line)))
    }

    /// Takes back one move, right or wrong.
    pub(super) fn undo(&mut self) -> String {
        if self.phase == Phase::Open {
            let Some(before) = self.earlier.pop() else {
                return t!(nothing_to_undo);
            };
            self.reached = before;
        }
        self.reopen();
        t!(attempt_taken_back, status = self.status())
    }

    /// `None` if the challenge has no solution that can be played.
    pub(super) fn reveal(&mut self) -> Option<String> {
        self.restart();
        let why = words::solution(&self.challenge)?;
        let line = Line::begin(&mut self.tree, self.reached.0, &self.challenge.solution).ok()?;
        let is_a_win = matches!(self.challenge.goal, Goal::Win { .. });
        let moves = [t!(solution_moves, line = line.words())].into_iter();
        let said = sentences(moves.chain(is_a_win.then(|| why.to_string())));
        (self.phase, self.feedback) = (Phase::Revealed(line), Some(why));
        Some(said)
    }

    pub(super) fn restart(&mut self) {
        *self = Self::new(self.challenge.clone());
    }

    pub(super) fn do_without_coach(&mut self, shared: &mut Shared) {
        self.reopen();
        shared.blame_the_coach();
    }

    fn reopen(&mut self) {
        self.tree.go_to(self.reached.0);
        (self.phase, self.hint, self.feedback) = (Phase::Open, HintStep::None, None);
    }
}
