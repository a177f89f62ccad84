//! Every word that a player reads or hears, from `content/messages.ftl`. `docs/content.md` says
//! how to write a message.

#[cfg(feature = "prerender")]
mod fluent;
mod link;
mod pattern;
mod renaming;
#[cfg(all(test, feature = "prerender"))]
mod tests;

// Only the prerender holds every part that speaks.
#[cfg_attr(feature = "prerender", deny(dead_code))]
#[cfg_attr(not(feature = "prerender"), allow(dead_code))]
#[allow(non_camel_case_types)]
pub(crate) mod messages {
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

use std::{cell::RefCell, fmt::Display, mem};

pub(crate) use link::Linked;
pub(crate) use renaming::{push_renamed, say_x_and_o};

/// The page is handed its language, so that one module serves all of them.
const BUILT_IN: &str = if cfg!(all(target_arch = "wasm32", feature = "app")) {
    ""
} else {
    include_str!(concat!(env!("OUT_DIR"), "/english.txt"))
};

thread_local! {
    /// The language's plurals, then its messages.
    static CATALOGUE: RefCell<Vec<String>> = RefCell::new(lines(BUILT_IN));
}

/// A message with its arguments: `t!(took_back, points = list, status)` for `took-back`.
macro_rules! t {
    ($($message:tt)*) => { $crate::text::message!($($message)*).fill($crate::text::plain) };
}

/// The same, with its links.
macro_rules! linked {
    ($($message:tt)*) => { $crate::text::message!($($message)*).fill($crate::text::format) };
}

macro_rules! message {
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::messages::$id { $($name: &$crate::text::message!(@ $name $($value)?)),* }
    };
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}

/// `sentences!(played, result)`, where each is a `String` or an `Option` of one.
macro_rules! some_sentences {
    ($($part:expr),+ $(,)?) => { $crate::text::sentences_among(&[$(Option::from($part)),+]) };
}
pub(crate) use {linked, message, some_sentences as sentences, t};

/// An argument that a message selects on, and never shows as it is.
pub(crate) trait Keyword {
    fn keyword(&self) -> &'static str;
}

impl Keyword for &'static str {
    fn keyword(&self) -> &'static str {
        self
    }
}

impl Keyword for bool {
    fn keyword(&self) -> &'static str {
        if *self { "yes" } else { "no" }
    }
}

/// An argument that chooses a plural.
pub(crate) trait Count: Display {}

impl Count for u8 {}
impl Count for usize {}

/// Makes a compiled catalogue this thread's language.
#[cfg(any(feature = "app", feature = "prerender"))]
pub(crate) fn install(compiled: &str) {
    CATALOGUE.set(lines(compiled));
}

/// Compiles a Fluent file, once it is found to have the messages and arguments of the English one.
#[cfg(feature = "prerender")]
pub(crate) fn compile(source: &str) -> anyhow::Result<String> {
    let english = fluent::Source::parse(include_str!("../../content/messages.ftl"))?;
    fluent::Source::parse(source)?.compile(&english.signatures()?)
}

/// A compiled catalogue, with an empty line for each message that the widget cannot use.
#[cfg(feature = "prerender")]
pub(crate) fn for_the_widget(compiled: &str) -> String {
    let mut lines = lines(compiled);
    messages::PAGE_LINES
        .iter()
        .for_each(|&line| lines[line].clear());
    lines.join("\n")
}

/// Each message of a Fluent file by its name, compiled, and so with its phrases written out.
#[cfg(feature = "prerender")]
pub(crate) fn by_name(source: &str) -> anyhow::Result<Vec<(String, String)>> {
    let source = fluent::Source::parse(source)?;
    let signatures = source.signatures()?;
    let messages = lines(&source.compile(&signatures)?).into_iter().skip(1);
    let names = signatures.into_iter().map(|signature| signature.id);
    Ok(names.zip(messages).collect())
}

/// Sentences one after another.
pub(crate) fn sentences(parts: impl IntoIterator<Item = String>) -> String {
    join(parts, |first, next| t!(join_sentences, first, next))
}

pub(crate) fn sentences_among(parts: &[Option<String>]) -> String {
    sentences(parts.iter().flatten().cloned())
}

/// "A1, B2, C3"
pub(crate) fn commas(parts: impl IntoIterator<Item = String>) -> String {
    join(parts, |first, next| t!(join_comma, first, next))
}

/// "H8, black, last move"
pub(crate) fn clauses(parts: impl IntoIterator<Item = String>) -> String {
    join(parts, |first, next| t!(join_clauses, first, next))
}

/// "A1, B2 and C3"
pub(crate) fn all_of(items: &[impl Display]) -> String {
    list(items, |first, next| t!(join_and, first, next))
}

/// "A1, B2 or C3"
pub(crate) fn any_of(items: &[impl Display]) -> String {
    list(items, |first, next| t!(join_or, first, next))
}

/// Empty parts are left out.
pub(crate) fn join(parts: impl IntoIterator<Item = String>, pair: Pair) -> String {
    let mut text = String::new();
    for part in parts {
        append(&mut text, part, pair);
    }
    text
}

type Pair = fn(String, String) -> String;

fn append(text: &mut String, next: String, pair: Pair) {
    if text.is_empty() {
        *text = next;
    } else if !next.is_empty() {
        *text = pair(mem::take(text), next);
    }
}

fn list(items: &[impl Display], last_pair: Pair) -> String {
    match items {
        [] => String::new(),
        [only] => only.to_string(),
        [most @ .., last] => last_pair(
            commas(most.iter().map(ToString::to_string)),
            last.to_string(),
        ),
    }
}

/// Fills the message on a line of the catalogue.
type Format<T> = fn(usize, &[&dyn Display]) -> T;

pub(crate) fn plain(line: usize, arguments: &[&dyn Display]) -> String {
    format(line, arguments).text
}

pub(crate) fn format(line: usize, arguments: &[&dyn Display]) -> Linked {
    let mut text = Linked::default();
    CATALOGUE.with_borrow(|lines| {
        if let (Some(plurals), Some(message)) = (lines.first(), lines.get(line)) {
            pattern::fill(&mut text, message, arguments, plurals);
        }
    });
    text
}

fn lines(compiled: &str) -> Vec<String> {
    compiled.split('\n').map(String::from).collect()
}
