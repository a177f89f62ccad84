//! Game records: position text, SGF and PSQ. `docs/records.md` describes what is read.

mod collection;
mod error;
mod link;
pub mod notation;
mod psq;
mod record;
mod replay;
mod rif;
mod rule_names;
mod scan;
mod sgf;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use collection::{Collection, Entry, Source};
pub use error::ImportError;
pub(crate) use sgf::write as write_sgf;

use crate::rules::{Game, Tree};
use error::Fault;
use record::Record;
use scan::{fold, is_blank};

/// The largest record that is read, unless it is an SGF file of our own.
pub const MAX_BYTES: usize = 1 << 20;

/// The largest record that begins as ours do. It has room for 51 of the largest games: the recent
/// ones and the one on the board.
const MAX_OWN_BYTES: usize = 32 << 20;

/// The most bytes in one game's comments and names, as they are written.
const MOST_TEXT: usize = 400_000;

/// Playing on can take a tree a little past [`Tree::MOST_MOVES`], so our own files may have these too.
const SPARE_MOVES: usize = 2000;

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

    /// False for PSQ and a set-up position.
    pub fn holds(self, game: &Game) -> bool {
        self != Self::Psq || !game.is_set_up()
    }

    /// Empty if the format cannot [hold](Self::holds) the game, so that it never reads as another.
    pub fn export(self, game: &Game) -> String {
        match self {
            _ if !self.holds(game) => String::new(),
            Self::Text => notation::write_game(game),
            Self::Sgf => sgf::write(&Tree::new(game.clone()), ""),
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
fn import_all(bytes: &[u8]) -> Result<Collection, ImportError> {
    read(bytes)?.all()
}

/// The most bytes that a record may have, given at least its first 64.
pub(crate) fn size_limit(opening: &[u8]) -> usize {
    if sgf::is_ours(opening) {
        MAX_OWN_BYTES
    } else {
        MAX_BYTES
    }
}

/// The game in a URL's fragment, given without its `#`.
/// `None` for an anchor, where no digit follows a letter and no rule or set-up comes first.
///
/// ```
/// use gomoku::records::from_fragment;
/// assert!(from_fragment("how-to-play").is_none());
/// assert_eq!(from_fragment("h8i9").unwrap().unwrap().moves().len(), 2);
/// ```
pub fn from_fragment(fragment: &str) -> Option<Result<Game, ImportError>> {
    let game = read_fragment(fragment)?.and_then(Record::first_game);
    Some(game.map_err(ImportError::from))
}

fn read_fragment(fragment: &str) -> Option<Result<Record, Fault>> {
    let decoded = link::decode(fragment);
    link::holds_a_game(&decoded).then(|| {
        within_limit(fragment.as_bytes())?;
        Ok(link::read_fragment(&decoded))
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
    if bytes.len() > size_limit(bytes) && bytes.len() - 2 * marks().count() > MAX_BYTES {
        return Err(Fault::TooLarge);
    }
    Ok(())
}
