//! A game's comments and other properties, gathered while its tree grows.

use std::{collections::BTreeMap, mem};

use super::values::{escape, unescape};
use crate::{
    records::{Record, limits::MOST_TEXT, scan::UNDECODABLE},
    rules::{Node, Tree},
};

#[derive(Default)]
pub(super) struct Words {
    comments: BTreeMap<Node, String>,
    properties: BTreeMap<(Node, String), Vec<String>>,
    /// What came before the move that it is about: comments, and values with their names.
    waiting: (String, Vec<(String, String)>),
    /// How long they will all be once written.
    bytes: usize,
}

impl Words {
    pub fn add_comment(&mut self, value: &str, record: &mut Record) {
        let text = legible(unescape(value), record).filter(|text| !text.is_empty());
        if let Some(text) = text.filter(|text| self.has_room(escape(text).len() + 1, record)) {
            append(&mut self.waiting.0, &text);
        }
    }

    /// It waits, unless its `node` is known. Its escapes stay, since what they mean depends on the property.
    pub fn add_property(
        &mut self,
        node: Option<Node>,
        name: &str,
        value: &str,
        record: &mut Record,
    ) {
        let value = value.replace("\r\n", "\n").replace('\r', "\n");
        let value =
            legible(value, record).filter(|it| self.has_room(name.len() + it.len() + 2, record));
        match (node, value) {
            (Some(node), Some(value)) => self
                .properties
                .entry((node, name.into()))
                .or_default()
                .push(value),
            (None, Some(value)) => self.waiting.1.push((name.into(), value)),
            (_, None) => {}
        }
    }

    /// Gives what waits to `node`.
    pub fn attach(&mut self, node: Node) {
        let (comment, properties) = mem::take(&mut self.waiting);
        if !comment.is_empty() {
            append(self.comments.entry(node).or_default(), &comment);
        }
        for (name, value) in properties {
            self.properties.entry((node, name)).or_default().push(value);
        }
    }

    pub fn drop_waiting(&mut self) {
        self.waiting = Default::default();
    }

    pub fn put_in(self, tree: &mut Tree) {
        for (node, comment) in self.comments {
            tree.set_comment(node, &comment);
        }
        for ((node, name), values) in self.properties {
            tree.set_property(node, &name, values);
        }
    }

    /// Takes up the room, if there is.
    fn has_room(&mut self, bytes: usize, record: &mut Record) -> bool {
        let fits = self.bytes + bytes <= MOST_TEXT;
        record.has_too_many_words |= !fits;
        self.bytes += if fits { bytes } else { 0 };
        fits
    }
}

/// In Latin-1 only the accents are lost, and the rest is worth reading.
fn legible(text: String, record: &mut Record) -> Option<String> {
    let lost = text.matches(UNDECODABLE).count();
    record.has_garbled_words |= lost > 0;
    (4 * lost <= text.bytes().filter(u8::is_ascii).count()).then(|| text.replace(UNDECODABLE, "?"))
}

fn append(comment: &mut String, more: &str) {
    if !comment.is_empty() && !more.is_empty() {
        comment.push('\n');
    }
    comment.push_str(more);
}
