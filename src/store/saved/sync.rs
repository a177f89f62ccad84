//! Keeps one tab and the stored text in step.

use std::mem;

use super::Saved;
use crate::{
    store::{Action, NoticeArea, State},
    text::t,
};

#[derive(Default)]
pub(crate) struct Synchroniser {
    /// What this tab had when it was last in step. Only its changes since then are written.
    base: Option<Saved>,
    /// The text last read or written, and what it holds, since most rounds meet it again.
    stored: Option<(String, Saved)>,
    /// A failure is said once, or it would drown every move's announcement.
    failing: bool,
}

impl Synchroniser {
    /// What a tab does on opening. `own_game` is what it noted before a reload.
    pub fn open(&mut self, text: &str, own_game: Option<&str>) -> Action {
        let saved = text
            .parse()
            .map(|saved: Saved| saved.resume(own_game.unwrap_or_default()));
        self.base = saved.clone().ok();
        Action::Recall(saved)
    }

    /// Reads, merges and writes in one go, after a change in this tab or another. `write` says
    /// whether it could. The actions must reach `state` before any other does.
    pub fn round(
        &mut self,
        state: &State,
        text: Option<String>,
        write: &mut dyn FnMut(&str) -> bool,
    ) -> Vec<Action> {
        let Some(mine) = state.saved() else {
            *self = Self::default();
            return Vec::new();
        };
        let stored = match (text, self.stored.take()) {
            // Another tab has turned Remember off.
            (None, _) if self.base.is_some() => return vec![Action::SetRemember(false)],
            (None, _) => None,
            (Some(text), Some(known)) if text == known.0 => Some(known),
            (Some(text), _) => match text.parse() {
                Ok(saved) => Some((text, saved)),
                unreadable => return vec![Action::Recall(unreadable)],
            },
        };
        let mut merged = mine.clone();
        if let Some((_, saved)) = &stored {
            merged.merge(self.base.as_ref(), saved.clone());
        }
        self.stored = match stored {
            Some(same) if same.1 == merged => Some(same),
            _ => {
                let text = merged.to_string();
                if !write(&text) {
                    return self.fail(stored.is_some());
                }
                Some((text, merged.clone()))
            }
        };
        let adopt = Action::Adopt(merged);
        (self.base, self.failing) = (state.clone().reduce(adopt.clone()).saved(), false);
        if self.base == Some(mine) {
            Vec::new()
        } else {
            vec![adopt]
        }
    }

    fn fail(&mut self, has_a_save: bool) -> Vec<Action> {
        let tell = |area| Action::Notify(area, t!(save_failed));
        if !has_a_save {
            vec![Action::SetRemember(false), tell(NoticeArea::Settings)]
        } else if mem::replace(&mut self.failing, true) {
            Vec::new()
        } else {
            vec![tell(NoticeArea::Game)]
        }
    }
}
