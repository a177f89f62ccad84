//! The languages of `content/`: English at the top, and a folder for each translation.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use super::file::read_text;
use crate::text::{self, t};

pub const ENGLISH: &str = "content";

pub struct Language {
    pub tag: String,
    /// Where its page is in the site: "ja/", or nothing for English.
    pub folder: String,
    pub catalogue: String,
}

impl Language {
    /// English first, and the others by their tags.
    pub fn all() -> Result<Vec<Self>> {
        let mut folders = vec![String::new()];
        for entry in fs::read_dir(ENGLISH).context("cannot read content/")? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if entry.path().is_dir() && name != "lessons" && !name.starts_with('.') {
                folders.push(name + "/");
            }
        }
        folders.sort();
        folders.into_iter().map(Self::read).collect()
    }

    fn read(folder: String) -> Result<Self> {
        let path = format!("{ENGLISH}/{folder}messages.ftl");
        let catalogue =
            text::compile(&read_text(&path)?).with_context(|| format!("{path} is malformed"))?;
        text::install(&catalogue);
        let tag = t!(language);
        ensure!(
            folder.is_empty() || folder == format!("{tag}/"),
            "{path}: `language` must be the folder's name"
        );
        Ok(Self {
            tag,
            folder,
            catalogue,
        })
    }

    /// Runs `work` with `t!` in this language, which it then stays in.
    pub fn speak<T>(&self, work: impl FnOnce() -> T) -> T {
        text::install(&self.catalogue);
        work()
    }

    pub fn is_translation(&self) -> bool {
        !self.folder.is_empty()
    }

    pub fn content(&self) -> PathBuf {
        Path::new(ENGLISH).join(&self.folder)
    }

    /// The way from its page to the top of the site.
    pub fn root(&self) -> &'static str {
        if self.is_translation() { "../" } else { "./" }
    }
}
