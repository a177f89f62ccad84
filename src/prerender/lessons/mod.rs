//! Compiles `content/lessons/`. `docs/content.md` describes a lesson's file.

#[cfg(test)]
mod claims;
mod part;
#[cfg(test)]
mod proofs;

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use super::{
    file::read_text,
    language::{ENGLISH, Language},
};
use crate::coach::{
    Topic,
    lesson::{Lesson, Part},
};

const FEWEST_PARTS: usize = 3;

pub fn all(language: &Language) -> Result<Vec<Lesson>> {
    let folder = language.is_translation().then(|| language.content());
    (Topic::all().map(|topic| lesson(topic, folder.as_deref()))).collect()
}

/// In the words of the translation in `folder`, if one is given.
fn lesson(topic: Topic, folder: Option<&Path>) -> Result<Lesson> {
    let path = |folder: &Path| folder.join(format!("lessons/{}.md", topic.name()));
    let malformed = |path: &Path| format!("{} is malformed", path.display());
    let english = path(Path::new(ENGLISH));
    let mut drafts = read(&read_text(&english)?).with_context(|| malformed(&english))?;
    let own = folder.map_or(english, path);
    if folder.is_some() {
        let words = read(&read_text(&own)?).and_then(|words| translate(&drafts, words));
        drafts = words.with_context(|| malformed(&own))?;
    }
    let parts = compile(drafts).with_context(|| malformed(&own))?;
    Ok(Lesson {
        topic,
        parts: parts.into_iter().map(Into::into).collect(),
    })
}

/// A part as its file has it.
struct Draft {
    line: usize,
    kind: String,
    task: String,
    block: String,
}

fn compile(drafts: Vec<Draft>) -> Result<Vec<Part>> {
    let part = |it: Draft| {
        part::read(&it.kind, it.task, &it.block).with_context(|| format!("line {}", it.line))
    };
    drafts.into_iter().map(part).collect()
}

/// A translation has only the words, so that its positions are those that were proven.
fn translate(english: &[Draft], mut drafts: Vec<Draft>) -> Result<Vec<Draft>> {
    let count = english.len();
    ensure!(drafts.len() == count, "the English has {count} parts");
    for (english, draft) in english.iter().zip(&mut drafts) {
        draft.kind.clone_from(&english.kind);
        draft.block = part::reworded(&english.block, &draft.block)
            .with_context(|| format!("line {}", draft.line))?;
    }
    Ok(drafts)
}

fn read(markdown: &str) -> Result<Vec<Draft>> {
    let markdown = markdown.trim_start_matches('\u{feff}');
    let events = Parser::new_ext(markdown, Options::ENABLE_SMART_PUNCTUATION);
    let (mut parts, mut text, mut paragraph, mut kind) = (Vec::new(), String::new(), None, None);
    for (event, span) in events.into_offset_iter() {
        let line = markdown[..span.start].matches('\n').count() + 1;
        match event {
            Event::Text(words) => text += &words,
            Event::SoftBreak => text.push(' '),
            Event::Start(Tag::Paragraph) if paragraph.is_none() => {}
            Event::End(TagEnd::Paragraph) => paragraph = Some(std::mem::take(&mut text)),
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(name))) => {
                kind = Some(name.into_string())
            }
            Event::End(TagEnd::CodeBlock) => parts.push(Draft {
                line,
                kind: kind.take().unwrap_or_default(),
                task: (paragraph.take())
                    .with_context(|| format!("line {line}: a position needs a paragraph"))?,
                block: std::mem::take(&mut text),
            }),
            _ => bail!("line {line}: a part is one plain paragraph and one position"),
        }
    }
    ensure!(paragraph.is_none(), "the last paragraph has no position");
    ensure!(
        parts.len() >= FEWEST_PARTS,
        "a lesson needs {FEWEST_PARTS} positions"
    );
    Ok(parts)
}

#[cfg(test)]
mod tests {
    use super::*;

    const PART: &str = "Make\nfive.\n\n```win\nblack: D8 E8 F8 G8\nline: H8\nhint: It's near.\n\
                        right H8 C8: Yes.\nother: No.\n```\n\n";

    fn compile(markdown: &str) -> Result<Vec<Part>> {
        super::compile(read(markdown)?)
    }

    #[test]
    fn a_translation_takes_its_positions_from_the_english() {
        let words =
            "五を作ろう。\n\n```win\nhint: 近い。\nright H8 C8: はい。\nother: いいえ。\n```\n\n";
        let english = PART.repeat(3);
        let translated =
            |words: String| super::compile(translate(&read(&english)?, read(&words)?)?);
        let (part, original) = (
            &translated(words.repeat(3)).unwrap()[0],
            &compile(&english).unwrap()[0],
        );
        assert_eq!(part.challenge.position, original.challenge.position);
        assert_eq!(
            [&part.task, &part.remarks[0].text],
            ["五を作ろう。", "はい。"]
        );
        for (bad, cause) in [
            (words.repeat(4), "the English has 3 parts"),
            (
                words.replace(" C8", "").repeat(3),
                "`right H8 C8` is missing",
            ),
            (
                words.replace("hint:", "black: A1\nhint:").repeat(3),
                "`black` does not belong",
            ),
        ] {
            let message = format!("{:#}", translated(bad).unwrap_err());
            assert!(message.contains(cause), "{message}");
        }
    }

    #[test]
    fn a_file_saved_on_windows_reads_the_same() {
        let parts = compile(&PART.repeat(3)).unwrap();
        assert_eq!(parts[2].task, "Make five.");
        assert_eq!(parts[2].hint, "It’s near.");
        let windows = format!("\u{feff}{}", PART.repeat(3).replace('\n', "\r\n"));
        assert_eq!(compile(&windows).unwrap(), parts);
    }

    #[test]
    fn mistakes_are_named() {
        for (good, bad, cause) in [
            ("Make\nfive.", "", "needs a paragraph"),
            ("Make", "*Make*", "line 1: a part is one plain"),
            ("```win", "```wine", "line 4: a position is `win`"),
            ("D8", "Z8", "Z8: columns run"),
            ("D8", "E8", "E8 is used twice"),
            ("line: H8", "line: A1", "does not win"),
            ("H8 C8", "C8", "must start with a right move"),
            ("H8 C8", "H8 D8", "D8 cannot be played"),
            ("line:", "band: D8 E8 H9\nline:", "not one side's line"),
            ("other: No.", "", "`other` is missing"),
            ("other:", "hint:", "`hint` is given twice"),
            ("other: No.", "other: No.\nred: A1", "`red` does not belong"),
        ] {
            let message = format!(
                "{:#}",
                compile(&PART.replace(good, bad).repeat(3)).unwrap_err()
            );
            assert!(message.contains(cause), "{bad:?} gave {message:?}");
        }
        assert!(compile(PART).is_err() && compile(&(PART.repeat(3) + "More.")).is_err());
    }
}
