use std::{fs, path::Path};

use anyhow::{Context, Result};
use base64::{Engine, prelude::BASE64_STANDARD};
use sha2::{Digest, Sha256};

/// One file of the site.
pub struct File {
    pub path: String,
    pub bytes: Vec<u8>,
}

pub fn read_text(path: impl AsRef<Path>) -> Result<String> {
    let path = path.as_ref();
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn fingerprint<'a>(contents: impl Iterator<Item = &'a [u8]>) -> String {
    let digest = contents
        .fold(Sha256::new(), Sha256::chain_update)
        .finalize();
    format!("{digest:x}")[..12].into()
}

/// The hash by which a browser checks a script or a download.
pub fn integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}
