//! The one file that holds games, progress and settings.

use super::Profile;
use crate::{records::BACKUP, store::SavedGame};

const VERSION: &str = "1";
const END: &str = "end";

#[derive(Clone, Debug, Default)]
pub(in crate::store) struct Backup {
    pub profile: Profile,
    /// From the oldest.
    pub games: Vec<SavedGame>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::store) enum BackupError {
    Newer,
    CutShort,
}

impl Backup {
    pub fn text(&self) -> String {
        let mut text = [BACKUP, VERSION, "\n"].concat();
        for (name, value) in self.profile.items() {
            text.extend([&name, "=", &value, "\n"]);
        }
        for game in &self.games {
            text.extend(["game ", &game.line(), "\n"]);
        }
        text + END + "\n"
    }

    /// As much of it as can be read, and why that is not all. `None` if `text` is no backup.
    pub fn read(text: &str) -> Option<(Self, Option<BackupError>)> {
        let text = text.trim_start_matches('\u{feff}').trim();
        let (mut backup, mut lines) = (Self::default(), text.strip_prefix(BACKUP)?.lines());
        if lines.next().map(str::trim) != Some(VERSION) {
            return Some((backup, Some(BackupError::Newer)));
        }
        // Any other last line may have lost its end.
        let error = (lines.next_back() != Some(END)).then_some(BackupError::CutShort);
        for line in lines {
            if let Some(game) = line.strip_prefix("game ") {
                backup.games.push(SavedGame::from_line(game));
            } else if let Some((name, value)) = line.split_once('=') {
                backup.profile.add(name, value.trim());
            }
        }
        Some((backup, error))
    }
}
