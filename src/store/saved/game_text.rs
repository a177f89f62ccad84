//! A session as text. Its tag also goes into an exported collection.

use crate::{
    engine::Strength,
    records::notation::{read_tree, write_tree},
    rules::{Choice, Stone, System, Tree},
    store::{Mode, Session, Start, session::Players},
};

/// Follows a system's name if the computer, or the friend, opens.
const OTHER_OPENS: &str = "-computer";
const HELPED: &str = "helped";
const SENT: &str = "sent";
const GIVEN: &str = "given=";
const STEP: &str = "step=";
const SCORE: &str = "score=";

/// Comes before the choices that Redo would make again.
const UNDONE: &str = "undone";

const CHOICES: [(&str, Choice); 3] = [
    ("black", Choice::Take(Stone::Black)),
    ("white", Choice::Take(Stone::White)),
    ("two", Choice::AddTwo),
];

/// Who played a game, and how many moves Redo has: "computer black 2 played 0".
pub(in crate::store) fn tag(session: &Session) -> String {
    let Players {
        seats,
        strength,
        step,
        is_helped,
        given,
        loaded,
        have_played,
    } = session.players();
    let kind = match seats.mode() {
        Mode::Computer => "computer",
        Mode::TwoPlayers if session.is_by_link() => "link",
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
    words.extend(session.is_sent.then(|| SENT.into()));
    words.extend((given > 0).then(|| format!("{GIVEN}{given}")));
    let step = step.filter(|_| step != strength);
    words.extend(step.map(|step| STEP.to_owned() + &strength_to_text(step)));
    let [black, white] = session.earlier_wins;
    words.extend((black + white > 0).then(|| format!("{SCORE}{black}-{white}")));
    words.extend(session.received.map(|moves| moves.to_string()));
    if session.start() != Start::EMPTY {
        words.push(start_to_text(session.start()));
        let (made, undone) = session.choices();
        words.extend(made.iter().map(choice_to_text));
        words.extend(undone.first().map(|_| UNDONE.into()));
        words.extend(undone.iter().map(choice_to_text));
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
    // Each of these may be left out.
    let mut more = more;
    let mut take = |name| {
        let value = more.first()?.strip_prefix(name)?;
        more = &more[1..];
        Some(value)
    };
    let [helped, sent, given, step, score] = [HELPED, SENT, GIVEN, STEP, SCORE].map(&mut take);
    players.given = given.and_then(|it| it.parse().ok()).unwrap_or_default();
    (players.is_helped, players.step) = (helped.is_some(), step.and_then(strength_from_text));
    players.have_played = ["unplayed", "played"]
        .iter()
        .position(|&word| word == played)?
        == 1;
    let mut session = Session::of_tree(tree, players);
    session.allow_redo(undone.parse().ok()?);
    session.is_sent = sent.is_some();
    if let Some((black, white)) = score.and_then(|score| score.split_once('-')) {
        session.earlier_wins = [black, white].map(|wins| small_number(wins).unwrap_or(0));
    }
    session.received = more.first().and_then(|word| small_number(word));
    let [start, choices @ ..] = &more[usize::from(session.received.is_some())..] else {
        return Some(session);
    };
    let read = |words: &[&str]| -> Option<Vec<Choice>> {
        words.iter().map(|word| choice_from_text(word)).collect()
    };
    let mut parts = choices.splitn(2, |&word| word == UNDONE);
    let [made, undone] = [(); 2].map(|()| read(parts.next().unwrap_or_default()));
    session.set_start(start_from_text(start)?);
    // The moves that were taken back may have gone, with their line or in a summary.
    let made = made?;
    (session.set_choices(&made, &undone?) || session.set_choices(&made, &[])).then_some(session)
}

pub(super) fn start_to_text(start: Start) -> String {
    let opener = if start.computer_opens() {
        OTHER_OPENS
    } else {
        ""
    };
    [start.system().name(), opener].concat()
}

pub(super) fn start_from_text(text: &str) -> Option<Start> {
    let name = text.strip_suffix(OTHER_OPENS).unwrap_or(text);
    let system = System::ALL.into_iter().find(|it| it.name() == name)?;
    Some(Start::new(system, name != text))
}

/// "white", "two", a number of fifth moves, or one of them.
pub(in crate::store) fn choice_to_text(&choice: &Choice) -> String {
    match choice {
        Choice::Take(_) | Choice::AddTwo => word_for(&CHOICES, choice).into(),
        Choice::Declare(count) => count.to_string(),
        Choice::Offer(point) => point.to_string().to_ascii_lowercase(),
    }
}

pub(in crate::store) fn choice_from_text(word: &str) -> Option<Choice> {
    (meaning_of(&CHOICES, word).or(word.parse().ok().map(Choice::Declare)))
        .or(word.parse().ok().map(Choice::Offer))
}

/// One that cannot overflow when it is added to.
fn small_number(word: &str) -> Option<usize> {
    word.parse()
        .ok()
        .filter(|&number| number <= usize::from(u16::MAX))
}

/// The tag and the tree: "computer black 2 played 0,h8i9,1:g7".
pub(in crate::store) fn game_to_text(session: &Session) -> String {
    [tag(session), write_tree(session.tree())].join(",")
}

pub(in crate::store) fn game_from_text(text: &str) -> Option<Session> {
    let (tag, tree) = text.split_once(',')?;
    game_from_tag(tag, read_tree(tree)?)
}

/// The level's number, and any place among its steps after the first: "3", "3.2". It means the same
/// if steps are added to another level.
pub(in crate::store) fn strength_to_text(strength: Strength) -> String {
    match (strength.level(), strength.step_in_level()) {
        (level, 1) => level.to_string(),
        (level, step) => format!("{level}.{step}"),
    }
}

pub(in crate::store) fn strength_from_text(text: &str) -> Option<Strength> {
    Strength::all().find(|&strength| strength_to_text(strength) == text)
}

pub(in crate::store) fn word_for<T: PartialEq>(
    words: &[(&'static str, T)],
    meaning: T,
) -> &'static str {
    words
        .iter()
        .find(|entry| entry.1 == meaning)
        .map_or("", |entry| entry.0)
}

pub(in crate::store) fn meaning_of<T: Copy>(words: &[(&str, T)], word: &str) -> Option<T> {
    Some(words.iter().find(|entry| entry.0 == word)?.1)
}

pub(super) fn players(kind: &str, player: &str) -> Option<Players> {
    let player = Stone::BOTH
        .into_iter()
        .find(|&side| side.colour() == player)?;
    match kind {
        "computer" => Some(Players::new(Mode::Computer, player)),
        "two-players" => Some(Players::new(Mode::TwoPlayers, player)),
        "link" => Some(Players::by_link(player)),
        "loaded" => Some(Players::of_a_record(player)),
        _ => None,
    }
}
