//! A game's comments and names, gathered while its tree grows.

use std::{collections::BTreeMap, mem};

use super::writer::is_escaped;
use crate::{
    records::{Record, limits::MOST_TEXT, scan::UNDECODABLE},
    rules::{Node, Stone, Tree},
};

#[derive(Default)]
pub(super) struct Words {
    comments: BTreeMap<Node, String>,
    names: [String; 2],
    /// Comments that came before the move that they are about.
    pub waiting: String,
    /// How long they will all be once written.
    bytes: usize,
}

impl Words {
    pub fn add_comment(&mut self, value: &str, record: &mut Record) {
        let text = self.admit(value, record);
        append(&mut self.waiting, &text);
    }

    pub fn set_name(&mut self, side: Stone, value: &str, record: &mut Record) {
        self.names[side as usize] = self.admit(value, record).replace('\n', " ");
    }

    /// Gives the comments that wait to `node`.
    pub fn attach(&mut self, node: Node) {
        if !self.waiting.is_empty() {
            let comment = self.comments.entry(node).or_default();
            append(comment, &mem::take(&mut self.waiting));
        }
    }

    pub fn put_in(self, tree: &mut Tree) {
        for (node, comment) in self.comments {
            tree.set_comment(node, &comment);
        }
        for (side, name) in Stone::BOTH.into_iter().zip(self.names) {
            tree.set_name(side, &name);
        }
    }

    /// The value as text, or nothing if it is garbled or there is no room for it.
    fn admit(&mut self, value: &str, record: &mut Record) -> String {
        let text = unescape(value);
        let lost = text.matches(UNDECODABLE).count();
        record.has_garbled_words |= lost > 0;
        // In Latin-1 only the accents are lost, and the rest is worth reading.
        if 4 * lost > text.bytes().filter(u8::is_ascii).count() || text.is_empty() {
            return String::new();
        }
        let text = text.replace(UNDECODABLE, "?");
        let bytes = self.bytes + text.len() + text.matches(is_escaped).count() + 1;
        if bytes > MOST_TEXT {
            record.has_too_many_words = true;
            return String::new();
        }
        self.bytes = bytes;
        text
    }
}

fn append(comment: &mut String, more: &str) {
    if !comment.is_empty() && !more.is_empty() {
        comment.push('\n');
    }
    comment.push_str(more);
}

/// Every line end becomes LF, and one that is escaped is only the file's wrapping.
pub(super) fn unescape(value: &str) -> String {
    let (mut text, mut escaped) = (String::new(), false);
    let mut chars = value.chars().peekable();
    while let Some(mut c) = chars.next() {
        if c == '\r' {
            chars.next_if_eq(&'\n');
            c = '\n';
        }
        if c != if escaped { '\n' } else { '\\' } {
            text.push(c);
        }
        escaped = c == '\\' && !escaped;
    }
    text
}
