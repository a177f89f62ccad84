//! "Remember my game on this device".

use super::State;
use crate::{
    store::{Activity, Memory, NoticeArea, Recent, Saved, SavedError, SavedGame},
    text::{sentences, t},
};

impl State {
    /// What this tab has to store, if anything.
    pub fn saved(&self) -> Option<Saved> {
        (self.memory == Memory::On).then(|| self.snapshot())
    }

    /// What a change of language has to carry, as neither the save nor a fresh page has it.
    pub(crate) fn handover(&self) -> Option<Saved> {
        let snapshot = self.snapshot();
        (self.memory != Memory::On && snapshot != Self::default().snapshot()).then_some(snapshot)
    }

    fn snapshot(&self) -> Saved {
        let shared = &self.shared;
        Saved {
            settings: shared.settings,
            current: SavedGame::new(shared.session.clone()),
            recent: Recent {
                deleted: None,
                ..shared.recent.clone()
            },
            progress: shared.progress.clone(),
        }
    }

    pub(super) fn recall(&mut self, saved: Result<Saved, SavedError>) {
        match saved {
            Ok(saved) => {
                self.memory = Memory::On;
                self.take_over(saved);
            }
            Err(error) => {
                self.memory = Memory::Unreadable;
                let text = sentences([error.to_string(), t!(save_left_alone)]);
                self.shared.notify(NoticeArea::Game, text);
            }
        }
    }

    pub(super) fn take_over(&mut self, saved: Saved) {
        self.suspended.clear();
        self.shared.session = saved.current.open();
        self.shared.recent.previous = saved.recent.previous.clone();
        self.switch_to(Activity::default());
        self.adopt(saved);
    }

    /// The game on this tab's board stays there.
    pub(super) fn adopt(&mut self, saved: Saved) {
        let shared = &mut self.shared;
        let own = SavedGame::new(shared.session.clone());
        shared.recent.games = saved
            .games()
            .filter(|&game| *game != own)
            .cloned()
            .collect();
        self.adjust(|shared| (shared.settings, shared.progress) = (saved.settings, saved.progress));
    }
}
