//! The coach's review of the game, and the player's way through its findings.

use std::rc::Rc;

use super::{Analysing, Question, ReviewState, remarks};
use crate::{
    coach::{Finding, Review, Topic},
    store::{Session, Shared, activity::Behaviour},
    text::{sentences, t},
    words::summary,
};

impl Analysing {
    pub fn findings(&self) -> &[Rc<Finding>] {
        self.review.ready().map_or(&[], |review| &review.findings)
    }

    /// The finding on the board, or whose line is.
    pub fn finding(&self) -> Option<&Finding> {
        Some(self.review.ready()?.finding(self.finding?)?)
    }

    /// The lesson that would have spared the loser that finding. The computer needs none.
    pub fn lesson(&self, session: &Session) -> Option<Topic> {
        let Finding { ruling, topic, .. } = self.finding()?;
        let has_won = session.game().winner() == Some(ruling.side);
        topic.filter(|_| session.players().is_person(ruling.side) && !has_won)
    }

    /// The number of the finding after the move shown, or before it.
    pub fn neighbour(&self, forwards: bool, session: &Session) -> Option<usize> {
        let (shown, mut numbers) = (
            self.moves_shown(session),
            self.findings().iter().map(|it| it.number),
        );
        match forwards {
            true => numbers.find(|&number| number > shown),
            false => numbers.rfind(|&number| number <= shown && Some(number) != self.finding),
        }
    }

    /// How many moves of the game the player is looking at, whatever line is showing.
    pub fn moves_shown(&self, session: &Session) -> usize {
        self.finding()
            .map_or(session.moves_shown(), |finding| finding.number)
    }

    pub(super) fn find_finding(&mut self, session: &Session) {
        let finding = self
            .review
            .ready()
            .and_then(|it| it.finding(session.moves_shown()));
        // An author's comment comes first. Next mistake still leads to the finding.
        let has_comment = session.tree().comment(session.tree().cursor()).is_some();
        let is_in_view =
            self.line.is_none() && matches!(self.question, Question::None) && !has_comment;
        self.finding = finding.map(|it| it.number).filter(|_| is_in_view);
    }

    pub(in crate::store) fn hear_progress(&mut self, done: u8) {
        if let ReviewState::Running { percent, .. } = &mut self.review {
            *percent = done;
        }
    }

    /// A review that was broken off starts again, and is heard once it is as far as it was.
    pub(in crate::store) fn hear_review(&mut self, review: Rc<Review>, shared: &mut Shared) {
        if (self.review.ready()).is_some_and(|shown| shown.percent >= review.percent) {
            return;
        }
        let (was_awaited, said) = (
            self.review.is_awaited(),
            self.finding().map(|it| (it.severity, it.swing)),
        );
        shared.last_review = Some((shared.session.review_job().into(), review));
        self.review = ReviewState::of(shared);
        if self.finding().is_none() {
            self.find_finding(&shared.session);
        }
        if was_awaited {
            self.open_review(shared);
        } else if let Some(finding) = self.finding()
            && said.is_some_and(|said| said != (finding.severity, finding.swing))
        {
            // A closer look has changed the verdict that was read out.
            shared.say(remarks::spoken(finding));
        }
    }

    /// On its headline, or else on a good move, or else at the end with the summary.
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
        let Some(review) = self.review.ready().cloned() else {
            return;
        };
        let chief = match review
            .headline
            .and_then(|number| self.select(number, shared))
        {
            Some(finding) => remarks::spoken(&finding),
            None => {
                let good = review.story.good_move.as_ref();
                self.show_game(good.map_or(usize::MAX, |it| it.number), shared);
                summary(&review, shared.session.game())
            }
        };
        let lesson = (self.lesson(&shared.session))
            .map(|name| t!(full_stop, clause = t!(lesson_suggested, name)));
        shared.say(sentences!(t!(review_ready), chief, lesson));
    }

    /// Puts a finding on the board, and says it.
    pub(in crate::store) fn select(
        &mut self,
        number: usize,
        shared: &mut Shared,
    ) -> Option<Rc<Finding>> {
        let finding = self.review.ready()?.finding(number)?.clone();
        shared.session.view(number);
        shared.say(remarks::spoken(&finding));
        self.engine.forget();
        (self.finding, self.line, self.engine.is_hidden) = (Some(number), None, true);
        self.question = Question::None;
        self.follow(shared);
        Some(finding)
    }

    pub(in crate::store) fn select_neighbour(&mut self, forwards: bool, shared: &mut Shared) {
        match self.neighbour(forwards, &shared.session) {
            Some(number) => drop(self.select(number, shared)),
            None if shared.session.game().moves().is_empty() => shared.say(t!(nothing_to_review)),
            None => shared.say(t!(no_other_mistake)),
        }
    }
}
