//! What the page hands to the worker to read, and what it gets back.

use serde::{Deserialize, Serialize};

use super::{ImportError, import_all, read_fragment};
use crate::rules::Tree;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    /// In any format.
    Record(String),
    /// Of a link, without its `#`.
    Fragment(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Collection {
    pub entries: Vec<Entry>,
    /// What was left out, as full sentences.
    pub note: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// With its cursor at the end of the main line.
    #[serde(with = "as_text")]
    pub tree: Tree,
    /// The store's own description of who played, such as `computer black 2`: short ASCII, or empty.
    pub tag: String,
}

impl Source {
    /// The games, or the sentence that refuses them. Only an anchor gives no games.
    pub fn read(&self) -> Result<Collection, String> {
        let collection = match self {
            Self::Record(text) => import_all(text.as_bytes()),
            Self::Fragment(text) => read_link(text),
        };
        collection.map_err(|error| error.to_string())
    }
}

/// Unlike a record, a link may hold an empty board.
fn read_link(fragment: &str) -> Result<Collection, ImportError> {
    let Some(record) = read_fragment(fragment) else {
        return Ok(Collection::default());
    };
    let first = record?.first()?;
    Ok(Collection {
        entries: vec![Tree::new(first.game).into()],
        note: first.note,
    })
}

impl From<Tree> for Entry {
    fn from(tree: Tree) -> Self {
        let tag = String::new();
        Self { tree, tag }
    }
}

/// A tree is sent as it is saved.
mod as_text {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use crate::{
        records::notation::{read_tree, write_tree},
        rules::Tree,
    };

    pub fn serialize<S: Serializer>(tree: &Tree, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&write_tree(tree))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Tree, D::Error> {
        read_tree(&String::deserialize(deserializer)?).ok_or(Error::custom("not a tree"))
    }
}
