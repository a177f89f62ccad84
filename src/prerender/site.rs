//! The files of the site and where they go.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

use super::{bindings::bind, page};

/// Copied from `assets/` to the site's top level, where their addresses stay the same.
const FIXED_ASSETS: [&str; 1] = ["icon.svg"];

pub struct File {
    pub path: String,
    pub bytes: Vec<u8>,
}

pub fn write(wasm: &Path, out: &Path) -> Result<()> {
    let draft = File {
        path: "index.html".into(),
        bytes: page::render("")?.into(),
    };
    let mut fixed = FIXED_ASSETS
        .iter()
        .map(|name| copy("assets", name))
        .collect::<Result<Vec<_>>>()?;
    let mut code = Vec::from(bind(wasm, "app", &["-Oz"])?);

    // All code lives in a folder named after the whole site's content, so a page can never
    // meet code from another release.
    let release = fingerprint(code.iter().chain(&fixed).chain([&draft]));
    for file in &mut code {
        file.path = format!("{release}/{}", file.path);
    }
    fixed.push(File {
        bytes: page::render(&release)?.into(),
        ..draft
    });

    fs::create_dir_all(out.join(&release))?;
    for file in code.iter().chain(&fixed) {
        fs::write(out.join(&file.path), &file.bytes)
            .with_context(|| format!("cannot write {}", file.path))?;
    }
    Ok(())
}

fn copy(folder: &str, name: &str) -> Result<File> {
    let bytes = fs::read(Path::new(folder).join(name))
        .with_context(|| format!("cannot read {folder}/{name}"))?;
    Ok(File {
        path: name.into(),
        bytes,
    })
}

fn fingerprint<'a>(files: impl Iterator<Item = &'a File>) -> String {
    let digest = files
        .fold(Sha256::new(), |digest, file| {
            digest.chain_update(&file.bytes)
        })
        .finalize();
    format!("{digest:x}")[..12].into()
}
