//! The one way in for a record. Its format is told from its content.

use serde::{Deserialize, Serialize};

use super::{
    Collection, ImportError, Record,
    limits::{MAX_BYTES, MAX_OWN_BYTES},
    link, psq, rif,
    scan::{fold, is_blank},
    sgf, text,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    /// In any format. `size` is in bytes, before the text was decoded.
    Record { text: String, size: usize },
    /// Of a link, without its `#`.
    Fragment(String),
}

impl Source {
    /// Text, or a file's bytes. Moves are ASCII in every format, so the rest may decode to anything.
    pub fn record(bytes: impl AsRef<[u8]>) -> Self {
        let bytes = bytes.as_ref();
        Self::Record {
            text: String::from_utf8_lossy(bytes).into(),
            size: bytes.len(),
        }
    }

    /// Every good game, or else the first error. Only a fragment that is an anchor gives no games.
    ///
    /// ```
    /// use gomoku::records::{Format, Source};
    /// let collection = Source::record("(;SZ[15];B[hh];W[ii])").read().unwrap();
    /// assert_eq!(Format::Text.export(collection.first_game().unwrap()).unwrap(), "h8i9");
    /// assert!(Source::Fragment("how-to-play".into()).read().unwrap().entries.is_empty());
    /// ```
    pub fn read(&self) -> Result<Collection, ImportError> {
        match self {
            Self::Record { text, size } if *size > size_limit(text) => Err(ImportError::TooLarge),
            Self::Record { text, .. } => read_record(text)?.all(),
            Self::Fragment(text) if text.len() > MAX_BYTES => Err(ImportError::TooLarge),
            Self::Fragment(text) => {
                link::read_fragment(text).map_or(Ok(Collection::default()), Record::first)
            }
        }
    }
}

/// The most bytes that a record may have, given at least its first 64.
pub fn size_limit(opening: &str) -> usize {
    if sgf::is_ours(opening) {
        MAX_OWN_BYTES
    } else {
        MAX_BYTES
    }
}

fn read_record(source: &str) -> Result<Record, ImportError> {
    let mut record = Record::default();
    // SGF is not folded, or a full-width bracket would end a comment.
    let folded = fold(source);
    if sgf::recognises(source) && !psq::opens(&folded) {
        sgf::read(source, &mut record);
    } else if let Some(game) = psq::find_game(&folded) {
        psq::read(&folded, game, &mut record);
    } else if source.contains('\0') {
        return Err(ImportError::NotText);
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
        return Err(ImportError::NotText);
    }
    Ok(record)
}
