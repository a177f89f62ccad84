//! Smart Game Format: a collection of games, each a tree of variations.

mod header;
mod own;
mod reader;
mod set_up;
#[cfg(test)]
mod tests;
mod tokens;
mod words;
mod writer;

pub(super) use own::is_ours;
pub use writer::write;

use super::{
    Record,
    limits::SPARE_MOVES,
    scan::{before, find, is_blank, skip_blanks, split_while, trim},
};
use crate::rules::Tree;
use tokens::{Tokens, split_name};

/// After other text a `(;` may be a smiley, so there it needs a property too.
pub(super) fn recognises(source: &str) -> bool {
    let opens_property = |text: &str| first_node(text).and_then(split_name).is_some();
    first_node(skip_blanks(source)).is_some() || find(source, opens_property).is_some()
}

pub(super) fn read(source: &str, record: &mut Record) {
    let mut tokens = Tokens::new(source);
    let most_moves = Tree::MOST_MOVES + usize::from(is_ours(source)) * SPARE_MOVES;
    while let Some(game) = find(tokens.rest, |text| first_node(text).is_some()) {
        record.has_stray_text |= !trim(before(tokens.rest, game)).is_empty();
        tokens.rest = game;
        reader::read(&mut tokens, most_moves, record);
    }
    record.has_stray_text |= !trim(tokens.rest).is_empty();
}

/// What follows a leading `(;`.
fn first_node(text: &str) -> Option<&str> {
    let node = skip_blanks(text.strip_prefix('(')?).strip_prefix(';')?;
    Some(split_while(node, |c| is_blank(c) || c == ';').1)
}
