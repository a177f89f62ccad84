//! A hint in two steps: the idea, then the point.

use crate::{
    coach::Hint,
    rules::{Game, Point},
    store::{Mark, Shared, marks},
    text::t,
    words::Explanation,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum HintStep {
    #[default]
    None,
    Wanted,
    Idea(Explanation, Point),
    Point(Explanation, Point),
}

impl HintStep {
    pub fn explanation(&self) -> Option<Explanation> {
        Some(match self.clone() {
            Self::None => return None,
            Self::Wanted => t!(hint_looking).into(),
            Self::Idea(mut idea, _) => {
                // Where the lines lead is for the second step.
                idea.bands.iter_mut().for_each(|band| band.key = None);
                idea.and(Some(t!(hint_press_again)))
            }
            Self::Point(idea, point) => idea.and(Some(t!(hint_point, point))),
        })
    }

    pub const fn point(&self) -> Option<Point> {
        match *self {
            Self::Point(_, point) => Some(point),
            Self::None | Self::Wanted | Self::Idea(..) => None,
        }
    }

    pub fn marks(&self) -> Vec<Mark> {
        let mut marks = marks::of_words(&self.explanation().unwrap_or_default());
        marks.extend(self.point().map(Mark::Hint));
        marks
    }

    /// The player has asked for the next step.
    pub fn advance(&mut self, shared: &mut Shared) {
        match self.clone() {
            Self::None | Self::Wanted => self.show(Self::Wanted, shared),
            Self::Idea(idea, point) | Self::Point(idea, point) => {
                (*self, shared.cursor) = (Self::Point(idea, point), point);
                shared.say(t!(hint_point, point));
            }
        }
    }

    /// The coach's answer for `game`.
    pub fn hear(&mut self, hint: &Hint, game: &Game, shared: &mut Shared) {
        if game.followed_by(&[hint.point]).is_ok() {
            self.show(Self::Idea(hint.into(), hint.point), shared);
        } else {
            self.give_up(shared);
        }
    }

    pub fn give_up(&mut self, shared: &mut Shared) {
        *self = Self::None;
        shared.blame_the_coach();
    }

    pub fn show(&mut self, step: Self, shared: &mut Shared) {
        *self = step;
        shared.say(self.explanation().unwrap_or_default().spoken());
    }
}
