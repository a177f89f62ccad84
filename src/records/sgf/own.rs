//! What marks a file as ours.

use crate::records::scan::split_digits;

/// How our own files begin, up to their size.
pub(super) const OPENING: &str = "(;FF[4]GM[4]CA[UTF-8]SZ[";

/// The private property that holds an entry's tag.
pub(super) const TAG: &str = "XP";

/// The private property that names the rule where `RU` does not, as with `RU[Swap2]`.
pub(super) const RULE: &str = "XU";

/// The value of `AP`.
pub(super) const APPLICATION: &str = concat!("Gomoku:", env!("CARGO_PKG_VERSION"));

pub(in crate::records) fn is_ours(source: &str) -> bool {
    let rest = source.strip_prefix(OPENING);
    rest.is_some_and(|rest| split_digits(rest).1.starts_with("]RU["))
}

/// In any version.
pub(super) fn is_our_application(value: &str) -> bool {
    value.split(':').next() == APPLICATION.split(':').next()
}

pub(super) fn is_tag(text: &str) -> bool {
    (1..=128).contains(&text.len()) && text.bytes().all(|byte| matches!(byte, b' '..=b'~'))
}
