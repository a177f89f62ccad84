//! Game records: position text, SGF and PSQ. `docs/records.md` describes what is read.

mod collection;
mod error;
mod format;
mod limits;
mod link;
pub mod notation;
mod psq;
mod record;
mod replay;
mod rif;
mod rule_names;
pub(crate) mod scan;
mod sgf;
mod source;
#[cfg(test)]
mod tests;
mod text;

pub use collection::{Collection, Entry, Note};
pub use error::{ImportError, Quote};
pub use format::{ExportError, Format};
pub use limits::MAX_BYTES;
use record::Record;
pub use sgf::write as write_sgf;
pub use source::{Source, size_limit};
