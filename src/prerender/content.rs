//! Markdown to HTML, strictly: a mistake fails the build and never reaches the page.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd, html};

use super::{diagram::Diagram, file::read_text};

/// Each is a file in `content/`, a slot in `index.html` and an anchor on the page.
pub const SECTIONS: [&str; 6] = [
    "card",
    "introduction",
    "how-to-play",
    "rules",
    "tips",
    "faq",
];

pub fn section(folder: &Path, name: &str) -> Result<String> {
    let path = folder.join(name).with_extension("md");
    compile(&read_text(&path)?).with_context(|| format!("{} is malformed", path.display()))
}

fn compile(markdown: &str) -> Result<String> {
    let markdown = markdown.trim_start_matches('\u{feff}');
    let options = Options::ENABLE_SMART_PUNCTUATION
        | Options::ENABLE_TABLES
        | Options::ENABLE_HEADING_ATTRIBUTES;
    let mut source = Parser::new_ext(markdown, options).into_offset_iter();
    let mut events = Vec::new();
    while let Some((event, span)) = source.next() {
        let line = markdown[..span.start].matches('\n').count() + 1;
        events.push(
            translate(
                event,
                &markdown[span],
                &mut source.by_ref().map(|(event, _)| event),
            )
            .with_context(|| format!("line {line}"))?,
        );
    }
    ensure!(
        matches!(
            events.first(),
            Some(Event::Start(Tag::Heading {
                level: HeadingLevel::H2,
                ..
            }))
        ),
        "it must begin with a `## ` heading"
    );
    ensure!(
        events.last() != Some(&Event::End(TagEnd::Heading(HeadingLevel::H2))),
        "its heading has no text under it"
    );
    let mut page = String::new();
    html::push_html(&mut page, events.into_iter());
    Ok(page)
}

/// Checks one event. A diagram takes the rest of its block from `following`.
fn translate<'a>(
    event: Event<'a>,
    text: &str,
    following: &mut impl Iterator<Item = Event<'a>>,
) -> Result<Event<'a>> {
    Ok(match event {
        Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))) if &*kind == "board" => {
            ensure!(
                text.trim_end().ends_with("```"),
                "the board block is never closed"
            );
            let block: String = following
                .map_while(|event| match event {
                    Event::Text(text) => Some(text.into_string()),
                    _ => None,
                })
                .collect();
            Event::Html(block.parse::<Diagram>()?.html().into())
        }
        Event::Start(Tag::CodeBlock(_)) => bail!("the only code block allowed is ```board"),
        Event::Start(Tag::Heading {
            level: HeadingLevel::H1,
            ..
        }) => bail!("only the page's title is a `# ` heading"),
        Event::Start(Tag::Image { .. }) => {
            bail!("images are not supported; use a ```board diagram")
        }
        // As between full-width punctuation and a letter, where Markdown sees no emphasis.
        Event::Text(words) if words.contains('*') => bail!("a * opens or closes nothing"),
        Event::Html(_) | Event::InlineHtml(_) => bail!("HTML is not allowed: {}", text.trim()),
        Event::Start(Tag::Link { dest_url, .. }) if !leads_somewhere(&dest_url) => {
            bail!("the link {dest_url} leads nowhere")
        }
        // The prose has no code; backticks mean a key.
        Event::Code(key) => {
            Event::InlineHtml(format!("<kbd>{}</kbd>", html_escape::encode_text(&key)).into())
        }
        other => other,
    })
}

fn leads_somewhere(url: &str) -> bool {
    url.starts_with("https://")
        || url
            .strip_prefix('#')
            .is_some_and(|anchor| SECTIONS.contains(&anchor))
}

#[cfg(test)]
mod tests {
    use super::*;

    const GOOD: &str =
        "## Title\n\nPress `<`.\n\n```board\nblack: D8 E8\ncaption: A & B\n```\n\nAfter.\n";

    #[test]
    fn keys_and_diagrams_become_html() {
        let html = compile(GOOD).unwrap();
        for part in [
            "<h2>Title</h2>",
            "<kbd>&lt;</kbd>",
            "aria-label=\"Black on D8 and E8.\"",
            "A &amp; B",
            "<p>After.</p>",
        ] {
            assert!(html.contains(part), "{part} is not in {html}");
        }
    }

    #[test]
    fn a_file_saved_on_windows_reads_the_same() {
        let windows = format!("\u{feff}{}", GOOD.replace('\n', "\r\n"));
        assert_eq!(compile(&windows).unwrap(), compile(GOOD).unwrap());
    }

    #[test]
    fn mistakes_are_named() {
        for (markdown, cause) in [
            ("", "must begin with"),
            ("Text", "must begin with"),
            ("## T\n", "no text"),
            ("## T\n\n<script></script>", "line 3: HTML is not allowed"),
            ("## T\n\n按**「提示」**键", "opens or closes nothing"),
            ("## T\n\n[a](#nowhere)", "leads nowhere"),
            ("## T\n\n```borad\n```", "only code block"),
            ("## T\n\n```board\nblack: A1\ncaption: c", "never closed"),
            ("## T\n\n```board\nblack: A1\n```", "needs a caption"),
            ("## T\n\n```board\ncaption: c\n```", "needs a stone"),
            (
                "## T\n\n```board\nblack: Z1\ncaption: c\n```",
                "Z1: columns run",
            ),
            (
                "## T\n\n```board\nblack: A1\nwhite: A1\ncaption: c\n```",
                "A1 is used twice",
            ),
            ("## T\n\n```board\nred: A1\n```", "unknown field"),
        ] {
            let message = format!("{:#}", compile(markdown).unwrap_err());
            assert!(message.contains(cause), "{markdown:?} gave {message:?}");
        }
    }

    #[test]
    fn a_missing_file_is_named() {
        let message = section(Path::new("content"), "absent")
            .unwrap_err()
            .to_string();
        assert!(message.contains("absent.md"), "{message}");
    }
}
