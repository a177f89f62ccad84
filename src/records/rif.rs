//! RenjuNet's XML, in which each game's `<move>` element holds position text.

use super::{
    ImportError, Record,
    scan::{find, split_while, strip_word, trim},
    text,
};

const OPENING: &str = "<move>";

pub(super) fn read(mut source: &str, record: &mut Record) {
    while let Some(element) = find(source, |rest| strip_word(rest, OPENING).is_some()) {
        let moves;
        (moves, source) = split_while(&element[OPENING.len()..], |c| c != '<');
        if source.is_empty() {
            record.refuse(ImportError::CutShort);
        } else if !trim(moves).is_empty() {
            text::add_game(moves, record);
        }
    }
}
