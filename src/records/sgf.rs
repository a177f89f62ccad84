//! Smart Game Format. The main line takes the first branch at each fork, so it is all that
//! comes before the first `)`: no tree is built, and nesting is only counted.

use std::fmt::Write;

use super::{
    Fault, Imported, check_size, is_blank, next_number, play, skip_blanks, split_while, trim,
};
use crate::{
    rules::{Game, Outcome, Point, Stone},
    text::t,
};

pub(super) fn write(game: &Game) -> String {
    let result = match (game.outcome(), game.winner()) {
        (_, Some(Stone::Black)) => "B+",
        (_, Some(Stone::White)) => "W+",
        (Some(Outcome::Draw), _) => "0",
        _ => "?",
    };
    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Freestyle]RE[{result}]");
    let letter = |index: usize| char::from(b'a' + index as u8);
    for (side, point) in game.turns() {
        let side = if side == Stone::Black { 'B' } else { 'W' };
        let (column, row) = (letter(point.column()), letter(point.row()));
        let _ = write!(text, ";{side}[{column}{row}]");
    }
    text + ")\n"
}

pub(super) fn recognises(record: &str) -> bool {
    next_game(record).is_some()
}

pub(super) fn read(record: &str) -> Result<Imported, Fault> {
    let mut first = None;
    let mut games = 0;
    let mut stray_text = false;
    let mut rest = record;
    while let Some((before, game)) = next_game(rest) {
        let (tree, after) = Tree::read(game, record)?;
        first.get_or_insert(tree);
        games += 1;
        stray_text |= !trim(before).is_empty();
        rest = after;
    }
    let tree = first.ok_or(Fault::NoMoves)?;
    let mut imported = Imported::first_of(games, tree.replay()?);
    if tree.has_variations {
        imported.add_note(t!(record_variations));
    }
    if stray_text || !trim(rest).is_empty() {
        imported.add_note(t!(record_stray_text));
    }
    Ok(imported)
}

/// Splits `text` just before the first `(;`.
fn next_game(text: &str) -> Option<(&str, &str)> {
    let opens_game = |&(at, _): &(usize, char)| {
        let inside = text[at..].strip_prefix('(');
        inside.is_some_and(|inside| skip_blanks(inside).starts_with(';'))
    };
    let (start, _) = text.char_indices().find(opens_game)?;
    Some(text.split_at(start))
}

/// The properties that bear on the stones.
#[derive(Clone, Copy)]
enum Property {
    Size,
    Move(Stone),
    SetUp,
}

impl Property {
    /// Old files spell `AB` as `AddBlack`, and people type `b` for `B`.
    fn named(name: &str) -> Option<Self> {
        let mut short: Vec<u8> = name.bytes().filter(u8::is_ascii_uppercase).collect();
        if short.is_empty() || name.len() == 2 {
            short = name.as_bytes().to_ascii_uppercase();
        }
        match &short[..] {
            b"SZ" => Some(Self::Size),
            b"B" => Some(Self::Move(Stone::Black)),
            b"W" => Some(Self::Move(Stone::White)),
            b"AB" | b"AW" | b"AE" => Some(Self::SetUp),
            _ => None,
        }
    }
}

/// What is kept of one game.
#[derive(Default)]
struct Tree<'a> {
    main_line: Vec<(Property, &'a str)>,
    has_variations: bool,
}

impl<'a> Tree<'a> {
    /// Reads from a game's `(` to its `)`, and returns what follows. `record` ends with `text`.
    fn read(mut text: &'a str, record: &str) -> Result<(Self, &'a str), Fault> {
        let mut tree = Self::default();
        let mut depth = 0_usize;
        let mut on_main_line = true;
        loop {
            text = split_while(text, |c| is_blank(c) || c == ';').1;
            if let Some(rest) = text.strip_prefix('(') {
                depth += 1;
                text = rest;
            } else if let Some(rest) = text.strip_prefix(')') {
                if depth <= 1 {
                    return Ok((tree, rest));
                }
                depth -= 1;
                on_main_line = false;
                text = rest;
            } else {
                let (name, mut rest) = split_while(text, |c| c.is_ascii_alphabetic());
                if name.is_empty() || !skip_blanks(rest).starts_with('[') {
                    return Err(damage_at(text, record));
                }
                let property = Property::named(name).filter(|_| on_main_line);
                tree.has_variations |= !on_main_line;
                while let Some(inside) = skip_blanks(rest).strip_prefix('[') {
                    let (value, after) = split_value(inside).ok_or(Fault::CutShort)?;
                    tree.main_line.extend(property.zip(Some(value)));
                    rest = after;
                }
                text = rest;
            }
        }
    }

    fn replay(&self) -> Result<Game, Fault> {
        // Another size is the real cause of whatever else is wrong, wherever it is given.
        for &(property, value) in &self.main_line {
            if matches!(property, Property::Size) {
                check_size(value)?;
            }
        }
        let mut game = Game::default();
        for &(property, value) in &self.main_line {
            match property {
                Property::Move(stone) => play_move(&mut game, stone, value)?,
                Property::SetUp if !value.is_empty() => return Err(Fault::SetUpStones),
                Property::SetUp | Property::Size => {}
            }
        }
        Ok(game)
    }
}

/// The value up to the first `]` that no backslash escapes, and what follows the bracket.
fn split_value(text: &str) -> Option<(&str, &str)> {
    let mut escaped = false;
    let end = text.bytes().position(|byte| {
        let closes = byte == b']' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    })?;
    Some((trim(&text[..end]), &text[end + 1..]))
}

fn play_move(game: &mut Game, stone: Stone, value: &str) -> Result<(), Fault> {
    let number = next_number(game);
    match *value.as_bytes() {
        [] | [b't', b't'] => Err(Fault::Pass(number)),
        _ if stone != game.turn() => Err(Fault::OutOfTurn(number, stone)),
        [column, row] if column.is_ascii_alphabetic() && row.is_ascii_alphabetic() => {
            // Capitals would mean lines 27 to 52, so on this board they are only a way of typing.
            let index = |letter: u8| usize::from(letter.to_ascii_lowercase() - b'a');
            play(game, Point::new(index(column), index(row)), value)
        }
        _ => Err(Fault::NotAPoint(number, value.into())),
    }
}

/// The fault of a `record` that cannot be read from `rest` on.
fn damage_at(rest: &str, record: &str) -> Fault {
    if rest.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return Fault::CutShort;
    }
    let before = record.bytes().take(record.len() - rest.len());
    Fault::Damaged {
        line: 1 + before.filter(|&byte| byte == b'\n').count(),
        at: split_while(rest, |c| !is_blank(c)).0.into(),
    }
}
