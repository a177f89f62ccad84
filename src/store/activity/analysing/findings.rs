//! The coach's review of the game, and the player's way through its findings.

use std::rc::Rc;

use super::{Analysing, ReviewState};
use crate::{
    coach::{Finding, Goal, Review, Topic},
    store::{Session, Shared, activity::Behaviour},
    text::{sentences, t},
    words::Explanation,
};

impl Analysing {
    /// The finding on the board, or whose line is, and its index in the review.
    pub fn finding(&self) -> Option<(usize, &Finding)> {
        Some((self.finding?, self.findings().get(self.finding?)?))
    }

    /// The lesson that would have spared the loser that finding. The computer needs none.
    pub fn lesson(&self, session: &Session) -> Option<Topic> {
        let (_, finding) = self.finding()?;
        let has_won = session.game().winner() == Some(finding.side);
        let is_a_learner = session.players().is_person(finding.side) && !has_won;
        finding.topic.filter(|_| is_a_learner)
    }

    /// The index of the finding after the move shown, or before it.
    pub fn neighbour(&self, forwards: bool, session: &Session) -> Option<usize> {
        let (findings, shown) = (self.findings(), session.moves_shown());
        match (self.finding, forwards) {
            (Some(index), true) => Some(index + 1).filter(|&next| next < findings.len()),
            (Some(index), false) => index.checked_sub(1),
            (None, true) => findings.iter().position(|it| it.number > shown),
            (None, false) => findings.iter().rposition(|it| it.number <= shown),
        }
    }

    /// How many moves of the game the player is looking at, whatever line is showing.
    pub fn moves_shown(&self, session: &Session) -> usize {
        self.finding()
            .map_or(session.moves_shown(), |(_, finding)| finding.number)
    }

    pub(super) fn find_finding(&mut self, session: &Session) {
        let is_shown = |finding: &Finding| finding.number == session.moves_shown();
        let index = self.findings().iter().rposition(is_shown);
        self.finding = index.filter(|_| self.line.is_none());
    }

    pub(in crate::store) fn hear_progress(&mut self, done: u8) {
        if let ReviewState::Running { percent, .. } = &mut self.review {
            *percent = done;
        }
    }

    pub(in crate::store) fn hear_review(&mut self, review: Review, shared: &mut Shared) {
        let was_awaited = self.review.is_awaited();
        shared.last_review = Some((shared.session.game().clone(), Rc::new(review)));
        self.review = ReviewState::of(shared);
        self.find_finding(&shared.session);
        if was_awaited {
            self.open_review(shared);
        }
    }

    /// On the move that lost, or else the last that is worth a word.
    pub(in crate::store) fn open_review(&mut self, shared: &mut Shared) {
        if shared.session.game().moves().is_empty() {
            return shared.say(t!(nothing_to_review));
        }
        self.review.refresh(shared);
        if let ReviewState::Running { is_awaited, .. } = &mut self.review {
            (*is_awaited, self.engine.has_failed) = (true, false);
            shared.say(t!(review_begun));
            return self.ask(shared);
        }
        let has_lost = |finding: &Finding| {
            let goal = finding.challenge.as_ref().map(|challenge| &challenge.goal);
            matches!(goal, Some(Goal::Hold { .. }))
        };
        let count = self.findings().len();
        let index = self
            .findings()
            .iter()
            .rposition(has_lost)
            .or(count.checked_sub(1));
        let finding = index.and_then(|index| self.select(index, shared));
        let finding =
            finding.map_or_else(|| t!(no_findings), |it| Explanation::from(&it).to_string());
        let lesson = self
            .lesson(&shared.session)
            .map(|name| t!(full_stop, clause = t!(lesson_suggested, name)));
        shared.say(sentences(
            [t!(review_ready, count), finding].into_iter().chain(lesson),
        ));
        self.ask(shared);
    }

    /// Puts a finding on the board, and says it.
    pub(in crate::store) fn select(
        &mut self,
        index: usize,
        shared: &mut Shared,
    ) -> Option<Finding> {
        let finding = self.findings().get(index)?.clone();
        shared.session.view(finding.number);
        shared.say(Explanation::from(&finding).to_string());
        self.engine.forget();
        (self.finding, self.line, self.engine.is_hidden) = (Some(index), None, true);
        self.follow(shared);
        Some(finding)
    }

    pub(in crate::store) fn select_neighbour(&mut self, forwards: bool, shared: &mut Shared) {
        match self.neighbour(forwards, &shared.session) {
            Some(index) => drop(self.select(index, shared)),
            None if shared.session.game().moves().is_empty() => shared.say(t!(nothing_to_review)),
            None => shared.say(t!(no_other_mistake)),
        }
    }

    pub(in crate::store) fn show_line(&mut self, index: usize, shared: &mut Shared) {
        let Some(finding) = self.select(index, shared) else {
            return;
        };
        let ((kept, moves), tree) = (finding.line(), shared.session.tree());
        let is_known = tree
            .follow(tree.ancestor(tree.end(), kept), moves)
            .is_some();
        if is_known || self.prepare_change(moves.len(), shared) {
            match shared.session.branch(kept, moves) {
                Ok(line) => shared.say(self.line.insert(line).words()),
                Err(_) => shared.blame_the_coach(),
            }
            self.follow(shared);
        }
    }

    pub fn findings(&self) -> &[Finding] {
        self.review.ready().map_or(&[], |review| &review.findings)
    }
}
