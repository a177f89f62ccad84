//! Piskvork's and Gomocup's format: a header, a move a line, then names and codes.

use std::fmt::Write;

use super::{Fault, Imported, check_size, play, skip_blanks, strip_word, trim};
use crate::rules::{Game, Point};

const SIGNATURE: &str = "Piskvorky";

enum Line {
    /// The point, unless it is off the board.
    Move(Option<Point>),
    /// A player's name, an error code, or a result with its tournament.
    Trailer,
    Damaged,
}

pub(super) fn write(game: &Game) -> String {
    let mut text = format!("{SIGNATURE} 15x15, 11:11, 0\r\n");
    for point in game.moves() {
        let _ = write!(text, "{},{},0\r\n", point.column() + 1, point.row() + 1);
    }
    text + "-1\r\n"
}

pub(super) fn recognises(record: &str) -> bool {
    strip_word(skip_blanks(record), SIGNATURE).is_some()
}

pub(super) fn read(record: &str) -> Result<Imported, Fault> {
    let mut lines = (1..)
        .zip(record.lines().flat_map(|line| line.split('\r')))
        .map(|(number, line)| (number, trim(line)))
        .filter(|(_, line)| !line.is_empty());
    let header = lines
        .next()
        .and_then(|(_, line)| strip_word(line, SIGNATURE));
    let size = header.and_then(|header| header.split(',').next());
    check_size(size.unwrap_or_default())?;

    let damaged = |(line, text): (usize, &str)| Fault::Damaged {
        line,
        at: text.into(),
    };
    let mut game = Game::default();
    let mut first_trailer = None;
    for line @ (_, text) in lines {
        match (classify(text), first_trailer) {
            (Line::Move(point), None) => play(&mut game, point, text)?,
            (Line::Move(_), Some(interruption)) => return Err(damaged(interruption)),
            (Line::Trailer, _) => first_trailer = first_trailer.or(Some(line)),
            (Line::Damaged, _) => return Err(damaged(line)),
        }
    }
    Ok(Imported::first_of(1, game))
}

/// A line that is nearly a move is damage: taking it for a name would lose a last move silently.
fn classify(line: &str) -> Line {
    let fields: Vec<Option<isize>> = line
        .split(',')
        .map(|field| trim(field).parse().ok())
        .collect();
    let has_words = line.contains(|c: char| c.is_ascii_alphabetic() || !c.is_ascii());
    match fields[..] {
        [Some(column), Some(row)] | [Some(column), Some(row), Some(_)] => {
            // Zero and below wrap round to far off the board.
            let from_zero = |count: isize| count.wrapping_sub(1).cast_unsigned();
            Line::Move(Point::new(from_zero(column), from_zero(row)))
        }
        [Some(_)] => Line::Trailer,
        [None, ..] | [Some(0..=3), None] if has_words => Line::Trailer,
        _ => Line::Damaged,
    }
}
