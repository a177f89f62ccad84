//! A page's links to itself in the other languages.

use html_escape::encode_text;

use super::language::Language;
use crate::text::t;

/// For search engines. `site` is the address of the top of the site, with its slash.
pub fn alternates(all: &[Language], site: &str) -> String {
    let pages = all.iter().map(|it| (&*it.tag, &*it.folder));
    let link =
        |(tag, folder)| format!(r#"<link rel="alternate" hreflang="{tag}" href="{site}{folder}">"#);
    pages.chain([("x-default", "")]).map(link).collect()
}

/// The list in the footer and in the language sheet, which names each language in itself.
pub fn list(all: &[Language], here: &Language) -> String {
    let item = |to: &Language| {
        let current = if to.folder == here.folder {
            r#" aria-current="page""#
        } else {
            ""
        };
        let name = to.speak(|| t!(language_name));
        format!("<li>{}</li>", link(here, to, current, &name))
    };
    all.iter().map(item).collect()
}

/// Hidden, until `offer.js` shows the one that the browser prefers.
pub fn offers(all: &[Language], here: &Language) -> String {
    let others = all.iter().filter(|to| to.folder != here.folder);
    let offer = |to: &Language| link(here, to, " hidden", &to.speak(|| t!(language_offer)));
    others.map(offer).collect()
}

fn link(from: &Language, to: &Language, attributes: &str, words: &str) -> String {
    let (Language { tag, folder, .. }, root) = (to, from.root());
    let words = encode_text(words);
    format!(r#"<a href="{root}{folder}" hreflang="{tag}" lang="{tag}"{attributes}>{words}</a>"#)
}
