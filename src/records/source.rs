//! The one way in for a record. Its format is told from its content, wherever that can be.

use serde::{Deserialize, Serialize};

use super::{
    Collection, Host, ImportError, PlainHost, Record,
    limits::{MAX_BYTES, MAX_LIBRARY_BYTES, MAX_OWN_BYTES},
    link, psq, renlib, rif,
    scan::{fold, is_blank},
    sgf, study, text, yixin,
};
use crate::rules::Rule;

/// How a backup begins. The store reads the rest.
pub const BACKUP: &str = "gomoku backup ";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    /// In any format. `size` is in bytes, before the text was decoded.
    Record { text: String, size: usize },
    /// The bytes of a file that is [named as](Self::is_pos) Yixin-Board's `.pos`, which has no signature.
    Pos(Vec<u8>),
    /// A file that [is](Self::is_library) RenLib's, and the charset to read its texts in.
    Library(Vec<u8>, String),
    /// Of a link, without its `#`.
    Fragment(String),
}

impl Source {
    /// Text, or a file's bytes. Moves are ASCII in every format, so the rest may decode to anything.
    pub fn record(bytes: impl AsRef<[u8]>) -> Self {
        let bytes = bytes.as_ref();
        if bytes.starts_with(renlib::SIGNATURE) {
            return Self::Library(bytes.into(), "utf-8".into());
        }
        Self::Record {
            text: String::from_utf8_lossy(bytes).into(),
            size: bytes.len(),
        }
    }

    pub fn text(text: String) -> Self {
        let size = text.len();
        Self::Record { text, size }
    }

    pub fn is_pos(file_name: &str) -> bool {
        file_name.to_ascii_lowercase().ends_with(".pos")
    }

    /// Given a file's start, read as UTF-8.
    pub fn is_library(opening: &str) -> bool {
        opening.starts_with("\u{fffd}RenLib\u{fffd}")
    }

    /// Every good game, or else the first error. Only a fragment that is an anchor gives no games.
    ///
    /// ```
    /// use gomoku::records::{Format, Source};
    /// let collection = Source::record("(;SZ[15];B[hh];W[ii])").read().unwrap();
    /// assert_eq!(Format::Text.export(collection.first_game().unwrap()).unwrap(), "freestyle:h8i7");
    /// assert!(Source::Fragment("how-to-play".into()).read().unwrap().entries.is_empty());
    /// ```
    pub fn read(&self) -> Result<Collection, ImportError> {
        self.read_under(Rule::default())
    }

    /// The same. A game gets the `selected` rule if it names none, and no other explains it better.
    pub fn read_under(&self, selected: Rule) -> Result<Collection, ImportError> {
        self.read_with(selected, &PlainHost)
    }

    pub fn read_with(&self, selected: Rule, host: &dyn Host) -> Result<Collection, ImportError> {
        let (size, limit) = match self {
            Self::Record { text, size } => (*size, size_limit(text)),
            Self::Pos(bytes) => (bytes.len(), MAX_BYTES),
            Self::Library(bytes, _) => (bytes.len(), MAX_LIBRARY_BYTES),
            Self::Fragment(text) => (text.len(), MAX_BYTES),
        };
        let mut record = Record::new(selected);
        match self {
            _ if size > limit => Err(ImportError::TooLarge(limit)),
            Self::Record { text, .. } => read_text(text, host, record),
            Self::Library(bytes, charset) => {
                renlib::read(bytes, charset, host, &mut record);
                record.all()
            }
            Self::Pos(bytes) => {
                yixin::read_pos(bytes, &mut record);
                record.all()
            }
            Self::Fragment(text) => match study::find(text) {
                Some(packed) => study::read(&packed, record),
                None => link::read_fragment(text).map_or(Ok(Collection::default()), Record::first),
            },
        }
    }
}

/// The most bytes that a record may have, given at least its first 64.
pub fn size_limit(opening: &str) -> usize {
    if sgf::is_ours(opening) || opening.starts_with(BACKUP) {
        MAX_OWN_BYTES
    } else if sgf::opens(opening) || Source::is_library(opening) {
        MAX_LIBRARY_BYTES
    } else {
        MAX_BYTES
    }
}

fn read_text(source: &str, host: &dyn Host, mut record: Record) -> Result<Collection, ImportError> {
    record.is_ours = sgf::is_ours(source);
    // SGF and XML are not folded, or a full-width bracket would end a comment.
    let folded = fold(source);
    if sgf::recognises(source) && !psq::opens(&folded) {
        sgf::read(source, host, &mut record);
    } else if let Some(game) = psq::find_game(&folded) {
        psq::read(&folded, game, &mut record);
    } else if source.contains('\0') {
        return Err(ImportError::NotText);
    } else {
        // Each of these adds nothing unless the record is of its kind.
        rif::read(source, &mut record);
        for reader in [yixin::read_sav, link::read, text::read] {
            if record.count() == 0 {
                reader(&folded, &mut record);
            }
        }
    }
    record.all().map_err(|fault| {
        // By chance a picture may hold a `(;`, and so pass for damaged SGF.
        let is_a_record = fault.is_in_a_game() || sgf::opens(source) || psq::opens(&folded);
        let is_binary = || source.chars().any(|c| c.is_ascii_control() && !is_blank(c));
        if !is_a_record && is_binary() {
            ImportError::NotText
        } else {
            fault
        }
    })
}
