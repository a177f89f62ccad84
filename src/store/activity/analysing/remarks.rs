//! What the coach says of the position shown, and the lines that bear it out.

use super::{Analysing, Question};
use crate::{
    coach::{Candidate, Fact, Finding, GoodMove, Ruling},
    rules::Node,
    store::{Mark, Session, Shared, activity::Behaviour, marks},
    text::{sentences, t},
    words::{Explanation, unsaid},
};

/// All that a screen reader is told of a finding.
pub(super) fn spoken(finding: &Finding) -> String {
    sentences!(finding.to_string(), unsaid(&finding.ruling))
}

pub(super) fn spoken_ruling(ruling: &Ruling) -> String {
    sentences!(Explanation::from(ruling).to_string(), unsaid(ruling))
}

impl Analysing {
    /// That of the answer or the finding on the board, or whose line is.
    pub fn ruling(&self) -> Option<&Ruling> {
        match &self.question {
            Question::Answered(_, ruling) => Some(ruling),
            Question::None => self.finding().map(|finding| &*finding.ruling),
            Question::Open | Question::Asked { .. } => None,
        }
    }

    /// The two lines that it sets side by side, if it does.
    pub fn compared(&self) -> &[Candidate] {
        let fact = self.ruling().and_then(|it| Some(&it.cause.as_ref()?.fact));
        if let Some(Fact::Lines(lines)) = fact {
            lines
        } else {
            &[]
        }
    }

    /// Whether the board has left the ruling's move for one of its lines.
    pub fn shows_a_rulings_line(&self, session: &Session) -> bool {
        self.judged(session)
            .is_some_and(|node| node != session.tree().cursor())
    }

    pub fn good_move(&self, session: &Session) -> Option<&GoodMove> {
        let good = self.review.ready()?.story.good_move.as_ref()?;
        Some(good).filter(|good| self.line.is_none() && good.number == session.moves_shown())
    }

    /// For the card.
    pub fn remark(&self, session: &Session) -> Option<Explanation> {
        let step = (self.line.as_ref()).and_then(|line| line.step_words(session.position()));
        Some(match (&self.question, self.ruling(), step) {
            (Question::Open, ..) => t!(why_not_choose).into(),
            (Question::Asked { .. }, ..) => t!(why_not_thinking).into(),
            (_, Some(ruling), _) if !self.shows_a_rulings_line(session) => ruling.into(),
            (.., Some(step)) => step.into(),
            // Its marks are for another position.
            (_, Some(ruling), None) => Explanation::from(ruling).to_string().into(),
            (_, None, None) => self.good_move(session)?.into(),
        })
    }

    pub(super) fn remark_marks(&self, session: &Session) -> Vec<Mark> {
        let named = marks::of_words(&self.remark(session).unwrap_or_default());
        match (self.line.as_ref()).and_then(|line| line.caption(session.position())) {
            Some(caption) if named.is_empty() => marks::of_caption(caption),
            _ => named,
        }
    }

    /// From the ruling's move to its line, and back.
    pub(in crate::store) fn show_line(&mut self, shared: &mut Shared) {
        let (Some(node), Some(ruling)) = (self.judged(&shared.session), self.ruling()) else {
            return shared.say(t!(nothing_to_step));
        };
        match (ruling.line(), self.finding) {
            (Some((moves, follows)), _) if !self.shows_a_rulings_line(&shared.session) => {
                let before = shared.session.tree().parent(node).filter(|_| !follows);
                let moves = moves.to_vec();
                self.play_out(before.unwrap_or(node), &moves, shared);
            }
            (_, Some(number)) => drop(self.select(number, shared)),
            (_, None) => {
                let (words, question) = (spoken_ruling(ruling), self.question.clone());
                self.visit(node, shared);
                shared.say(words);
                (self.question, self.finding, self.engine.is_hidden) = (question, None, true);
                self.ask(shared);
            }
        }
    }

    pub(in crate::store) fn compare(&mut self, which: usize, shared: &mut Shared) {
        let before = self
            .judged(&shared.session)
            .and_then(|node| shared.session.tree().parent(node));
        if let (Some(before), Some(candidate)) = (before, self.compared().get(which)) {
            self.play_out(before, &candidate.line(), shared);
        }
    }

    /// The ruling's move.
    fn judged(&self, session: &Session) -> Option<Node> {
        let tree = session.tree();
        match self.question {
            Question::Answered(node, _) => Some(node),
            Question::None => Some(tree.ancestor(tree.end(), self.finding()?.number)),
            Question::Open | Question::Asked { .. } => None,
        }
    }
}
