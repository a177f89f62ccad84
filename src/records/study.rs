//! A whole tree in a link: the moves to the position shown and the SGF, deflated, in URL-safe Base64.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use miniz_oxide::{
    deflate::compress_to_vec_zlib,
    inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit},
};

use super::{
    Collection, ImportError, PlainHost, Record,
    limits::MAX_STUDY_BYTES,
    notation::{read_moves, write_moves},
    sgf,
};
use crate::rules::{Game, Tree};

const START: &str = "study:";
/// A chat takes a `-` or a `_` at a link's end for punctuation.
const END: char = 'z';
/// With the site's address, it fits a message in most chat programs.
const LONGEST: usize = 4000;

/// The link's fragment, which opens at the tree's cursor. `None` if it would be too long to send.
pub fn write(tree: &Tree) -> Option<String> {
    let text = [
        write_moves(&tree.moves(tree.cursor())),
        sgf::write(tree, ""),
    ]
    .join("\n");
    (text.len() <= MAX_STUDY_BYTES).then_some(())?;
    let packed = BASE64.encode(compress_to_vec_zlib(text.as_bytes(), 10));
    Some(format!("{START}{packed}{END}")).filter(|it| it.len() <= LONGEST)
}

/// What is packed in `fragment`, if it is a study's. Mail may have broken its line, or a chat added to its end.
pub(super) fn find(fragment: &str) -> Option<String> {
    let rest = fragment
        .strip_prefix(START)
        .or(fragment.strip_prefix("study%3A"))?;
    let letters = rest.chars().filter(|c| !matches!(c, '\r' | '\n'));
    Some(
        letters
            .take_while(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_'))
            .collect(),
    )
}

pub(super) fn read(packed: &str, mut record: Record) -> Result<Collection, ImportError> {
    let bytes = packed
        .strip_suffix(END)
        .and_then(|it| BASE64.decode(it).ok());
    let bytes = bytes.ok_or(ImportError::StudyDamaged)?;
    let bytes =
        decompress_to_vec_zlib_with_limit(&bytes, MAX_STUDY_BYTES).map_err(|error| match error
            .status
        {
            TINFLStatus::HasMoreOutput => ImportError::TooLarge(MAX_STUDY_BYTES),
            _ => ImportError::StudyDamaged,
        })?;
    let text = String::from_utf8_lossy(&bytes);
    let (moves, game) = text.split_once('\n').ok_or(ImportError::StudyDamaged)?;
    sgf::read(game, &PlainHost, &mut record);
    let mut collection = record.first()?;
    collection
        .entries
        .iter_mut()
        .for_each(|entry| entry.tag.clear());
    let size = collection.first_game().map(Game::size).unwrap_or_default();
    collection.shown = Some(read_moves(moves, size).unwrap_or_default());
    Ok(collection)
}
