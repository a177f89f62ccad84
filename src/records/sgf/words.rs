//! A game's comments, names and other properties, gathered while its tree grows.

use std::{collections::BTreeMap, mem};

use super::values::{escape, unescape};
use crate::{
    records::{Record, limits::MOST_TEXT, scan::UNDECODABLE},
    rules::{Node, Stone, Tree},
};

#[derive(Default)]
pub(super) struct Words {
    comments: BTreeMap<Node, String>,
    properties: BTreeMap<(Node, String), Vec<String>>,
    names: [String; 2],
    /// What came before the move that it is about: comments, and values with their names.
    waiting: (String, Vec<(String, String)>),
    /// How long they will all be once written.
    bytes: usize,
}

impl Words {
    pub fn add_comment(&mut self, value: &str, record: &mut Record) {
        let text = self.admit_text(value, record);
        append(&mut self.waiting.0, &text);
    }

    pub fn set_name(&mut self, side: Stone, value: &str, record: &mut Record) {
        self.names[side as usize] = self.admit_text(value, record).replace('\n', " ");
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
        for (side, name) in Stone::BOTH.into_iter().zip(self.names) {
            tree.set_name(side, &name);
        }
    }

    /// The value as text, or nothing if it is garbled or there is no room for it.
    fn admit_text(&mut self, value: &str, record: &mut Record) -> String {
        let text = legible(unescape(value), record).filter(|text| !text.is_empty());
        text.filter(|text| self.has_room(escape(text).len() + 1, record))
            .unwrap_or_default()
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
