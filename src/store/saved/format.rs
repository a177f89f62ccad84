//! A save as text. `docs/developing/storage.md` describes it; every version that was ever released must stay
//! readable.

use std::{fmt, str::FromStr};

use super::{
    Saved, SavedError,
    game_text::{
        STARTS, game_from_text, game_from_version_1, meaning_of, strength_from_text,
        strength_to_text, word_for,
    },
};
use crate::{
    coach::Topic,
    store::{Progress, Recent, SavedGame, Settings, Start, Switch},
};

const VERSION: usize = 3;

impl fmt::Display for Saved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "gomoku {VERSION}\nlevel {}",
            strength_to_text(self.settings.strength)
        )?;
        for switch in Switch::ALL
            .into_iter()
            .filter(|&switch| self.settings.is_on(switch))
        {
            writeln!(f, "on {}", switch_name(switch))?;
        }
        if self.settings.start != Start::Empty {
            writeln!(f, "start {}", word_for(&STARTS, self.settings.start))?;
        }
        writeln!(f, "game {}", self.current.text())?;
        for game in &self.recent.games {
            writeln!(f, "recent {}", game.text())?;
        }
        for game in &self.recent.previous {
            if let Some(place) = self.recent.games.iter().position(|listed| listed == game) {
                writeln!(f, "previous {place}")?;
            }
        }
        let progress = &self.progress;
        for (name, strength) in [
            ("beaten", progress.beaten),
            ("difficulty", progress.difficulty),
        ] {
            if let Some(strength) = strength {
                writeln!(f, "{name} {}", strength_to_text(strength))?;
            }
        }
        for topic in &progress.lessons {
            writeln!(f, "lesson {}", topic.name())?;
        }
        for id in &progress.solved {
            writeln!(f, "solved {id}")?;
        }
        f.write_str("end")
    }
}

impl FromStr for Saved {
    type Err = SavedError;

    fn from_str(text: &str) -> Result<Self, SavedError> {
        let mut lines = text.lines();
        let version = lines
            .next()
            .and_then(|line| line.strip_prefix("gomoku ")?.parse::<usize>().ok());
        match version {
            Some(version @ 1..=VERSION) => read(version, lines).ok_or(SavedError::Damaged),
            Some(version) if version > VERSION => Err(SavedError::Newer),
            _ => Err(SavedError::Damaged),
        }
    }
}

fn read(version: usize, mut lines: std::str::Lines) -> Option<Saved> {
    // A save cut short would otherwise read as a shorter one.
    lines.next_back().filter(|&line| line == "end")?;
    let (mut settings, mut current, mut progress) =
        (Settings::default(), None, Progress::default());
    let mut recent = Recent::default();
    for line in lines {
        match (version, line.split_once(' ')?) {
            (_, ("level", number)) => settings.strength = strength_from_text(number)?,
            (_, ("on", name)) => settings.set(
                Switch::ALL
                    .into_iter()
                    .find(|&switch| switch_name(switch) == name)?,
                true,
            ),
            (_, ("solved", id)) => progress.solved.push(id.parse().ok()?),
            // The games before the last were those that could be restored.
            (1, ("game", game)) => {
                if let Some(earlier) = current.replace(SavedGame::new(game_from_version_1(
                    game,
                    settings.strength,
                )?)) {
                    recent.games.insert(0, earlier.clone());
                    recent.previous.push(earlier);
                }
            }
            (2.., ("beaten", step)) => progress.beaten = Some(strength_from_text(step)?),
            (2.., ("difficulty", step)) => progress.difficulty = Some(strength_from_text(step)?),
            (2.., ("lesson", name)) => progress.lessons.push(Topic::named(name)?),
            (2.., ("start", word)) => settings.start = meaning_of(&STARTS, word)?,
            (2.., ("game", game)) => current = Some(SavedGame::new(game_from_text(game)?)),
            (2.., ("recent", game)) => recent.games.push(SavedGame::new(game_from_text(game)?)),
            (2.., ("previous", place)) => recent
                .previous
                .push(recent.games.get(place.parse::<usize>().ok()?)?.clone()),
            _ => return None,
        }
    }
    Some(Saved {
        settings,
        current: current?,
        recent,
        progress,
    })
}

const fn switch_name(switch: Switch) -> &'static str {
    match switch {
        Switch::ConfirmMoves => "confirm",
        Switch::MoveNumbers => "numbers",
        Switch::ShowThreats => "threats",
        Switch::FitBoard => "fit",
        Switch::Sound => "sound",
        Switch::EngineOff => "no-engine",
    }
}
