//! Game records: position text, SGF and PSQ. `docs/records.md` describes what is read.

mod error;
mod link;
pub(crate) mod notation;
mod psq;
mod record;
mod replay;
mod rif;
mod scan;
mod sgf;
#[cfg(test)]
mod tests;
mod text;
mod tree;

pub use error::ImportError;
pub(crate) use tree::{Node, Tree};

use crate::rules::Game;
use error::Fault;
use record::Record;
use scan::{fold, is_blank};

/// The largest record that is read.
pub const MAX_BYTES: usize = 1 << 20;

/// The most moves in one game's tree, side lines included and shared moves counted once.
/// [`MOST_EXPORTED`] such games fit [`MAX_BYTES`], whatever their shape.
pub(crate) const MOST_MOVES: usize = 1000;

/// The recent games and the one on the board.
const MOST_EXPORTED: usize = 51;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    pub game: Game,
    /// What the record held besides this game, as full sentences.
    pub note: Option<String>,
}

/// One game of a [`Collection`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Entry {
    pub game: Game,
    /// Whole games from the empty board that branch from, or go on past, `game`.
    pub side_lines: Vec<Game>,
    /// The store's own description of who played, such as `computer black 2`: short ASCII, or empty.
    pub tag: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Collection {
    pub entries: Vec<Entry>,
    /// What was left out, as full sentences.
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
            Self::Sgf => sgf::write(game, &[], ""),
            Self::Psq => psq::write(game),
        }
    }
}

/// Reads the first game of a record in any [`Format`], or of a link, told apart by content.
///
/// ```
/// use gomoku::records::{Format, import};
/// let game = import(b"(;SZ[15];B[hh];W[ii])").unwrap().game;
/// assert_eq!(Format::Text.export(&game), "h8i9");
/// ```
pub fn import(bytes: &[u8]) -> Result<Imported, ImportError> {
    read(bytes)?.first()
}

/// Reads every good game that has a move, of which there is at least one.
pub(crate) fn import_all(bytes: &[u8]) -> Result<Collection, ImportError> {
    read(bytes)?.all()
}

/// One SGF collection, with side lines as variations.
pub(crate) fn export_all(entries: &[Entry]) -> String {
    let mut text = String::new();
    for entry in entries {
        text += &sgf::write(&entry.game, &entry.side_lines, &entry.tag);
    }
    text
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
    let decoded = link::decode(fragment);
    let names_a_point = |pair: &[u8]| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit();
    decoded.as_bytes().windows(2).any(names_a_point).then(|| {
        within_limit(fragment.as_bytes())?;
        Ok(link::read_fragment(&decoded)?)
    })
}

fn read(bytes: &[u8]) -> Result<Record, Fault> {
    within_limit(bytes)?;
    // Moves are ASCII in every format, so names and comments may decode to anything.
    let source = String::from_utf8_lossy(bytes);
    let mut record = Record::default();
    // SGF is not folded, or a full-width bracket would end a comment.
    let folded = fold(&source);
    if sgf::recognises(&source) && !psq::opens(&folded) {
        sgf::read(&source, &mut record);
    } else if let Some(game) = psq::find_game(&folded) {
        psq::read(&folded, game, &mut record);
    } else if source.contains('\0') {
        return Err(Fault::NotText);
    } else {
        // Each of these adds nothing unless the record is of its kind.
        for reader in [rif::read, link::read, text::read] {
            if record.count() == 0 {
                reader(&folded, &mut record);
            }
        }
    }
    // By chance a picture may hold a `(;`, and so pass for damaged SGF.
    if !record.has_moves() && source.chars().any(|c| c.is_ascii_control() && !is_blank(c)) {
        return Err(Fault::NotText);
    }
    Ok(record)
}

fn within_limit(bytes: &[u8]) -> Result<(), Fault> {
    // The page has already turned each byte that it could not decode into three.
    let marks = || {
        bytes
            .windows(3)
            .take(3 * MAX_BYTES)
            .filter(|mark| *mark == "\u{fffd}".as_bytes())
    };
    if bytes.len() > MAX_BYTES && bytes.len() - 2 * marks().count() > MAX_BYTES {
        return Err(Fault::TooLarge);
    }
    Ok(())
}
