//! "Why not here?": the coach's answer about one move, which stays until the player goes elsewhere.

use std::rc::Rc;

use super::{Analysing, remarks};
use crate::{
    coach::Ruling,
    job::Job,
    rules::{Node, Point, Tree},
    store::{Shared, activity::Behaviour},
    text::{sentences, t},
};

/// Each node is that of the move.
#[derive(Clone, Debug)]
pub(super) enum Question {
    None,
    /// It will be about the next move placed.
    Open,
    Asked {
        node: Node,
        /// The move is another defence in a forced line, so its refutation is played out at once.
        is_a_defence: bool,
    },
    Answered(Node, Rc<Ruling>),
}

impl Question {
    pub fn job(&self, tree: &Tree) -> Option<Job> {
        let &Self::Asked { node, .. } = self else {
            return None;
        };
        Some(Job::Question(
            tree.game(tree.parent(node)?),
            tree.game(node).last_point()?,
        ))
    }
}

impl Analysing {
    pub fn awaits_a_point(&self) -> bool {
        matches!(self.question, Question::Open)
    }

    pub(in crate::store) fn await_a_point(&mut self, shared: &mut Shared) {
        let refusal = self.refusal(shared);
        if refusal.is_none() {
            self.question = Question::Open;
        }
        shared.say(refusal.unwrap_or_else(|| t!(why_not_choose)));
    }

    /// Asks about the move shown, if that is meant or is the player's own try. Or else waits for one.
    pub(in crate::store) fn why_not(&mut self, is_the_move_shown: bool, shared: &mut Shared) {
        let tree = shared.session.tree();
        if is_the_move_shown || !tree.leads_to(tree.cursor(), tree.end()) {
            self.put_question(false, shared);
        } else if self.awaits_a_point() {
            self.visit(tree.cursor(), shared);
        } else {
            self.await_a_point(shared);
        }
    }

    pub(super) fn try_move(&mut self, point: Point, shared: &mut Shared) {
        let (before, is_asked_about) = (shared.session.tree().cursor(), self.awaits_a_point());
        let is_a_defence = (self.line.as_ref())
            .is_some_and(|line| line.awaits_a_defence(shared.session.position()));
        let (end, finding) = (self.line.as_ref().map(|line| line.end()), self.finding);
        self.try_line(&[point], shared);
        let tree = shared.session.tree();
        let is_another = end.is_some_and(|end| !tree.leads_to(tree.cursor(), end));
        if tree.cursor() != before && (is_asked_about || (is_a_defence && is_another)) {
            self.put_question(!is_asked_about, shared);
            // Another defence is still part of its finding.
            self.finding = finding.filter(|_| !is_asked_about);
        }
    }

    fn put_question(&mut self, is_a_defence: bool, shared: &mut Shared) {
        let node = shared.session.tree().cursor();
        self.question = Question::Asked { node, is_a_defence };
        if self.question.job(shared.session.tree()).is_none() {
            self.question = Question::Open;
            return shared.say(t!(why_not_choose));
        }
        self.engine.forget();
        (self.finding, self.engine.is_hidden) = (None, true);
        shared.say(t!(why_not_thinking));
        self.ask(shared);
    }

    pub(super) fn hear_answer(&mut self, ruling: Rc<Ruling>, shared: &mut Shared) {
        let Question::Asked { node, is_a_defence } = self.question else {
            return;
        };
        let mut words = vec![remarks::spoken_ruling(&ruling)];
        let plays_on = is_a_defence && ruling.line().is_some();
        self.question = Question::Answered(node, ruling);
        if plays_on {
            self.show_line(shared);
            words.extend(
                self.line
                    .as_ref()
                    .map(|line| t!(refutation_moves, line = line.words())),
            );
        }
        shared.say(sentences(words));
    }
}
