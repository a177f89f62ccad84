//! A tree's nodes. The state is copied at every action and kept for Undo, so copies share all but
//! the blocks that change.

use std::sync::Arc;

use super::{Annotations, Node};
use crate::rules::Move;

const BLOCK: usize = 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Slots(Arc<Vec<Arc<Vec<Slot>>>>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Slot {
    /// The parent, and the move from it.
    pub edge: Option<(Node, Move)>,
    pub first_child: Option<Node>,
    pub next_sibling: Option<Node>,
    pub annotations: Option<Arc<Annotations>>,
}

impl Slots {
    /// With the root's.
    pub fn new() -> Self {
        let mut slots = Self(Arc::default());
        slots.push(Slot::default());
        slots
    }

    /// Whether it is a copy of `other`, and neither has changed since.
    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    pub fn get(&self, node: Node) -> &Slot {
        &self.0[node.index() / BLOCK][node.index() % BLOCK]
    }

    pub fn get_mut(&mut self, node: Node) -> &mut Slot {
        let block = &mut Arc::make_mut(&mut self.0)[node.index() / BLOCK];
        &mut Arc::make_mut(block)[node.index() % BLOCK]
    }

    pub fn push(&mut self, slot: Slot) -> Node {
        let blocks = Arc::make_mut(&mut self.0);
        if blocks.last().is_none_or(|block| block.len() == BLOCK) {
            blocks.push(Arc::default());
        }
        let last = blocks.len() - 1;
        let block = Arc::make_mut(&mut blocks[last]);
        block.push(slot);
        Node::at(last * BLOCK + block.len() - 1)
    }
}
