//! SGF's brackets and property values. Damage is stepped over, so that later games can be found.

use crate::records::{
    ImportError,
    scan::{UNDECODABLE, before, count_work, is_blank, skip_blanks, split_digits, split_while},
};

/// A name is looked at again for each of its values, so a longer one is damage.
const LONGEST_NAME: usize = 32;

#[derive(Clone, Copy)]
pub(super) enum Token<'a> {
    Open,
    Close,
    Node,
    /// The property's name as it is spelled, and one value.
    Value(&'a str, &'a str),
    /// The line, and the word at which reading failed.
    Damage(usize, &'a str),
    /// A value whose end depends on the file's encoding.
    Ambiguous,
}

#[derive(Clone)]
pub(super) struct Tokens<'a> {
    pub rest: &'a str,
    /// The property that a further value would belong to.
    property: Option<&'a str>,
    follows_undecodable: bool,
    /// The text from some place on `line`. Lines are counted only as far as damage is met.
    uncounted: &'a str,
    line: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(source: &'a str) -> Self {
        Self {
            rest: source,
            property: None,
            follows_undecodable: false,
            uncounted: source,
            line: 1,
        }
    }

    /// The only fault is that the text has run out.
    pub fn next(&mut self) -> Result<Token<'a>, ImportError> {
        if let Some(property) = self.property.take()
            && let Some(inside) = skip_blanks(self.rest).strip_prefix('[')
        {
            return self.value(property, inside);
        }
        let text = skip_blanks(self.rest);
        if let Some(rest) = text.strip_prefix(';') {
            self.rest = rest;
            return Ok(Token::Node);
        }
        if let Some((name, inside)) = split_name(text) {
            return self.value(name, inside);
        }
        let follows_undecodable = std::mem::take(&mut self.follows_undecodable);
        if let Some(rest) = text.strip_prefix(['(', ')']) {
            self.rest = rest;
            return Ok(if text.starts_with('(') {
                Token::Open
            } else {
                Token::Close
            });
        }
        if text.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            self.rest = "";
            return Err(ImportError::CutShort);
        }
        self.rest = split_while(text, |c| !matches!(c, '(' | ')' | ';')).1;
        if follows_undecodable {
            // The `]` before this was probably half of a character.
            return Ok(Token::Ambiguous);
        }
        let passed = before(self.uncounted, text).bytes();
        count_work(passed.len());
        self.line += passed.filter(|&byte| byte == b'\n').count();
        self.uncounted = text;
        let word = split_while(before(text, self.rest), |c| !is_blank(c)).0;
        Ok(Token::Damage(self.line, word))
    }

    /// Reads up to the first `]` that no backslash escapes.
    fn value(&mut self, property: &'a str, inside: &'a str) -> Result<Token<'a>, ImportError> {
        let (mut escaped, mut undecodable, mut doubtful) = (false, false, false);
        // Whether the last character other than a backslash may have lost its second byte.
        let mut after_half = false;
        for (at, c) in inside.char_indices() {
            count_work(1);
            if c == ']' && (doubtful || !escaped) {
                self.rest = &inside[at + 1..];
                self.property = Some(property);
                self.follows_undecodable = undecodable;
                let value = Token::Value(property, &inside[..at]);
                return Ok(if doubtful { Token::Ambiguous } else { value });
            }
            escaped = c == '\\' && !escaped;
            doubtful = c == '\\' && after_half;
            undecodable |= c == UNDECODABLE;
            // Among undecodable bytes, some pairs happen to be valid UTF-8.
            after_half = doubtful || undecodable && !c.is_ascii();
        }
        self.rest = "";
        Err(ImportError::CutShort)
    }
}

/// A leading property's name, and what follows its `[`. Renju programs write `5A`.
pub(super) fn split_name(text: &str) -> Option<(&str, &str)> {
    let (letters, rest) = split_while(split_digits(text).1, |c| c.is_ascii_alphabetic());
    let inside = skip_blanks(rest).strip_prefix('[')?;
    let name = before(text, rest);
    (!letters.is_empty() && name.len() <= LONGEST_NAME).then_some((name, inside))
}

/// Old files spell `AB` as `AddBlack`, and people type `b` for `B`, and number their moves.
pub(super) fn identifier(name: &str) -> String {
    let (number, letters) = split_digits(name);
    let short = if letters.len() == 2 || !letters.contains(|c: char| c.is_ascii_uppercase()) {
        letters.to_ascii_uppercase()
    } else {
        letters.replace(|c: char| c.is_ascii_lowercase(), "")
    };
    if matches!(&*short, "B" | "W") {
        short
    } else {
        [number, &short].concat()
    }
}
