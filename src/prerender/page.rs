//! `index.html` with its slots filled.

use std::env;

use anyhow::{Context, Result};
use html_escape::encode_double_quoted_attribute;
use yew::LocalServerRenderer;

use super::{
    content,
    file::{File, integrity, read_text},
    language::Language,
    minify, picker, template,
};
use crate::{
    components::{App, style_sheet},
    text::{self, t},
};

const STYLE_SHEETS: [&str; 4] = ["tokens", "page", "layout", "prose"];

/// The template, and a value for each of its slots but the release.
pub struct Page {
    path: String,
    template: String,
    values: Vec<(&'static str, String)>,
}

impl Page {
    pub fn new(language: &Language, all: &[Language]) -> Result<Self> {
        let mut values = vec![
            ("languages", picker::list(all, language)),
            ("offers", picker::offers(all, language)),
            ("alternates", picker::alternates(all, &site(language))),
        ];
        values.extend(language.speak(|| own_values(language))?);
        Ok(Self {
            path: format!("{}index.html", language.folder),
            template: read_text("index.html")?,
            values,
        })
    }

    /// The page, loading its code from the folder named `release`.
    pub fn file(&self, release: &str) -> Result<File> {
        let values = [&self.values[..], &[("release", release.to_owned())]].concat();
        let html = template::fill(&self.template, &values).context("index.html is malformed")?;
        Ok(File {
            path: self.path.clone(),
            bytes: html.into(),
        })
    }
}

/// The address of the top of the site, with its slash, for use in an attribute.
fn site(language: &Language) -> String {
    let absolute = env::var("SITE_URL").map(|url| format!("{}/", url.trim_end_matches('/')));
    encode_double_quoted_attribute(absolute.as_deref().unwrap_or(language.root())).into()
}

/// An inline script, and its hash for the Content Security Policy.
fn script(name: &str) -> Result<[String; 2]> {
    // Browsers hash a script after turning its line ends into LF.
    let script = minify::script(&read_text(format!("assets/{name}"))?.replace("\r\n", "\n"))?;
    let hash = integrity(script.as_bytes());
    Ok([script, hash])
}

fn own_values(language: &Language) -> Result<Vec<(&'static str, String)>> {
    let widget = futures::executor::block_on(LocalServerRenderer::<App>::new().render());
    let sheets = STYLE_SHEETS.map(|name| read_text(format!("styles/{name}.css")));
    let sheets = sheets.into_iter().collect::<Result<String>>()?;
    let styles = format!(
        "<style>{}</style><style>{}</style>",
        minify::styles(&sheets)?,
        minify::styles(&style_sheet())?
    );
    let ([start, start_hash], [offer, offer_hash]) = (script("start.js")?, script("offer.js")?);
    let mut values = vec![
        ("styles", styles),
        ("widget", widget),
        ("site", site(language)),
        ("offer-hash", offer_hash),
        ("offer", offer),
        ("start-hash", start_hash),
        ("start", start),
    ];
    for name in content::SECTIONS {
        values.push((name, content::section(&language.content(), name)?));
    }
    let translated = language.is_translation().then(|| t!(page_translated));
    let plain = [
        ("root", language.root().into()),
        ("folder", language.folder.clone()),
        ("messages", text::for_the_widget(&language.catalogue)),
        ("language-choice", t!(language_choice)),
        ("translated", translated.unwrap_or_default()),
        ("language", t!(language)),
        ("title", t!(page_title)),
        ("description", t!(page_description)),
        ("preview", t!(page_preview)),
        ("picture", t!(page_picture)),
        ("name", t!(site_name)),
        ("promise", t!(site_promise)),
        ("footer", t!(page_footer)),
        ("no-script", t!(page_no_script)),
        ("no-wasm", t!(page_no_wasm)),
        ("no-program", t!(page_no_program)),
        ("slow", t!(page_slow)),
        ("load-again", t!(page_load_again)),
        ("crashed", t!(page_crashed)),
        ("reopen", t!(page_reopen)),
    ];
    values.extend(plain.map(|(slot, text)| (slot, encode_double_quoted_attribute(&text).into())));
    Ok(values)
}
