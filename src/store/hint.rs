//! A hint in two steps: the idea, then the point.

use super::State;
use crate::{coach::Hint, rules::Point};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum HintStep {
    Wanted,
    Idea(Hint),
    Point(Hint),
}

impl State {
    pub fn hint_text(&self) -> Option<String> {
        Some(match self.hint.as_ref()? {
            HintStep::Wanted => "Looking for a hint.".into(),
            HintStep::Idea(hint) => format!("{} Press Hint again for the point.", hint.idea),
            HintStep::Point(hint) => format!("{} Play {}.", hint.idea, hint.point),
        })
    }

    pub fn hinted_point(&self) -> Option<Point> {
        match &self.hint {
            Some(HintStep::Point(hint)) => Some(hint.point),
            _ => None,
        }
    }

    pub(super) fn ask_for_hint(&mut self) {
        if self.lesson.is_some() {
            return self.say("Hints are for your own game.");
        }
        if let Some(reason) = self.why_not_now() {
            return self.say(reason);
        }
        match self.hint.take() {
            None | Some(HintStep::Wanted) => {
                self.hint = Some(HintStep::Wanted);
                self.say(self.hint_text().unwrap_or_default());
            }
            Some(HintStep::Idea(hint) | HintStep::Point(hint)) => {
                self.cursor = hint.point;
                self.say(format!("Play {}.", hint.point));
                self.hint = Some(HintStep::Point(hint));
            }
        }
    }

    pub(super) fn give_hint(&mut self, hint: Hint) {
        self.hint = Some(HintStep::Idea(hint));
        self.say(self.hint_text().unwrap_or_default());
    }
}
