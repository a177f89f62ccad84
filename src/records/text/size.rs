//! Where position text may state its board's size.

use crate::records::scan::{find, skip_blanks, split_digits, split_while, strip_word};

/// PlayOK gives the size after its number for the game: `[GameType "61,15"]`.
pub(super) fn in_tag<'a>(name: &str, value: &'a str) -> Option<&'a str> {
    let is = |word| name.eq_ignore_ascii_case(word);
    if is("GameType") {
        return number(split_digits(value).1.strip_prefix(',')?);
    }
    number(value).filter(|_| is("Size") || is("BoardSize"))
}

/// Finds `Size: 19` or `19x19`.
pub(super) fn in_title(title: &str) -> Option<&str> {
    find(title, |rest| leading(rest).is_some()).and_then(leading)
}

fn leading(text: &str) -> Option<&str> {
    if let Some(rest) = strip_word(text, "size") {
        return number(split_while(rest, |c| matches!(c, ' ' | ':' | '=')).1);
    }
    let width = number(text.get(..2)?)?;
    let height = skip_blanks(&text[width.len()..]).strip_prefix(['x', 'X', '×'])?;
    number(skip_blanks(height)).filter(|&height| height == width)
}

fn number(text: &str) -> Option<&str> {
    Some(split_digits(text).0).filter(|digits| !digits.is_empty())
}
