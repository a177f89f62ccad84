use std::mem;

use crate::{
    coach::{Caption, Challenge, Goal, Reason, Ruling, Verdict},
    job::Job,
    rules::{Game, IllegalMove, Move, Node, Point, Tree},
    store::{Line, NoticeArea, Shared, activity::hint::HintStep},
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
    /// Another defence in the line on the board, which waits for its refutation.
    pub(super) defence: Option<Point>,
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
            defence: None,
        }
    }

    pub const fn challenge(&self) -> &Challenge {
        &self.challenge
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.phase, Phase::Solved)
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

    /// Whether it has been solved cleanly, once there is a solve, a miss or a hint to tell by.
    pub(super) fn outcome(&self) -> Option<bool> {
        let is_spoilt = self.is_refuted() || self.is_revealed() || self.is_hinting();
        (is_spoilt || self.is_solved()).then_some(!is_spoilt)
    }

    /// Whether it has taken no more moves than were asked for.
    pub(super) fn is_on_time(&self) -> bool {
        2 * self.earlier.len() < self.challenge.solution.len()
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

    /// Where its moves are, or will be once the line on the board has played out.
    pub(super) fn points(&self) -> Vec<Point> {
        let end = self.line().map_or(self.tree.cursor(), Line::end);
        self.tree.game(end).points()
    }

    pub(super) fn is_refuted(&self) -> bool {
        matches!(self.phase, Phase::Refuted(_))
    }

    pub(super) fn is_open(&self) -> bool {
        matches!(self.phase, Phase::Open)
    }

    /// The move that waits for a ruling.
    pub(super) const fn pending(&self) -> Option<Point> {
        let Phase::Judging(point) = self.phase else {
            return None;
        };
        Some(point)
    }

    /// A hint, the step that the player has gone to, or else the feedback.
    pub(super) fn news(&self) -> Option<Explanation> {
        let step = self
            .walked_line()
            .and_then(|line| line.step_words(self.position()));
        let step = self.defence.map(|_| t!(why_not_thinking)).or(step);
        (self.hint.explanation().or(step.map(Explanation::from))).or_else(|| self.feedback.clone())
    }

    pub(super) fn caption(&self) -> Option<Caption> {
        self.walked_line()?.caption(self.position())
    }

    /// While a line plays by itself, the verdict stays to be read and a stone is a new attempt.
    fn walked_line(&self) -> Option<&Line> {
        self.line().filter(|line| line.is_stepped_by_hand())
    }

    pub(super) fn awaits_a_defence(&self) -> bool {
        (self.walked_line()).is_some_and(|line| line.awaits_a_defence(self.position()))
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
            _ if self.awaits_a_defence() => None,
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
            (Phase::Open, Goal::Match(_)) => t!(side_to_play, side),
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
        if let Some(point) = self.defence {
            return Some(Job::Question(self.position().clone(), point));
        }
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

    /// This, and the others that return a text, give what to announce.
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

    pub(super) fn try_defence(&mut self, point: Point) -> String {
        match self.position().followed_by(&[point]) {
            Err(clause) => t!(full_stop, clause),
            Ok(_) => {
                self.defence = Some(point);
                t!(why_not_thinking)
            }
        }
    }

    /// The line goes on from that defence, by its refutation.
    pub(super) fn hear_of_defence(&mut self, ruling: &Ruling, shared: &mut Shared) {
        let (Some(point), Some((line, tree))) = (self.defence.take(), self.line_and_tree()) else {
            return;
        };
        // One that could not be refuted in time leaves the line as it is.
        let Reason::Loses(win) = &ruling.reason else {
            return shared.notify(NoticeArea::Game, t!(ruling_hold_unproven, attempt = point));
        };
        let moves = [&[point], &win.line[..]].concat();
        let Ok(other) = Line::begin(tree, tree.cursor(), &moves) else {
            return shared.blame_the_coach();
        };
        *line = other.starting_by(line.start());
        let (feedback, moves) = (
            Explanation::from(ruling),
            t!(refutation_moves, line = line.words()),
        );
        shared.say(sentences!(feedback.spoken(), moves));
        self.feedback = Some(feedback);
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
        let feedback = self.feedback.insert(feedback).spoken();
        // The board shows a line, so its moves are only spoken.
        let line = self
            .line()
            .map(|line| t!(refutation_moves, line = line.words()));
        Ok(sentences!(feedback, line))
    }

    /// Takes back one move, right or wrong.
    pub(super) fn undo(&mut self) -> String {
        if self.is_open() {
            let Some(before) = self.earlier.pop() else {
                return t!(nothing_to_undo);
            };
            self.reached = before;
        }
        self.reopen();
        t!(attempt_taken_back, status = self.status())
    }

    /// `why` takes the place of the usual words. `None` if there is no solution that can be played.
    pub(super) fn reveal(&mut self, why: Option<Explanation>) -> Option<String> {
        self.restart();
        let why = why.or_else(|| words::solution(&self.challenge))?;
        let line = Line::begin(&mut self.tree, self.reached.0, &self.challenge.solution).ok()?;
        let says_more = !matches!(self.challenge.goal, Goal::Hold { .. });
        let moves = t!(solution_moves, line = line.words());
        let said = sentences!(moves, says_more.then(|| why.spoken()));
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
        self.defence = None;
        (self.phase, self.hint, self.feedback) = (Phase::Open, HintStep::None, None);
    }
}
