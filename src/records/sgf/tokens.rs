//! SGF's brackets and property values. Damage is stepped over, so that later games can be found.

use super::own::TAG;
use crate::{
    records::{
        ImportError,
        scan::{UNDECODABLE, before, count_work, is_blank, skip_blanks, split_digits, split_while},
    },
    rules::Stone,
};

#[derive(Clone, Copy)]
pub(super) enum Token<'a> {
    Open,
    Close,
    Node,
    Value(Property, &'a str),
    /// The line, and the word at which reading failed.
    Damage(usize, &'a str),
    /// A value whose end depends on the file's encoding.
    Ambiguous,
}

#[derive(Clone, Copy)]
pub(super) enum Property {
    GameType,
    Size,
    Rule,
    Move(Stone),
    /// With no stone, it clears points.
    SetUp(Option<Stone>),
    Turn,
    Comment,
    Name(Stone),
    Tag,
    Other,
}

impl Property {
    /// Old files spell `AB` as `AddBlack`, and people type `b` for `B`.
    fn named(name: &str) -> Self {
        let mut short: Vec<u8> = name.bytes().filter(u8::is_ascii_uppercase).collect();
        if short.is_empty() || name.len() == 2 {
            short = name.as_bytes().to_ascii_uppercase();
        }
        match &short[..] {
            b"GM" => Self::GameType,
            b"SZ" => Self::Size,
            b"B" => Self::Move(Stone::Black),
            b"W" => Self::Move(Stone::White),
            b"RU" => Self::Rule,
            b"AB" => Self::SetUp(Some(Stone::Black)),
            b"AW" => Self::SetUp(Some(Stone::White)),
            b"AE" => Self::SetUp(None),
            b"PL" => Self::Turn,
            b"C" | b"GC" | b"N" => Self::Comment,
            b"PB" => Self::Name(Stone::Black),
            b"PW" => Self::Name(Stone::White),
            _ if name == TAG => Self::Tag,
            _ => Self::Other,
        }
    }
}

#[derive(Clone)]
pub(super) struct Tokens<'a> {
    pub rest: &'a str,
    /// The property that a further value would belong to.
    property: Option<Property>,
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
            return self.value(Property::named(name), inside);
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
    fn value(&mut self, property: Property, inside: &'a str) -> Result<Token<'a>, ImportError> {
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
    let (name, rest) = split_while(split_digits(text).1, |c| c.is_ascii_alphabetic());
    let inside = skip_blanks(rest).strip_prefix('[')?;
    (!name.is_empty()).then_some((name, inside))
}
