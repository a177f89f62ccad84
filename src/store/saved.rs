//! The stored form of a remembered game. `docs/storage.md` describes it; every version that
//! was ever released must stay readable.

use std::{fmt, str::FromStr};

use super::{Mode, Session, Settings, Switch};
use crate::{
    engine::Level,
    records::{Format, import},
    rules::{Game, Stone},
};

const VERSION: usize = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved {
    pub(super) settings: Settings,
    pub(super) session: Session,
    pub(super) previous: Vec<Session>,
    pub(super) solved: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SavedError {
    Damaged,
    Newer,
}

impl Saved {
    /// Keeps the puzzles that another tab has solved meanwhile.
    pub fn keep_progress_of(&mut self, other: Self) {
        for id in other.solved {
            if !self.solved.contains(&id) {
                self.solved.push(id);
            }
        }
    }
}

impl fmt::Display for Saved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "gomoku {VERSION}\nlevel {}",
            self.settings.level.number()
        )?;
        for switch in Switch::ALL
            .into_iter()
            .filter(|&switch| self.settings.is_on(switch))
        {
            writeln!(f, "on {}", switch_name(switch))?;
        }
        for session in self.previous.iter().chain([&self.session]) {
            let moves = Format::Text.export(session.game());
            writeln!(
                f,
                "game {} {} {moves}",
                mode_name(session.mode()),
                session.player().colour()
            )?;
        }
        for id in &self.solved {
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
            Some(VERSION) => read(lines).ok_or(SavedError::Damaged),
            Some(version) if version > VERSION => Err(SavedError::Newer),
            _ => Err(SavedError::Damaged),
        }
    }
}

fn read(mut lines: std::str::Lines) -> Option<Saved> {
    // A save cut short would otherwise read as a shorter game.
    lines.next_back().filter(|&line| line == "end")?;
    let (mut settings, mut sessions, mut solved) = (Settings::default(), Vec::new(), Vec::new());
    for line in lines {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["level", number] => settings.level = Level::from_number(number.parse().ok()?)?,
            ["on", name] => settings.set(
                Switch::ALL
                    .into_iter()
                    .find(|&switch| switch_name(switch) == name)?,
                true,
            ),
            ["game", mode, player] => sessions.push(session(mode, player, Game::default())?),
            ["game", mode, player, moves] => {
                sessions.push(session(mode, player, import(moves.as_bytes()).ok()?.game)?)
            }
            ["solved", id] => solved.push(id.parse().ok()?),
            _ => return None,
        }
    }
    Some(Saved {
        settings,
        session: sessions.pop()?,
        previous: sessions,
        solved,
    })
}

fn session(mode: &str, player: &str, game: Game) -> Option<Session> {
    let mode = [Mode::Computer, Mode::TwoPlayers]
        .into_iter()
        .find(|&known| mode_name(known) == mode)?;
    let player = Stone::BOTH
        .into_iter()
        .find(|side| side.colour() == player)?;
    Some(Session::new(game, mode, player))
}

const fn mode_name(mode: Mode) -> &'static str {
    match mode {
        Mode::Computer => "computer",
        Mode::TwoPlayers => "two-players",
    }
}

const fn switch_name(switch: Switch) -> &'static str {
    match switch {
        Switch::ConfirmMoves => "confirm",
        Switch::MoveNumbers => "numbers",
        Switch::ShowThreats => "threats",
        Switch::FitBoard => "fit",
    }
}

impl fmt::Display for SavedError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Damaged => "The game saved on this device is damaged.",
            Self::Newer => "The game saved on this device comes from a newer version of this page.",
        })
    }
}
