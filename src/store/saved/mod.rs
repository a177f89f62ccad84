//! What is remembered on this device, and how several tabs share it.

mod format;
mod game_text;
mod sync;
#[cfg(test)]
mod tests;

use std::fmt;

pub(super) use game_text::{game_from_tag, game_to_text, tag};
pub(crate) use sync::Synchroniser;

use super::{Progress, Recent, SavedGame, Settings};
use crate::text::t;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved {
    pub(super) settings: Settings,
    /// The game that a new tab opens on.
    pub(super) current: SavedGame,
    pub(super) recent: Recent,
    pub(super) progress: Progress,
}

/// "Remember my game on this device".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Memory {
    #[default]
    Off,
    On,
    /// Off, and the player has been told that turning it on replaces a save we cannot read.
    Unreadable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SavedError {
    Damaged,
    Newer,
}

impl Saved {
    /// Applies to what the tabs have `stored` the changes that this one has made since `before`.
    /// Games are told apart by their content, so one that two tabs play on becomes two.
    pub fn merge(&mut self, before: Option<&Self>, stored: Self) {
        let before_settings = before.map(|before| before.settings).unwrap_or_default();
        self.settings.merge(before_settings, stored.settings);
        (self.progress).merge(before.map(|before| &before.progress), &stored.progress);

        let has_changed_game = before.map_or(self.current.is_worth_keeping(), |before| {
            before.current != self.current
        });
        let is_dropped =
            |game: &SavedGame| before.is_some_and(|before| before.holds(game)) && !self.holds(game);
        let is_new =
            |game: &&SavedGame| !before.is_some_and(|before| before.recent.games.contains(game));
        let mut games: Vec<SavedGame> = self.recent.games.iter().filter(is_new).cloned().collect();
        // A game that stood still here while another tab played on needs no place of its own.
        let is_outgrown = |game: &SavedGame| {
            !stored.holds(game) && stored.games().any(|later| later.has_lines_of(game))
        };
        games.retain(|game| {
            !(before.is_some_and(|before| before.current == *game) && is_outgrown(game))
        });
        let has_grown = has_changed_game || !games.is_empty();
        for game in stored.games() {
            if !is_dropped(game) && !games.contains(game) {
                games.push(game.clone());
            }
        }
        if !has_changed_game && !is_dropped(&stored.current) {
            (self.current, self.recent.previous) = (stored.current, stored.recent.previous);
        }
        games.retain(|game| *game != self.current);
        self.recent.games = games;
        if has_grown {
            self.recent.fit(&self.current);
        }
        let Recent {
            games, previous, ..
        } = &mut self.recent;
        previous.retain(|game| games.contains(game));
    }

    /// The current game as this tab notes it, to open on again after a reload.
    pub(crate) fn own_game(&self) -> &str {
        self.current.text()
    }

    /// Opens on a tab's [`own_game`](Self::own_game), and not on whichever was played last.
    pub(crate) fn resume(mut self, own_game: &str) -> Self {
        let own = game_text::game_from_text(own_game).map(SavedGame::new);
        if let Some(own) = own.filter(|own| *own != self.current) {
            self.recent = Recent::of(self.games().filter(|&game| *game != own).cloned().collect());
            self.current = own;
        }
        self
    }

    /// Those worth keeping, from the latest.
    pub(super) fn games(&self) -> impl Iterator<Item = &SavedGame> {
        let current = Some(&self.current).filter(|game| game.is_worth_keeping());
        current.into_iter().chain(&self.recent.games)
    }

    fn holds(&self, game: &SavedGame) -> bool {
        self.games().any(|held| held == game)
    }
}

impl fmt::Display for SavedError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Damaged => t!(save_damaged),
            Self::Newer => t!(save_newer),
        })
    }
}
