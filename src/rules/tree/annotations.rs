//! What a record says besides its moves.

use std::sync::Arc;

use super::{Node, Tree};
use crate::rules::Stone;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Annotations {
    comment: String,
    /// A record's other properties, which only `records` interprets. They are few, and in the order of their names.
    properties: Vec<(String, Vec<String>)>,
}

impl Annotations {
    fn find(&self, name: &str) -> Result<usize, usize> {
        (self.properties).binary_search_by(|it| it.0.as_str().cmp(name))
    }
}

impl Tree {
    pub fn name(&self, side: Stone) -> Option<&str> {
        self.names[side as usize].as_deref()
    }

    pub fn set_name(&mut self, side: Stone, name: &str) {
        self.names[side as usize] = (!name.is_empty()).then(|| name.into());
    }

    pub fn comment(&self, node: Node) -> Option<&str> {
        Some(&*self.annotations(node)?.comment).filter(|text| !text.is_empty())
    }

    /// An empty `text` is no comment.
    pub fn set_comment(&mut self, node: Node, text: &str) {
        if self.comment(node).unwrap_or_default() != text {
            self.annotate(node, |it| it.comment = text.into());
        }
    }

    /// Each name with its values, in the order of the names.
    pub fn properties(&self, node: Node) -> impl Iterator<Item = (&str, &[String])> {
        let all = self
            .annotations(node)
            .into_iter()
            .flat_map(|it| &it.properties);
        all.map(|(name, values)| (name.as_str(), values.as_slice()))
    }

    pub fn property(&self, node: Node, name: &str) -> &[String] {
        let values = self
            .annotations(node)
            .and_then(|it| Some(&it.properties[it.find(name).ok()?].1));
        values.map_or(&[], Vec::as_slice)
    }

    /// With no values, it is removed.
    pub fn set_property(&mut self, node: Node, name: &str, values: Vec<String>) {
        self.annotate(node, |it| {
            let place = it
                .find(name)
                .inspect(|&old| drop(it.properties.remove(old)));
            if !values.is_empty() {
                // A library may have a property on each of a million nodes.
                it.properties.reserve_exact(1);
                (it.properties).insert(place.unwrap_or_else(|new| new), (name.into(), values));
            }
        });
    }

    pub fn is_annotated(&self, node: Node) -> bool {
        self.annotations(node).is_some()
    }

    /// Whether it has the start, and every move, annotation and name, of `other`.
    pub fn includes(&self, other: &Self) -> bool {
        let has_name = |side| {
            other
                .name(side)
                .is_none_or(|name| self.name(side) == Some(name))
        };
        self.position.after(0) == other.position.after(0)
            && Stone::BOTH.into_iter().all(has_name)
            && self.includes_from(Node::ROOT, other, Node::ROOT)
    }

    fn includes_from(&self, own: Node, other: &Self, theirs: Node) -> bool {
        (other.comment(theirs)).is_none_or(|text| self.comment(own) == Some(text))
            && (other.properties(theirs)).all(|(name, values)| self.property(own, name) == values)
            && other.children(theirs).all(|(played, theirs)| {
                self.child(own, played)
                    .is_some_and(|own| self.includes_from(own, other, theirs))
            })
    }

    fn annotations(&self, node: Node) -> Option<&Annotations> {
        self.slot(node).annotations.as_deref()
    }

    fn annotate(&mut self, node: Node, change: impl FnOnce(&mut Annotations)) {
        let slot = &mut self.slot_mut(node).annotations;
        change(Arc::make_mut(slot.get_or_insert_default()));
        slot.take_if(|it| it.comment.is_empty() && it.properties.is_empty());
    }
}
