use std::rc::Rc;

use crate::{coach::Review, store::Shared};

#[derive(Clone, Debug)]
pub enum ReviewState {
    /// The game has no moves, is embedded or is only a library's first line, or the coach has failed.
    None,
    /// A player who asked for the review is taken to its chief finding when it comes.
    Running { percent: u8, is_awaited: bool },
    /// It is shown as soon as it has its headline, and so may not be complete.
    Ready(Rc<Review>),
}

impl ReviewState {
    pub fn ready(&self) -> Option<&Rc<Review>> {
        match self {
            Self::Ready(review) => Some(review),
            Self::None | Self::Running { .. } => None,
        }
    }

    /// How much is done, while any is left.
    pub fn percent(&self) -> Option<u8> {
        match self {
            Self::None => None,
            Self::Running { percent, .. } => Some(*percent),
            Self::Ready(review) => (!review.is_complete()).then_some(review.percent),
        }
    }

    pub fn is_under_way(&self) -> bool {
        self.percent().is_some()
    }

    pub fn is_awaited(&self) -> bool {
        matches!(
            self,
            Self::Running {
                is_awaited: true,
                ..
            }
        )
    }

    pub(super) fn of(shared: &Shared) -> Self {
        match &shared.last_review {
            _ if shared.session.game().moves().is_empty()
                || shared.session.tree().is_large()
                || shared.is_embedded =>
            {
                Self::None
            }
            Some((job, review)) if **job == shared.session.review_job() => {
                Self::Ready(review.clone())
            }
            _ => Self::Running {
                percent: 0,
                is_awaited: false,
            },
        }
    }

    /// The game may have changed.
    pub(super) fn refresh(&mut self, shared: &Shared) {
        match (&self, Self::of(shared)) {
            (Self::Running { .. }, Self::Running { .. }) => {}
            (_, fresh) => *self = fresh,
        }
    }

    pub(super) fn give_up(&mut self) {
        if self.is_under_way() {
            *self = Self::None;
        }
    }

    /// The player has gone somewhere, and is not to be taken away from it.
    pub(super) fn stay_put(&mut self) {
        if let Self::Running { is_awaited, .. } = self {
            *is_awaited = false;
        }
    }
}
