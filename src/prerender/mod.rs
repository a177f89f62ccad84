//! Turns `index.html`, `content/`, `styles/`, `assets/` and the compiled WebAssembly into the site.

mod bindings;
mod content;
mod diagram;
mod language;
mod lessons;
mod minify;
mod page;
mod picker;
mod site;
mod stale;
mod template;

use std::{env, fs, path::Path};

use anyhow::{Context, Result, bail};
use base64::{Engine, prelude::BASE64_STANDARD};
use sha2::{Digest, Sha256};

use self::language::Language;

/// One file of the site.
struct File {
    path: String,
    bytes: Vec<u8>,
}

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

fn read_text(path: impl AsRef<Path>) -> Result<String> {
    let path = path.as_ref();
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

fn fingerprint<'a>(contents: impl Iterator<Item = &'a [u8]>) -> String {
    let digest = contents
        .fold(Sha256::new(), Sha256::chain_update)
        .finalize();
    format!("{digest:x}")[..12].into()
}

/// The hash by which a browser checks a script or a download.
fn integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}
