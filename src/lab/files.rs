//! Reading and writing, with errors that name the file.

use std::{
    fs::{self, File},
    path::Path,
    sync::Arc,
};

use anyhow::{Context, Result};

use crate::engine::training::Weights;

pub fn read_text(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn read_weights(path: &Path) -> Result<Arc<Weights>> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let file = bytes[..].try_into().ok();
    file.map(Weights::read)
        .with_context(|| format!("{} is not a weights file", path.display()))
}

pub fn weights_or_built_in(path: Option<&Path>) -> Result<Arc<Weights>> {
    path.map_or_else(|| Ok(Weights::built_in()), read_weights)
}

pub fn append_to(path: &Path) -> Result<File> {
    let opened = File::options().append(true).create(true).open(path);
    opened.with_context(|| format!("cannot open {}", path.display()))
}

/// Renaming is atomic, so an interruption leaves the file whole or as it was.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let mut draft = path.as_os_str().to_owned();
    draft.push(".draft");
    let written = fs::write(&draft, bytes).and_then(|()| fs::rename(draft, path));
    written.with_context(|| format!("cannot write {}", path.display()))
}
