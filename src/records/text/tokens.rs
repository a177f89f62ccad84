//! The words of position text.

use super::{size, start};
use crate::{
    records::{
        Stated,
        notation::PASS,
        scan::{
            before, find, is_blank, is_line_end, letters, names_a_point, skip_blanks, skip_gap,
            split_digits, split_line, split_while, strip_word,
        },
    },
    rules::{Rule, Size, Stone},
};

#[derive(Clone, Copy)]
pub(super) enum Token<'a> {
    Point(&'a str),
    Pass,
    /// `2.`, `2)` or `2:`.
    Number(&'a str),
    /// A number with no full stop after it, so perhaps the tail of a point broken in two.
    BareNumber(&'a str),
    Colour {
        stone: Stone,
        has_colon: bool,
    },
    Tag {
        name: &'a str,
        value: &'a str,
    },
    Rule(Rule),
    Size(Size),
    SetUp(&'a str),
    /// `1-0`, or `*` for none.
    Score(Option<Stated>),
    /// `White resigns`, at the end of a line.
    Verdict(Stated, &'a str),
    /// `resigns`, in the place of a move.
    Resignation(&'a str),
    /// `Result: 1-0`, before the moves or after them.
    Result(Stated),
    Comment,
    /// A line of words with no move in it, or such words before a colon.
    Prose(&'a str),
    LineEnd,
    Unknown(&'a str),
}

pub(super) struct Tokens<'a> {
    rest: &'a str,
    at_line_start: bool,
    /// Until a game's first move. After that `9:` numbers a move.
    may_have_size: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            rest: text,
            at_line_start: true,
            may_have_size: true,
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let prose = self.at_line_start.then(|| prose(self.rest)).flatten();
        let size = || {
            start::split_size(skip_separators(self.rest))
                .map(|(size, rest)| (Token::Size(size), rest))
        };
        let token;
        (token, self.rest) = (self.may_have_size.then(size).flatten().or(prose))
            .or_else(|| next_token(self.rest))?;
        match token {
            Token::Rule(_) | Token::Tag { .. } | Token::Score(_) => self.may_have_size = true,
            Token::Point(_) | Token::Pass | Token::SetUp(_) | Token::Size(_) => {
                self.may_have_size = false
            }
            _ => {}
        }
        self.at_line_start = matches!(token, Token::LineEnd);
        Some(token)
    }
}

fn prose(text: &str) -> Option<(Token<'_>, &str)> {
    let mut words = split_line(text).0;
    // A rule or a set-up is no label, unless only words follow it.
    let start = find(words, |rest| {
        start::split_rule(rest).is_some() || start::split_set_up(rest).is_some()
    });
    let is_start = |start: &&str| names_a_point(start) || letters(start::split(start).1) == 0;
    if let Some(start) = start.filter(is_start) {
        words = before(words, start);
    }
    if names_a_point(words) {
        words = split_while(words, |c| c != ':').0;
    }
    let after = &text[words.len()..];
    if names_a_point(words) {
        return None;
    }
    if size::in_title(words).is_some() {
        return Some((Token::Prose(words), after));
    }
    // One letter is what remains of a damaged move.
    if letters(words) == 1 {
        return None;
    }
    let mut rest = text;
    while rest.len() > after.len() {
        let token;
        (token, rest) = next_token(rest)?;
        match token {
            Token::Unknown(_) if rest.len() >= after.len() => {
                return Some((Token::Prose(words), after));
            }
            Token::Tag { .. } => break,
            _ => {}
        }
    }
    None
}

fn next_token(text: &str) -> Option<(Token<'_>, &str)> {
    let text = skip_separators(text);
    let first = text.chars().next()?;
    if is_line_end(first) {
        return Some((Token::LineEnd, &text[1..]));
    }
    if let Some((rule, rest)) = start::split_rule(text) {
        return Some((Token::Rule(rule), rest));
    }
    if let Some((set_up, rest)) = start::split_set_up(text) {
        return Some((Token::SetUp(set_up), rest));
    }
    if let found @ Some(_) = result(text).or_else(|| pass(text)) {
        return found;
    }
    for stone in Stone::BOTH {
        if let Some(rest) = strip_word(text, stone.colour()) {
            let has_colon = skip_gap(rest).starts_with(':');
            return Some((Token::Colour { stone, has_colon }, rest));
        }
    }

    Some(
        tag(text)
            .or_else(|| comment(text))
            .unwrap_or_else(|| word(text)),
    )
}

fn result(text: &str) -> Option<(Token<'_>, &str)> {
    if let Some(rest) = text.strip_prefix('*') {
        return Some((Token::Score(None), rest));
    }
    let resigns = ["resigned", "resigns", "resign"]
        .into_iter()
        .find_map(|word| strip_word(text, word));
    if let Some(rest) = resigns.and_then(ends_the_line) {
        return Some((Token::Resignation(before(text, rest)), rest));
    }
    // `1-0 (White resigns)` is one result.
    let score = |text| {
        let (score, rest) = Stated::split_score(text)?;
        Some(
            verdict(skip_separators(rest))
                .filter(|it| it.0.winner() == score.winner())
                .unwrap_or((score, rest)),
        )
    };
    if let Some(rest) = strip_word(text, "result").map(skip_separators) {
        let (stated, rest) = score(rest).or(verdict(rest))?;
        return Some((Token::Result(stated), rest));
    }
    let score = score(text).map(|(stated, rest)| (Token::Score(Some(stated)), rest));
    score.or_else(|| {
        verdict(text).map(|(stated, rest)| (Token::Verdict(stated, before(text, rest)), rest))
    })
}

fn verdict(text: &str) -> Option<(Stated, &str)> {
    let (stated, rest) = Stated::split_words(text.strip_prefix(['(', '{']).unwrap_or(text))?;
    Some((stated, ends_the_line(rest)?))
}

/// What follows a result's closing punctuation. With more on its line, it would be a remark.
fn ends_the_line(rest: &str) -> Option<&str> {
    let rest = split_while(rest, |c| {
        matches!(c, ')' | '}' | '!') || is_separator(c) && !is_line_end(c)
    })
    .1;
    let is_last =
        rest.chars().next().is_none_or(is_line_end) || Stated::split_score(rest).is_some();
    is_last.then_some(rest)
}

/// In a link it runs into the next move, but it is not the start of a longer word.
fn pass(text: &str) -> Option<(Token<'_>, &str)> {
    let rest = strip_word(text, PASS)?;
    let is_whole = match rest.as_bytes() {
        [_, b'0'..=b'9', ..] => true,
        [next, ..] => !next.is_ascii_alphabetic() || strip_word(rest, PASS).is_some(),
        [] => true,
    };
    is_whole.then_some((Token::Pass, rest))
}

/// A point, a number, or anything else up to a separator.
fn word(text: &str) -> (Token<'_>, &str) {
    if let [b'a'..=b'z' | b'A'..=b'Z', ..] = text.as_bytes() {
        let (row, rest) = split_digits(skip_gap(&text[1..]));
        if !row.is_empty() {
            return (Token::Point(before(text, rest)), rest);
        }
    }
    let (digits, rest) = split_digits(text);
    let is_date = matches!(
        rest.as_bytes(),
        [b'.' | b':' | b'-', b'0'..=b'9', b'0'..=b'9', ..]
    );
    if digits.is_empty() || is_date {
        let (word, rest) = split_while(text, |c| !is_separator(c));
        (Token::Unknown(word), rest)
    } else if let [b'.' | b')' | b':', ..] = rest.as_bytes() {
        (Token::Number(digits), &rest[1..])
    } else {
        (Token::BareNumber(digits), rest)
    }
}

/// A leading `[Name "value"]`.
fn tag(text: &str) -> Option<(Token<'_>, &str)> {
    let (name, rest) = split_while(text.strip_prefix('[')?, |c| c.is_ascii_alphanumeric());
    let value = skip_blanks(rest).strip_prefix(is_quotation_mark)?;
    // A player's name may hold brackets, so only the next quotation mark can end the value.
    let (value, rest) = if skip_blanks(rest).starts_with('"') {
        split_while(value, |c| c != '"')
    } else {
        split_while(value, |c| !is_quotation_mark(c))
    };
    let rest = rest.strip_prefix(is_quotation_mark)?.strip_prefix(']')?;
    Some((Token::Tag { name, value }, rest))
}

fn comment(text: &str) -> Option<(Token<'_>, &str)> {
    let rest = match text.as_bytes() {
        [b'!' | b'?', ..] => &text[1..],
        [b'$', b'0'..=b'9', ..] => split_digits(&text[1..]).1,
        [b'/', b'/', b' ', ..] | [b'#', b' ', ..] => split_line(text).1,
        [b'{', ..] => split_while(&text[1..], |c| !matches!(c, '{' | '}'))
            .1
            .strip_prefix('}')?,
        [b'(', ..] => {
            // Moves in round brackets may be a variation, or may be White's.
            let (inside, rest) = split_while(&text[1..], |c| !matches!(c, '(' | ')'));
            rest.strip_prefix(')').filter(|_| !names_a_point(inside))?
        }
        _ => return None,
    };
    Some((Token::Comment, rest))
}

fn skip_separators(mut text: &str) -> &str {
    loop {
        text = split_while(text, |c| is_separator(c) && !is_line_end(c)).1;
        // A space and a comma, in moves copied out of a link.
        match strip_word(text, "%20").or(strip_word(text, "%2c")) {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}

fn is_separator(c: char) -> bool {
    is_blank(c)
        || is_quotation_mark(c)
        || matches!(
            c,
            ',' | '_'
                | ';'
                | '.'
                | ':'
                | '-'
                | '+'
                | '|'
                | '>'
                | '\''
                | '`'
                | '→'
                | '•'
                | '、'
                | '。'
                | '،'
        )
}

fn is_quotation_mark(c: char) -> bool {
    matches!(c, '"' | '“' | '”')
}
