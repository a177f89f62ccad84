//! One game of a save as text. Its tag also goes into an exported collection.

use crate::{
    engine::Strength,
    records::notation::{read_game, read_tree, write_tree},
    rules::{Stone, Tree},
    store::{Choice, Mode, Session, Start, session::Players},
};

pub(super) const STARTS: [(&str, Start); 4] = [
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

/// "computer white h8i9". It did not say at which level a game was played.
pub(super) fn game_from_version_1(text: &str, strength: Strength) -> Option<Session> {
    let mut words = text.split(' ');
    let (kind, player) = (words.next()?, words.next()?);
    let game = read_game(words.next().unwrap_or_default())?;
    let mut players = players(kind, player)?;
    players.strength = game
        .turns()
        .any(|(side, _)| !players.is_person(side))
        .then_some(strength);
    players.have_played = game.turns().any(|(side, _)| players.is_person(side));
    words.next().is_none().then(|| Session::new(game, players))
}

/// Who played a game, and how many moves Redo has: "computer black 2 played 0".
pub(in crate::store) fn tag(session: &Session) -> String {
    let Players {
        seats,
        strength,
        is_helped,
        loaded,
        have_played,
    } = session.players();
    let kind = match seats.mode() {
        Mode::Computer => "computer",
        Mode::TwoPlayers if loaded => "loaded",
        Mode::TwoPlayers => "two-players",
    };
    let played = if have_played { "played" } else { "unplayed" };
    let (side, level) = (
        seats.colour().colour(),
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
        .and_then(|word| word.parse::<u16>().ok())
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

pub(super) fn game_from_text(text: &str) -> Option<Session> {
    let (tag, tree) = text.split_once(',')?;
    game_from_tag(tag, read_tree(tree)?)
}

/// The level's number, and any place among its steps after the first: "3", "3.2". It means the same
/// if steps are added to another level.
pub(super) fn strength_to_text(strength: Strength) -> String {
    match (strength.level(), strength.step_in_level()) {
        (level, 1) => level.to_string(),
        (level, step) => format!("{level}.{step}"),
    }
}

pub(super) fn strength_from_text(text: &str) -> Option<Strength> {
    Strength::all().find(|&strength| strength_to_text(strength) == text)
}

pub(super) fn word_for<T: PartialEq>(words: &[(&'static str, T)], meaning: T) -> &'static str {
    words
        .iter()
        .find(|entry| entry.1 == meaning)
        .map_or("", |entry| entry.0)
}

pub(super) fn meaning_of<T: Copy>(words: &[(&str, T)], word: &str) -> Option<T> {
    Some(words.iter().find(|entry| entry.0 == word)?.1)
}

fn players(kind: &str, player: &str) -> Option<Players> {
    let player = Stone::BOTH
        .into_iter()
        .find(|&side| side.colour() == player)?;
    match kind {
        "computer" => Some(Players::new(Mode::Computer, player)),
        "two-players" => Some(Players::new(Mode::TwoPlayers, player)),
        "loaded" => Some(Players::of_a_record(player)),
        _ => None,
    }
}
