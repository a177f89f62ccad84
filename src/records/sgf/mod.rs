//! Smart Game Format: a collection of games, each a tree of variations.

mod game_wide;
mod header;
mod own;
mod reader;
mod set_up;
#[cfg(test)]
mod tests;
mod tokens;
mod values;
mod words;
mod writer;

pub(super) use own::is_ours;
pub(super) use values::{area, escape, point, unescape, write_point};
pub use writer::write;

use super::{
    Host, Record,
    scan::{before, find, is_blank, skip_blanks, split_while, trim},
};
use tokens::{Tokens, split_name};

/// After other text a `(;` may be a smiley, so there it needs a property too.
pub(super) fn recognises(source: &str) -> bool {
    let opens_property = |text: &str| first_node(text).and_then(split_name).is_some();
    opens(source) || find(source, opens_property).is_some()
}

pub(super) fn opens(source: &str) -> bool {
    first_node(skip_blanks(source)).is_some()
}

/// The charset that a file's games all name in `CA`, given its start read as UTF-8. A collection
/// may be joined from files in several, and the wrong one would swallow brackets. What can be read
/// so is not in UTF-16, whatever it says.
pub fn charset(opening: &str) -> Option<&str> {
    let games = find(opening, |text| first_node(text).is_some())?;
    let values = |name: &'static str| {
        let is_name =
            |&(at, _): &(usize, &str)| !games[..at].ends_with(|c: char| c.is_ascii_alphabetic());
        let places = games.match_indices(name).filter(is_name);
        places.map(|(at, name)| {
            trim(split_while(&games[at + name.len()..], |c| !matches!(c, '[' | ']')).0)
        })
    };
    let label = values("CA[").next()?;
    let naming_it = values("CA[").filter(|other| other.eq_ignore_ascii_case(label));
    let is_of_all = naming_it.count() >= values("SZ[").count().max(values("CA[").count());
    Some(label).filter(|label| is_of_all && !label.starts_with(['u', 'U']))
}

pub(super) fn read(source: &str, host: &dyn Host, record: &mut Record) {
    let mut tokens = Tokens::new(source);
    let is_ours = is_ours(source);
    let progress = |rest: &str| host.progress(source.len() - rest.len(), source.len());
    while let Some(game) = find(tokens.rest, |text| first_node(text).is_some()) {
        record.has_stray_text |= !trim(before(tokens.rest, game)).is_empty();
        tokens.rest = game;
        reader::read(&mut tokens, is_ours, &progress, record);
    }
    record.has_stray_text |= !trim(tokens.rest).is_empty();
}

/// What follows a leading `(;`. Some files leave out the semicolon.
fn first_node(text: &str) -> Option<&str> {
    let inside = skip_blanks(text.strip_prefix('(')?);
    match inside.strip_prefix(';') {
        Some(node) => Some(split_while(node, |c| is_blank(c) || c == ';').1),
        None => split_name(inside)
            .filter(|(name, _)| name.len() <= 2)
            .and(Some(inside)),
    }
}
