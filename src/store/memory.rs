//! "Remember my game on this device".

use super::{Saved, SavedError, Session, Spot, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Memory {
    Off,
    On,
    /// Off, and the player has been told that turning it on replaces a save we cannot read.
    Unreadable,
}

impl State {
    /// What storage should hold, if anything.
    pub fn saved(&self) -> Option<Saved> {
        (self.memory == Memory::On).then(|| Saved {
            settings: self.settings,
            session: self.session.lasting(),
            previous: self.previous.iter().map(Session::lasting).collect(),
            solved: self.solved.clone(),
        })
    }

    pub(super) fn recall(&mut self, saved: Result<Saved, SavedError>) {
        match saved {
            Ok(saved) => {
                self.memory = Memory::On;
                Saved {
                    settings: self.settings,
                    session: self.session,
                    previous: self.previous,
                    solved: self.solved,
                } = saved;
            }
            Err(error) => {
                self.memory = Memory::Unreadable;
                self.notify(
                    Spot::Game,
                    format!(
                        "{error} It is left as it is; turning on Remember in Settings replaces it."
                    ),
                );
            }
        }
    }

    pub(super) fn set_remember(&mut self, on: bool) {
        self.memory = if on { Memory::On } else { Memory::Off };
        self.notice = None;
    }
}
