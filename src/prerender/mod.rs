//! Turns `index.html`, `content/`, `styles/`, `assets/` and the compiled WebAssembly into the site.

mod bindings;
mod content;
mod diagram;
mod file;
mod language;
mod lessons;
mod minify;
mod page;
mod picker;
mod site;
mod stale;
mod template;

use std::{env, path::Path};

use anyhow::{Context, Result, bail};

use self::language::Language;

const USAGE: &str = "usage: prerender WASM_FOLDER OUT_FOLDER, or prerender --translated TAG";

/// From the project's root.
pub fn run() -> Result<()> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [first, second] = &arguments[..] else {
        bail!(USAGE);
    };
    let languages = Language::all()?;
    let mut translations = languages.iter().filter(|it| it.is_translation());
    if first == "--translated" {
        let named = translations.find(|it| *second == *it.tag);
        return stale::record(named.context("content/ has no translation with that tag")?);
    }
    for language in translations {
        for name in stale::changed(language)? {
            let tag = &language.tag;
            eprintln!("warning: the English of {name} has changed since {tag} translated it");
        }
    }
    site::write(Path::new(first), Path::new(second), &languages)
}
