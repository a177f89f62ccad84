//! A save as text. `docs/storage.md` describes it; every version that was ever released must stay
//! readable.

use std::{fmt, str::FromStr};

use super::{Saved, SavedError};
use crate::{
    coach::Topic,
    engine::Strength,
    records::notation::{read_game, read_tree, write_tree},
    rules::{Stone, Tree},
    store::{
        Choice, Kept, Mode, Progress, Recent, Session, Settings, Start, Switch, session::Players,
    },
};

const VERSION: usize = 2;

const STARTS: [(&str, Start); 4] = [
    ("empty", Start::Empty),
    ("even", Start::Even),
    (
        "swap2",
        Start::Swap2 {
            computer_opens: false,
        },
    ),
    (
        "swap2-computer",
        Start::Swap2 {
            computer_opens: true,
        },
    ),
];
const HELPED: &str = "helped";
/// Comes before the choices that Redo would make again.
const UNDONE: &str = "undone";
const CHOICES: [(&str, Choice); 3] = [
    ("black", Choice::Take(Stone::Black)),
    ("white", Choice::Take(Stone::White)),
    ("two", Choice::AddTwo),
];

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
                if let Some(earlier) =
                    current.replace(game_from_version_1(game, settings.strength)?)
                {
                    recent.games.insert(0, earlier.clone());
                    recent.previous.push(earlier);
                }
            }
            (2, ("beaten", step)) => progress.beaten = Some(strength_from_text(step)?),
            (2, ("difficulty", step)) => progress.difficulty = Some(strength_from_text(step)?),
            (2, ("lesson", name)) => progress.lessons.push(Topic::named(name)?),
            (2, ("start", word)) => settings.start = meaning_of(&STARTS, word)?,
            (2, ("game", game)) => current = Some(game_from_text(game)?),
            (2, ("recent", game)) => recent.games.push(game_from_text(game)?),
            (2, ("previous", place)) => recent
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

/// "computer white h8i9". It did not say at which level a game was played.
fn game_from_version_1(text: &str, strength: Strength) -> Option<Kept> {
    let mut words = text.split(' ');
    let (kind, player) = (words.next()?, words.next()?);
    let game = read_game(words.next().unwrap_or_default())?;
    let mut players = players(kind, player)?;
    players.strength = game
        .turns()
        .any(|(side, _)| !players.is_person(side))
        .then_some(strength);
    players.have_played = game.turns().any(|(side, _)| players.is_person(side));
    words
        .next()
        .is_none()
        .then(|| Kept::new(Session::new(game, players)))
}

/// Who played a game, and how many moves Redo has: "computer black 2 played 0".
pub(in crate::store) fn tag(session: &Session) -> String {
    let Players {
        mode,
        player,
        strength,
        is_helped,
        loaded,
        have_played,
    } = session.players();
    let kind = match mode {
        Mode::Computer => "computer",
        Mode::TwoPlayers if loaded => "loaded",
        Mode::TwoPlayers => "two-players",
    };
    let played = if have_played { "played" } else { "unplayed" };
    let (side, level) = (
        side_name(player),
        strength.map_or("0".into(), strength_to_text),
    );
    let mut words = vec![format!(
        "{kind} {side} {level} {played} {}",
        session.undone()
    )];
    words.extend(is_helped.then(|| HELPED.into()));
    words.extend(session.received.map(|moves| moves.to_string()));
    if session.start() != Start::Empty {
        words.push(word_for(&STARTS, session.start()).into());
        let spell = |&choice: &Choice| word_for(&CHOICES, choice).into();
        let (made, undone) = session.choices();
        words.extend(made.iter().map(spell));
        words.extend(undone.first().map(|_| UNDONE.into()));
        words.extend(undone.iter().map(spell));
    }
    words.join(" ")
}

pub(in crate::store) fn game_from_tag(tag: &str, tree: Tree) -> Option<Session> {
    let [kind, player, level, played, undone, ref more @ ..] =
        tag.split(' ').collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let mut players = players(kind, player)?;
    players.strength = match level {
        "0" => None,
        step => Some(strength_from_text(step)?),
    };
    players.is_helped = more.first() == Some(&HELPED);
    let more = &more[usize::from(players.is_helped)..];
    players.have_played = ["unplayed", "played"]
        .iter()
        .position(|&word| word == played)?
        == 1;
    let mut session = Session::of_tree(tree, players);
    session.allow_redo(undone.parse().ok()?);
    session.received = more
        .first()
        .and_then(|word| word.parse::<u8>().ok())
        .map(usize::from);
    let [start, choices @ ..] = &more[usize::from(session.received.is_some())..] else {
        return Some(session);
    };
    let read = |words: &[&str]| -> Option<Vec<Choice>> {
        words
            .iter()
            .map(|word| meaning_of(&CHOICES, word))
            .collect()
    };
    let mut parts = choices.splitn(2, |&word| word == UNDONE);
    let [made, undone] = [(); 2].map(|()| read(parts.next().unwrap_or_default()));
    session.set_start(meaning_of(&STARTS, start)?);
    session.set_choices(&made?, &undone?).then_some(session)
}

/// The tag and the tree: "computer black 2 played 0,h8i9,1:g7".
pub(in crate::store) fn game_to_text(session: &Session) -> String {
    [tag(session), write_tree(session.tree())].join(",")
}

pub(super) fn game_from_text(text: &str) -> Option<Kept> {
    let (tag, tree) = text.split_once(',')?;
    Some(Kept::new(game_from_tag(tag, read_tree(tree)?)?))
}

/// The level's number, and any place among its steps after the first: "3", "3.2". It means the same
/// if steps are added to another level.
fn strength_to_text(strength: Strength) -> String {
    match (strength.level(), strength.step_in_level()) {
        (level, 1) => level.to_string(),
        (level, step) => format!("{level}.{step}"),
    }
}

fn strength_from_text(text: &str) -> Option<Strength> {
    Strength::all().find(|&strength| strength_to_text(strength) == text)
}

fn word_for<T: PartialEq>(words: &[(&'static str, T)], meaning: T) -> &'static str {
    words
        .iter()
        .find(|entry| entry.1 == meaning)
        .map_or("", |entry| entry.0)
}

fn meaning_of<T: Copy>(words: &[(&str, T)], word: &str) -> Option<T> {
    Some(words.iter().find(|entry| entry.0 == word)?.1)
}

fn players(kind: &str, player: &str) -> Option<Players> {
    let player = Stone::BOTH
        .into_iter()
        .find(|&side| side_name(side) == player)?;
    match kind {
        "computer" => Some(Players::new(Mode::Computer, player)),
        "two-players" => Some(Players::new(Mode::TwoPlayers, player)),
        "loaded" => Some(Players::of_a_record(player)),
        _ => None,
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
        Switch::Sound => "sound",
        Switch::EngineOff => "no-engine",
    }
}
