//! Game records: position text, SGF, PSQ and other programs' files. `docs/records.md` describes what is read.

mod collection;
mod error;
mod format;
mod game_info;
mod host;
mod limits;
mod link;
pub mod notation;
pub mod properties;
mod psq;
mod record;
mod renlib;
mod replay;
mod rif;
mod rule_choice;
mod rule_names;
pub(crate) mod scan;
mod sgf;
mod source;
mod stated;
mod study;
#[cfg(test)]
mod tests;
mod text;
mod yixin;

pub use collection::{Collection, Entry, Note};
pub use error::{ImportError, Quote};
pub use format::{ExportError, Format};
use game_info::GameInfo;
pub use host::{Host, PlainHost};
pub use limits::MAX_BYTES;
use record::Record;
use rule_choice::RuleClaim;
pub use sgf::{charset, write as write_sgf};
pub use source::{BACKUP, Source, size_limit};
pub use stated::{Means, Stated};
pub use study::write as write_study;
