//! Links to games, as they arrive in a message: ours end in `#h8i9` or `#renju:h8i9`, gomocalc's in `#/h8i9`, and
//! PlayOK's hold `=gm+h8i9`.

use super::{
    Fault, Record,
    notation::has_a_point,
    scan::{before, fold, is_blank, letters, names_a_point, split_while, strip_word, trim},
    text,
};
use crate::text::t;

/// Adds the game of each link in `source`.
pub(super) fn read(source: &str, record: &mut Record) {
    // A link in a tag only says where the game below it was played.
    if text::opens_with_tag(source) {
        return;
    }
    let decoded = decode(source);
    let source = trim(&decoded);
    let says_something = |text| letters(text) > 1 || names_a_point(text);
    let (mut unread, mut word, mut previous) = (source, source, "");
    let mut in_address = source.starts_with('#');
    for (at, c) in source.char_indices() {
        let rest = &source[at..];
        if is_blank(c) {
            (word, in_address) = (rest, false);
        }
        in_address |= c == '/';
        let tail = strip_word(rest, "#").or(strip_word(rest, "=gm+"));
        let Some((moves, after)) = tail.filter(|_| in_address).map(split_moves) else {
            continue;
        };
        if !names_a_point(moves) && text::start::split(moves).0.is_empty() {
            continue;
        }
        record.has_stray_text |= says_something(before(unread, word));
        unread = after;
        // Markdown often spells a link twice.
        if moves != previous {
            add_game(moves, after, record);
        }
        previous = moves;
    }
    if record.count() > 0 {
        record.has_stray_text |= says_something(unread);
    } else if let Some(moves) = end_of_lone_link(source) {
        text::add_game(moves, record);
    }
}

/// Reads a fragment that has been through [`decode`].
pub(super) fn read_fragment(fragment: &str) -> Record {
    let fragment = end_of_lone_link(trim(fragment)).unwrap_or(fragment);
    let (moves, after) = split_moves(fragment);
    // So that no move is left out, whatever may hold some is read too.
    let is_tracking = after.starts_with(['?', '&']) && after.contains('=');
    let may_hold_moves = !is_tracking && after.contains(|c: char| c.is_ascii_digit());
    let moves = if may_hold_moves { fragment } else { moves };
    let mut record = Record::default();
    add_game(moves, after, &mut record);
    // Such as a rule that is not played here, which must not pass for a title.
    if record.has_stray_text && record.has_moves() {
        record = Record::default();
        record.refuse(Fault::NotARecord);
    }
    record
}

/// False for an anchor: no digit follows a letter, and no rule or set-up begins it.
pub(super) fn holds_a_game(fragment: &str) -> bool {
    has_a_point(fragment) || !text::start::split(fragment).0.is_empty()
}

/// Undoes percent-encoding. An encoded space becomes `_`, which keeps the link in one piece.
pub(super) fn decode(text: &str) -> String {
    let digit = |byte: &u8| char::from(*byte).to_digit(16);
    let mut bytes = Vec::new();
    for &byte in text.as_bytes() {
        bytes.push(byte);
        if let [.., b'%', high, low] = &bytes[..]
            && let (Some(high), Some(low)) = (digit(high), digit(low))
        {
            let byte = (high * 16 + low) as u8;
            bytes.truncate(bytes.len() - 3);
            bytes.push(if byte == b' ' { b'_' } else { byte });
        }
    }
    fold(&String::from_utf8_lossy(&bytes))
}

fn add_game(moves: &str, after: &str, record: &mut Record) {
    if after.starts_with('…') {
        // Row 1 may be all that is left of rows 10 to 15.
        if matches!(moves.as_bytes(), [.., b'A'..=b'z', b'1']) {
            return record.refuse(Fault::LastMoveCutShort);
        }
        record.remark = Some(t!(record_link_shortened));
    }
    text::add_game(moves, record);
}

/// Splits what follows a link's `#` into its moves and the rest of the message.
fn split_moves(tail: &str) -> (&str, &str) {
    let tail = split_while(tail, |c| c == '/').1;
    // Mail breaks long links, so moves that end the message belong to its last link.
    if !tail.contains(['#', '=']) && text::is_only_moves(tail) {
        return (tail, "");
    }
    let is_joint = |c| matches!(c, '_' | ',' | ';' | '.' | '-' | '+');
    let mut rest = text::start::split(tail).1;
    loop {
        let next = split_while(rest, is_joint).1;
        let (word, after) = split_while(next, |c| c.is_ascii_alphanumeric());
        // A lone letter is a move cut short, which is kept so as to be refused.
        if word.len() != 1 && !word.contains(|c: char| c.is_ascii_digit()) {
            return (before(tail, rest), rest);
        }
        rest = after;
    }
}

/// The moves of any other site's link, if nothing comes with it.
fn end_of_lone_link(source: &str) -> Option<&str> {
    let (address, end) = source.rsplit_once(['#', '/'])?;
    let is_link = strip_word(source, "http").is_some() || source.contains('#');
    // Moves before a `#` must not pass for part of an address.
    let is_address = address.is_empty() || address.contains('/') && !address.contains(is_blank);
    (is_link && is_address && text::is_only_moves(end)).then_some(end)
}
