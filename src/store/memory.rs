//! "Remember my game on this device".

use super::{Activity, NoticeArea, Saved, SavedError, Session, State};
use crate::text::{sentences, t};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Memory {
    #[default]
    Off,
    On,
    /// Off, and the player has been told that turning it on replaces a save we cannot read.
    Unreadable,
}

impl State {
    /// What storage should hold, if anything.
    pub fn saved(&self) -> Option<Saved> {
        let shared = &self.shared;
        (self.memory == Memory::On).then(|| Saved {
            settings: shared.settings,
            session: Box::new(shared.session.lasting()),
            previous: shared.previous.iter().map(Session::lasting).collect(),
            solved: shared.solved.clone(),
        })
    }

    pub(super) fn recall(&mut self, saved: Result<Saved, SavedError>) {
        let shared = &mut self.shared;
        match saved {
            Ok(saved) => {
                (self.memory, self.activity) = (Memory::On, Activity::default());
                (shared.settings, shared.solved) = (saved.settings, saved.solved);
                (shared.session, shared.previous) = (*saved.session, saved.previous);
            }
            Err(error) => {
                self.memory = Memory::Unreadable;
                shared.notify(
                    NoticeArea::Game,
                    sentences([error.to_string(), t!(save_left_alone)]),
                );
            }
        }
    }

    pub(super) fn set_remember(&mut self, on: bool) {
        self.memory = if on { Memory::On } else { Memory::Off };
        self.shared.notice = None;
    }
}
