//! Taking text apart.

/// What a decoder leaves of bytes that were not in its encoding.
pub(super) const UNDECODABLE: char = char::REPLACEMENT_CHARACTER;

#[cfg(test)]
thread_local! {
    /// The bytes looked at so far, by which a test tells whether reading takes linear time.
    pub(super) static WORK: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

/// Whatever looks through a part of the record gives its length to this.
pub(super) fn count_work(_bytes: usize) {
    #[cfg(test)]
    WORK.set(WORK.get() + 1 + _bytes);
}

/// White space, and the invisible marks that editors and chat programs add.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            c,
            '\u{feff}' | '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}'
        )
}

pub(super) fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r')
}

pub(super) fn skip_blanks(text: &str) -> &str {
    split_while(text, is_blank).1
}

pub(super) fn trim(text: &str) -> &str {
    skip_blanks(text).trim_end_matches(is_blank)
}

/// The longest start of `text` whose characters all pass `test`, and the rest.
pub(super) fn split_while(text: &str, test: fn(char) -> bool) -> (&str, &str) {
    let rest = text.trim_start_matches(test);
    count_work(text.len() - rest.len());
    (before(text, rest), rest)
}

pub(super) fn split_digits(text: &str) -> (&str, &str) {
    split_while(text, |c| c.is_ascii_digit())
}

pub(super) fn split_line(text: &str) -> (&str, &str) {
    split_while(text, |c| !is_line_end(c))
}

/// What `text` holds before `rest`, with which it ends. Empty if `rest` is the longer.
pub(super) fn before<'a>(text: &'a str, rest: &str) -> &'a str {
    &text[..text.len().saturating_sub(rest.len())]
}

/// What follows a leading `word` in any case.
pub(super) fn strip_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then_some(rest)
}

/// `text` from the first position where it passes `test`.
pub(super) fn find(text: &str, test: fn(&str) -> bool) -> Option<&str> {
    let rests = text.char_indices().map(|(at, _)| &text[at..]);
    rests.inspect(|_| count_work(1)).find(|rest| test(rest))
}

/// `text` with ASCII for its full-width characters and its dashes.
pub(super) fn fold(text: &str) -> String {
    let fold = |c| match c {
        '\u{2010}'..='\u{2015}' | '−' => '-',
        _ => to_ascii(c),
    };
    count_work(text.len());
    text.chars().map(fold).collect()
}

/// The ASCII character that a full-width one or an Arabic digit stands for, else `typed` itself.
pub(crate) fn to_ascii(typed: char) -> char {
    let distance = match typed {
        '！'..='～' => '！' as u32 - '!' as u32,
        '\u{660}'..='\u{669}' => 0x660 - '0' as u32,
        '\u{6f0}'..='\u{6f9}' => 0x6f0 - '0' as u32,
        _ => 0,
    };
    char::from_u32(typed as u32 - distance).unwrap_or(typed)
}

/// How many letters `text` has. Past ASCII that is all but the blocks of punctuation and emoji.
pub(super) fn letters(text: &str) -> usize {
    let is_letter = |c: &char| matches!(*c, 'A'..='Z' | 'a'..='z' | 'À'..='\u{1fff}' | '\u{3040}'..='\u{fdff}' | UNDECODABLE);
    count_work(text.len());
    text.chars().filter(is_letter).count()
}

/// Whether anything in `text` looks like a move, even a mistyped one such as `ii9`.
pub(super) fn names_a_point(text: &str) -> bool {
    let mut word = 0;
    text.char_indices().any(|(at, c)| {
        count_work(1);
        word = if c.is_ascii_alphabetic() { word + 1 } else { 0 };
        let rest = &text[at + c.len_utf8()..];
        let digits = |row| split_digits(row).0.len();
        match (c, word) {
            ('a'..='o' | 'A'..='O', 1) => matches!(digits(skip_gap(rest)), 1 | 2),
            ('a'..='o' | 'A'..='O', 2) | ('p'..='t', 1) => matches!(digits(rest), 1 | 2),
            // In a title, `R1` is a round.
            ('P'..='T', 1) => digits(rest) == 2,
            _ => false,
        }
    })
}

/// Skips what people put between a column and its row.
pub(super) fn skip_gap(text: &str) -> &str {
    split_while(text, |c| matches!(c, ' ' | '\u{a0}' | '\u{3000}' | '-')).1
}
