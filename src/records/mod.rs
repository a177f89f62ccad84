//! Game records: position text, SGF and PSQ. `docs/records.md` describes what is read.

mod error;
mod psq;
mod sgf;
mod text;

pub use error::ImportError;

use crate::{
    rules::{Game, Point, SIZE},
    text::{sentences, t},
};
use error::Fault;

/// The largest record that is read.
pub const MAX_BYTES: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    pub game: Game,
    /// What the record held besides this game, as full sentences.
    pub note: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Sgf,
    Psq,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Text, Self::Sgf, Self::Psq];

    /// The file name's ending, without the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Text => "txt",
            Self::Sgf => "sgf",
            Self::Psq => "psq",
        }
    }

    pub fn export(self, game: &Game) -> String {
        match self {
            Self::Text => text::write(game),
            Self::Sgf => sgf::write(game),
            Self::Psq => psq::write(game),
        }
    }
}

/// Reads a record in any [`Format`], or a link to a game, told apart by content.
///
/// ```
/// use gomoku::records::{Format, import};
/// let game = import(b"(;SZ[15];B[hh];W[ii])").unwrap().game;
/// assert_eq!(Format::Text.export(&game), "h8i9");
/// ```
pub fn import(bytes: &[u8]) -> Result<Imported, ImportError> {
    within_limit(bytes)?;
    // Moves are ASCII in every format, so names and comments may decode to anything.
    let record = String::from_utf8_lossy(bytes);
    let imported = if psq::recognises(&record) {
        psq::read(&record)
    } else if sgf::recognises(&record) {
        sgf::read(&record)
    } else if record.contains('\0') {
        Err(Fault::NotText)
    } else {
        text::read(&record)
    };
    Ok(imported?)
}

/// The game in a URL's fragment, given without its `#`.
/// `None` for an anchor, which is any fragment where no digit follows a letter.
///
/// ```
/// use gomoku::records::from_fragment;
/// assert!(from_fragment("how-to-play").is_none());
/// assert_eq!(from_fragment("h8i9").unwrap().unwrap().moves().len(), 2);
/// ```
pub fn from_fragment(fragment: &str) -> Option<Result<Game, ImportError>> {
    let names_a_point = |pair: &[u8]| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit();
    fragment.as_bytes().windows(2).any(names_a_point).then(|| {
        within_limit(fragment.as_bytes())?;
        Ok(text::read(fragment)?.game)
    })
}

fn within_limit(bytes: &[u8]) -> Result<(), Fault> {
    if bytes.len() > MAX_BYTES {
        return Err(Fault::TooLarge);
    }
    Ok(())
}

/// White space, and the invisible marks that editors and chat programs add.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{1a}')
}

fn skip_blanks(text: &str) -> &str {
    split_while(text, is_blank).1
}

fn trim(text: &str) -> &str {
    skip_blanks(text).trim_end_matches(is_blank)
}

/// The longest start of `text` whose characters all pass `test`, and the rest.
fn split_while(text: &str, test: fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.len() - text.trim_start_matches(test).len())
}

/// What follows a leading `word` in any case.
fn strip_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then_some(rest)
}

/// Accepts only our board, written `15`, `15:15` or `15x15`.
fn check_size(size: &str) -> Result<(), Fault> {
    let size = trim(size);
    let (width, height) = size.split_once([':', 'x', 'X']).unwrap_or((size, size));
    let number = |text: &str| trim(text).parse();
    match (number(width), number(height)) {
        (Ok(SIZE), Ok(SIZE)) => Ok(()),
        (Ok(width), Ok(height)) => Err(Fault::Size { width, height }),
        _ => Err(Fault::UnreadableSize(size.into())),
    }
}

/// Plays a record's next move, which it spells `written`; `point` is `None` off the board.
fn play(game: &mut Game, point: Option<Point>, written: &str) -> Result<(), Fault> {
    let number = next_number(game);
    let point = point.ok_or_else(|| Fault::OffBoard(number, written.into()))?;
    game.play(point)
        .map_err(|why| Fault::Illegal(number, point, why))
}

fn next_number(game: &Game) -> usize {
    game.moves().len() + 1
}

impl Imported {
    /// The first of a record's `games`.
    fn first_of(games: usize, game: Game) -> Self {
        let note = (games > 1).then(|| t!(record_many_games, count = games));
        Self { game, note }
    }

    fn add_note(&mut self, sentence: String) {
        self.note = Some(sentences(self.note.take().into_iter().chain([sentence])));
    }
}
