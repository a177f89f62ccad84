use std::{fmt, ops::Range};

use crate::{
    coach::{Band, Topic},
    rules::Point,
    text::{Linked, all_of, join, sentences, t},
};

/// A fact as the player is shown it: its sentences, the terms in them that a lesson teaches, and
/// what to draw on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Explanation {
    text: String,
    /// The first of each lesson, in the order of the text.
    terms: Vec<(Range<usize>, Topic)>,
    points: Vec<Point>,
    pub bands: Vec<Band>,
    /// A move that it finds fault with, and one that it prefers.
    pub played: Option<Point>,
    pub better: Option<Point>,
}

impl Explanation {
    pub fn points(&self) -> &[Point] {
        &self.points
    }

    /// The text in pieces, each with the lesson that it leads to.
    pub fn pieces(&self) -> Vec<(&str, Option<Topic>)> {
        let (mut pieces, mut done) = (Vec::new(), 0);
        for (term, topic) in &self.terms {
            pieces.push((&self.text[done..term.start], None));
            pieces.push((&self.text[term.clone()], Some(*topic)));
            done = term.end;
        }
        pieces.push((&self.text[done..], None));
        pieces
    }

    /// The stones of its bands, for whoever cannot see them.
    pub fn drawn(&self) -> Option<String> {
        let bands = self
            .bands
            .iter()
            .map(|it| t!(band_stones, side = it.side, points = all_of(&it.stones)));
        let list = join(bands, |first, next| t!(join_semicolon, first, next));
        (!list.is_empty()).then(|| t!(marks_said, list))
    }

    /// All that a screen reader is told.
    pub fn spoken(&self) -> String {
        sentences!(self.text.clone(), self.drawn())
    }

    pub(crate) fn drawing(mut self, bands: &[Band]) -> Self {
        self.bands.extend_from_slice(bands);
        self
    }

    pub(crate) fn marking(mut self, points: impl IntoIterator<Item = Point>) -> Self {
        self.points.extend(points);
        self
    }

    /// With plain words before it.
    pub(crate) fn after(mut self, first: String) -> Self {
        let length = self.text.len();
        self.text = sentences!(first, self.text);
        let shift = self.text.len().saturating_sub(length);
        for (term, _) in &mut self.terms {
            *term = term.start + shift..term.end + shift;
        }
        self.terms
            .retain(|(term, _)| self.text.get(term.clone()).is_some());
        self
    }

    /// With the sentence that follows, if there is one.
    pub(crate) fn and(mut self, next: Option<impl Into<Linked>>) -> Self {
        let Some(Linked { text, links }) = next.map(Into::into) else {
            return self;
        };
        let length = text.len();
        self.text = sentences!(self.text, text);
        let start = self.text.len().saturating_sub(length);
        for (words, name) in links {
            let is_new = |topic: &Topic| self.terms.iter().all(|term| term.1 != *topic);
            let is_in_order = self
                .terms
                .last()
                .is_none_or(|last| last.0.end <= start + words.start);
            let words = start + words.start..start + words.end;
            if let Some(topic) = Topic::named(&name).filter(is_new)
                && is_in_order
                && self.text.get(words.clone()).is_some()
            {
                self.terms.push((words, topic));
            }
        }
        self
    }
}

impl From<Linked> for Explanation {
    fn from(sentence: Linked) -> Self {
        Self::default().and(Some(sentence))
    }
}

impl From<String> for Explanation {
    fn from(text: String) -> Self {
        Linked::from(text).into()
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
