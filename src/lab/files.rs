//! Reading and writing, with errors that name the file.

use std::{
    fs::{self, File},
    path::Path,
    sync::Arc,
};

use anyhow::{Context, Result};

use crate::engine::training::Network;

pub fn read_text(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn read_network(path: &Path) -> Result<Arc<Network>> {
    read_weights(path, Network::read).map(Arc::new)
}

pub fn read_weights<T>(path: &Path, parse: fn(&[u8]) -> Option<T>) -> Result<T> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    parse(&bytes).with_context(|| format!("{} is not a weights file", path.display()))
}

pub fn append_to(path: &Path) -> Result<File> {
    let opened = File::options()
        .read(true)
        .append(true)
        .create(true)
        .open(path);
    opened.with_context(|| format!("cannot open {}", path.display()))
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}
