//! Smart Game Format: a collection of games, each a tree of variations.

mod reader;
mod tokens;
mod tree;
mod writer;

pub(super) use writer::write;

use super::{
    MOST_EXPORTED, MOST_MOVES, Record,
    scan::{before, find, is_blank, skip_blanks, split_while, trim},
};
use tokens::{Tokens, split_name};

/// The private property that holds an entry's tag.
const TAG: &str = "XP";

/// After other text a `(;` may be a smiley, so there it needs a property too.
pub(super) fn recognises(source: &str) -> bool {
    let opens_property = |text: &str| first_node(text).and_then(split_name).is_some();
    first_node(skip_blanks(source)).is_some() || find(source, opens_property).is_some()
}

pub(super) fn read(source: &str, record: &mut Record) {
    let mut tokens = Tokens::new(source);
    // Each side line is a whole game in memory. No export has more than these.
    let mut lines_left = MOST_EXPORTED * MOST_MOVES;
    while let Some(game) = find(tokens.rest, |text| first_node(text).is_some()) {
        record.has_stray_text |= !trim(before(tokens.rest, game)).is_empty();
        tokens.rest = game;
        reader::read(&mut tokens, &mut lines_left, record);
    }
    record.has_stray_text |= !trim(tokens.rest).is_empty();
}

/// What follows a leading `(;`.
fn first_node(text: &str) -> Option<&str> {
    let node = skip_blanks(text.strip_prefix('(')?).strip_prefix(';')?;
    Some(split_while(node, |c| is_blank(c) || c == ';').1)
}

fn is_tag(text: &str) -> bool {
    (1..=64).contains(&text.len()) && text.bytes().all(|byte| matches!(byte, b' '..=b'~'))
}
