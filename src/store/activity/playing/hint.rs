//! A hint in two steps: the idea, then the point.

use super::{Behaviour, Playing, coach_failed};
use crate::{
    coach::Hint,
    rules::Point,
    store::Shared,
    text::{sentences, t},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum HintStep {
    Wanted,
    Idea(Hint),
    Point(Hint),
}

impl HintStep {
    fn text(&self) -> String {
        match self {
            Self::Wanted => t!(hint_looking),
            Self::Idea(Hint { idea, .. }) => sentences([idea.clone(), t!(hint_press_again)]),
            Self::Point(Hint { idea, point }) => sentences([idea.clone(), t!(hint_point, point)]),
        }
    }
}

impl Playing {
    pub fn hint_text(&self) -> Option<String> {
        self.hint.as_ref().map(HintStep::text)
    }

    pub fn hinted_point(&self) -> Option<Point> {
        match &self.hint {
            Some(HintStep::Point(hint)) => Some(hint.point),
            _ => None,
        }
    }

    pub(super) fn ask_for_hint(&mut self, shared: &mut Shared) {
        if let Some(reason) = self.refusal(shared) {
            return shared.say(reason);
        }
        if shared.session.is_opening() {
            return shared.say(t!(hint_after_swap2));
        }
        match self.hint.take() {
            None | Some(HintStep::Wanted) => shared.say(self.hint.insert(HintStep::Wanted).text()),
            Some(HintStep::Idea(hint) | HintStep::Point(hint)) => {
                shared.cursor = hint.point;
                shared.say(t!(hint_point, point = hint.point));
                self.hint = Some(HintStep::Point(hint));
            }
        }
    }

    pub(super) fn give_hint(&mut self, hint: Hint, shared: &mut Shared) {
        if shared.session.game().clone().play(hint.point).is_ok() {
            shared.say(self.hint.insert(HintStep::Idea(hint)).text());
        } else {
            self.hint = None;
            coach_failed(shared);
        }
    }
}
