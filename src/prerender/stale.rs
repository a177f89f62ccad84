//! Which English has changed since a translation was made. Each keeps, in one file, a fingerprint
//! of every English message and Markdown file as it then was.

use std::{fs, path::Path};

use anyhow::{Context, Result};

use super::{
    content::SECTIONS,
    file::{fingerprint, read_text},
    language::{ENGLISH, Language},
};
use crate::{
    coach::Topic,
    text::{self, Keyword},
};

const RECORD: &str = "english.sum";

/// The names of those that differ from what `language` has recorded.
pub fn changed(language: &Language) -> Result<Vec<String>> {
    let record = read_text(language.content().join(RECORD))
        .with_context(|| format!("run `scripts/translated {}` to write it", language.tag))?;
    let mut now = fingerprints()?;
    now.retain(|entry| !record.lines().any(|known| known == line(entry)));
    Ok(now.into_iter().map(|(name, _)| name).collect())
}

/// Notes that `language` says what the English now says.
pub fn record(language: &Language) -> Result<()> {
    let lines: String = fingerprints()?.iter().map(|it| line(it) + "\n").collect();
    Ok(fs::write(language.content().join(RECORD), lines)?)
}

fn line((name, fingerprint): &(String, String)) -> String {
    format!("{} {name}", &fingerprint[..6])
}

fn fingerprints() -> Result<Vec<(String, String)>> {
    let read = |name: &str| read_text(Path::new(ENGLISH).join(name));
    let mut texts = text::by_name(&read("messages.ftl")?)?;
    let lessons = Topic::all().map(|topic| format!("lessons/{}.md", topic.keyword()));
    let sections = SECTIONS.iter().map(|name| format!("{name}.md"));
    for name in sections.chain(lessons) {
        let text = read(&name)?;
        texts.push((name, text));
    }
    // Line ends and wrapping change nothing that a player reads.
    let hash = |text: &str| fingerprint(text.split_whitespace().map(str::as_bytes));
    Ok((texts.into_iter().map(|(name, text)| (name, hash(&text)))).collect())
}
