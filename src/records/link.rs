//! Links to games, as they arrive in a message: ours end in `#h8i9` or `#renju:h8i9`, gomocalc's in `#/h8i9`, and
//! PlayOK's hold `=gm+h8i9`.

use percent_encoding::percent_decode_str;

use super::{
    GameInfo, ImportError, Note, Record, RuleClaim,
    notation::{PASS, has_a_point},
    scan::{before, fold, is_blank, letters, names_a_point, split_while, strip_word, trim},
    text,
};
use crate::rules::Rule;

/// Our own links name any other rule.
const OURS: RuleClaim = RuleClaim::Usual(Rule::Freestyle);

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
            let is_ours = rest.starts_with('#') && !rest.starts_with("#/");
            add_game(
                moves,
                after,
                if is_ours { OURS } else { RuleClaim::Silent },
                record,
            );
        }
        previous = moves;
    }
    if record.count() > 0 {
        record.has_stray_text |= says_something(unread);
    } else if let Some(moves) = end_of_lone_link(source) {
        text::add_game(moves, GameInfo::default(), record);
    }
}

/// `None` for an anchor: no digit follows a letter, and no rule or set-up begins it.
pub(super) fn read_fragment(fragment: &str) -> Option<Record> {
    let fragment = &decode(fragment);
    if !has_a_point(fragment) && text::start::split(fragment).0.is_empty() {
        return None;
    }
    let fragment = end_of_lone_link(trim(fragment)).unwrap_or(fragment);
    let (moves, after) = split_moves(fragment);
    // So that no move is left out, whatever may hold some is read too.
    let is_tracking = after.starts_with(['?', '&']) && after.contains('=');
    let may_hold_moves = !is_tracking && after.contains(|c: char| c.is_ascii_digit());
    let moves = if may_hold_moves { fragment } else { moves };
    let mut record = Record::default();
    add_game(moves, after, OURS, &mut record);
    // Such as a rule that is not played here, which must not pass for a title.
    if record.has_stray_text && record.has_moves() {
        record = Record::default();
        record.refuse(ImportError::NotARecord);
    }
    Some(record)
}

/// Twice, since a link that is wrapped in another is encoded again. An encoded space becomes `_`,
/// which keeps the link in one piece.
fn decode(text: &str) -> String {
    let once = |text: &str| {
        percent_decode_str(&text.replace("%20", "_"))
            .decode_utf8_lossy()
            .into_owned()
    };
    fold(&once(&once(text)))
}

fn add_game(moves: &str, after: &str, rule: RuleClaim, record: &mut Record) {
    if after.starts_with('…') {
        // Row 1 may be all that is left of rows 10 to 19, and row 2 of row 20.
        let tens = b'0' + text::start::size(moves).map_or(1, |size| size.lines() / 10) as u8;
        if matches!(*moves.as_bytes(), [.., b'A'..=b'z', row] if (b'1'..=tens).contains(&row)) {
            return record.refuse(ImportError::LastMoveCutShort);
        }
        record.remark = Some(Note::LinkShortened);
    }
    text::add_game(moves, GameInfo::under(rule), record);
}

/// Splits what follows a link's `#` into its moves and the rest of the message.
fn split_moves(tail: &str) -> (&str, &str) {
    let tail = split_while(tail, |c| c == '/').1;
    // Mail breaks long links, so moves that end the message belong to its last link.
    let is_last = split_while(tail, |c| !matches!(c, '#' | '=')).1.is_empty();
    if is_last && text::is_only_moves(tail) {
        return (tail, "");
    }
    let is_joint = |c| matches!(c, '_' | ',' | ';' | '.' | '-' | '+');
    let mut rest = text::start::split(tail).1;
    loop {
        let next = split_while(rest, is_joint).1;
        let (word, after) = split_while(next, |c| c.is_ascii_alphanumeric());
        // A lone letter is a move cut short, which is kept so as to be refused.
        if word.len() != 1 && word != PASS && !word.contains(|c: char| c.is_ascii_digit()) {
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
