//! The stored form of a remembered game. `docs/storage.md` describes it; every version that
//! was ever released must stay readable.

use std::{fmt, str::FromStr};

use super::{Mode, Session, Settings, Switch};
use crate::{
    engine::Level,
    records::{Format, import},
    rules::{Game, Stone},
    text::t,
};

const VERSION: usize = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved {
    pub(super) settings: Settings,
    pub(super) session: Box<Session>,
    pub(super) previous: Vec<Session>,
    pub(super) solved: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SavedError {
    Damaged,
    Newer,
}

impl Saved {
    /// Keeps what another tab has `stored` wherever this one has changed nothing since `before`,
    /// and the puzzles that either has solved.
    pub fn merge(&mut self, before: Option<&Self>, stored: Self) {
        if before.is_some_and(|before| before.settings == self.settings) {
            self.settings = stored.settings;
        }
        if before.is_some_and(|before| {
            before.session == self.session && before.previous == self.previous
        }) {
            (self.session, self.previous) = (stored.session, stored.previous);
        }
        for id in stored.solved {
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
        for session in self.previous.iter().chain([&*self.session]) {
            let moves = Format::Text.export(session.game());
            writeln!(
                f,
                "game {} {} {moves}",
                kind(session),
                side_name(session.player())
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
            ["game", kind, player] => sessions.push(session(kind, player, Game::default())?),
            ["game", kind, player, moves] => {
                sessions.push(session(kind, player, import(moves.as_bytes()).ok()?.game)?)
            }
            ["solved", id] => solved.push(id.parse().ok()?),
            _ => return None,
        }
    }
    Some(Saved {
        settings,
        session: Box::new(sessions.pop()?),
        previous: sessions,
        solved,
    })
}

fn session(kind: &str, player: &str, game: Game) -> Option<Session> {
    let player = Stone::BOTH
        .into_iter()
        .find(|&side| side_name(side) == player)?;
    match kind {
        "computer" => Some(Session::new(game, Mode::Computer, player)),
        "two-players" => Some(Session::new(game, Mode::TwoPlayers, player)),
        "loaded" => Some(Session::loaded(game, player)),
        _ => None,
    }
}

fn kind(session: &Session) -> &'static str {
    match session.mode() {
        Mode::Computer => "computer",
        Mode::TwoPlayers if session.is_loaded() => "loaded",
        Mode::TwoPlayers => "two-players",
    }
}

const fn side_name(side: Stone) -> &'static str {
    match side {
        Stone::Black => "black",
        Stone::White => "white",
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
        f.write_str(&match self {
            Self::Damaged => t!(save_damaged),
            Self::Newer => t!(save_newer),
        })
    }
}
