//! `index.html` with its slots filled.

use std::{env, path::Path};

use anyhow::{Context, Result};
use base64::{Engine, prelude::BASE64_STANDARD};
use sha2::{Digest, Sha256};
use stylist::manager::{StyleManager, render_static};
use yew::LocalServerRenderer;

use super::{content, minify, read_text, template};
use crate::{
    components::{Root, RootProps},
    text::t,
};

const STYLE_SHEETS: [&str; 9] = [
    "tokens", "page", "layout", "board", "controls", "talk", "panels", "coach", "prose",
];

/// The template, and a value for each of its slots but the release.
pub struct Page {
    template: String,
    values: Vec<(&'static str, String)>,
}

impl Page {
    pub fn new(catalogue: &str) -> Result<Self> {
        Ok(Self {
            template: read_text("index.html")?,
            values: values(catalogue)?,
        })
    }

    /// The page, loading its code from the folder named `release`.
    pub fn html(&self, release: &str) -> Result<String> {
        let values = [&self.values[..], &[("release", release.to_owned())]].concat();
        template::fill(&self.template, &values).context("index.html is malformed")
    }
}

fn values(catalogue: &str) -> Result<Vec<(&'static str, String)>> {
    let (widget, widget_styles) = first_render()?;
    let sheets = STYLE_SHEETS
        .iter()
        .map(|name| read_text(format!("styles/{name}.css")));
    let styles = format!(
        "<style>{}</style>{widget_styles}",
        minify::styles(&sheets.collect::<Result<String>>()?)?
    );
    // Browsers hash a script after turning its line ends into LF.
    let start = minify::script(&read_text("assets/start.js")?.replace("\r\n", "\n"))?;
    let site_url = env::var("SITE_URL")
        .map_or_else(|_| ".".into(), |url| url.trim_end_matches('/').to_owned());

    let mut values = vec![
        ("styles", styles),
        ("widget", widget),
        ("start-hash", BASE64_STANDARD.encode(Sha256::digest(&start))),
        ("start", start),
    ];
    for name in content::SECTIONS {
        values.push((name, content::section(Path::new("content"), name)?));
    }
    let plain = [
        ("site-url", site_url),
        ("messages", catalogue.to_owned()),
        ("language", t!(language)),
        ("title", t!(page_title)),
        ("description", t!(page_description)),
        ("preview", t!(page_preview)),
        ("picture", t!(page_picture)),
        ("name", t!(page_name)),
        ("tagline", t!(page_tagline)),
        ("promise", t!(page_promise)),
        ("footer", t!(page_footer)),
        ("no-script", t!(page_no_script)),
        ("no-wasm", t!(page_no_wasm)),
        ("no-program", t!(page_no_program)),
    ];
    values.extend(plain.map(|(slot, text)| {
        (
            slot,
            html_escape::encode_double_quoted_attribute(&text).into(),
        )
    }));
    Ok(values)
}

/// The widget's HTML and its components' `<style>` elements.
fn first_render() -> Result<(String, String)> {
    let (writer, reader) = render_static();
    // The browser numbers its classes afresh; another prefix keeps the two sets apart.
    let styles = StyleManager::builder()
        .prefix("first".into())
        .writer(writer)
        .build();
    let styles = styles.map_err(|error| anyhow::anyhow!("{error}"))?;
    let widget = futures::executor::block_on(
        LocalServerRenderer::<Root>::with_props(RootProps { styles }).render(),
    );
    let mut markup = String::new();
    reader.read_style_data().write_static_markup(&mut markup)?;
    Ok((widget, markup))
}
