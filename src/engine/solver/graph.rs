//! The positions that a proof-number search has met, and how hard each looks to settle.

use std::{
    collections::HashMap,
    ops::{Index, IndexMut},
};

use super::Proof;
use crate::engine::square::Square;

/// About how much work it would take to show that the side to move succeeds, or that it fails.
/// For the attacker these are the proof and disproof numbers, and for the defender the reverse.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Numbers {
    pub succeed: f32,
    pub fail: f32,
}

impl Numbers {
    pub const SUCCEEDS: Self = Self::new(0.0, f32::INFINITY);
    pub const FAILS: Self = Self::new(f32::INFINITY, 0.0);
    pub const UNKNOWN: Self = Self::new(1.0, 1.0);
    pub const UNLIMITED: Self = Self::new(f32::INFINITY, f32::INFINITY);

    pub const fn new(succeed: f32, fail: f32) -> Self {
        Self { succeed, fail }
    }

    /// As the other side sees them.
    pub const fn reversed(self) -> Self {
        Self::new(self.fail, self.succeed)
    }

    pub fn are_below(self, limits: Self) -> bool {
        self.succeed < limits.succeed && self.fail < limits.fail
    }
}

pub(super) struct Edge {
    pub square: Square,
    /// For the side that plays it, until it has a child.
    pub guess: Numbers,
    pub child: Option<u32>,
}

impl Edge {
    pub const fn new(square: Square, guess: Numbers) -> Self {
        let child = None;
        Self {
            square,
            guess,
            child,
        }
    }
}

pub(super) struct Node {
    pub numbers: Numbers,
    pub edges: Vec<Edge>,
    /// After a quiet move, the run of fours that it threatens. The replies that have no edge are
    /// still to be tried against it.
    pub threat: Option<Vec<Square>>,
    /// Whether the attacker's last move was quiet.
    pub is_quiet: bool,
    pub proof: Option<Proof<Square>>,
}

impl Node {
    pub const fn new(numbers: Numbers) -> Self {
        Self {
            numbers,
            edges: Vec::new(),
            threat: None,
            is_quiet: false,
            proof: None,
        }
    }

    pub fn proven(numbers: Numbers, line: Vec<Square>) -> Self {
        let is_quiet = false;
        Self {
            proof: Some(Proof { line, is_quiet }),
            ..Self::new(numbers)
        }
    }
}

/// The most promising move of a node.
pub(super) struct Choice {
    pub edge: usize,
    pub numbers: Numbers,
    /// How hard the next best would be to succeed with.
    pub rival: f32,
}

/// Stones are only ever added, so it has no cycles, and a position has one depth by any path.
#[derive(Default)]
pub(super) struct Graph {
    nodes: Vec<Node>,
    by_hash: HashMap<u64, u32>,
}

impl Index<u32> for Graph {
    type Output = Node;

    fn index(&self, id: u32) -> &Node {
        &self.nodes[id as usize]
    }
}

impl IndexMut<u32> for Graph {
    fn index_mut(&mut self, id: u32) -> &mut Node {
        &mut self.nodes[id as usize]
    }
}

impl Graph {
    /// The first node's id.
    pub const ROOT: u32 = 0;

    pub fn is_empty(&self) -> bool {
        self.nodes.is_empty()
    }

    /// At about 250 MB.
    pub fn is_full(&self) -> bool {
        self.nodes.len() >= 1 << 19
    }

    pub fn find(&self, hash: u64) -> Option<u32> {
        self.by_hash.get(&hash).copied()
    }

    pub fn add(&mut self, hash: u64, node: Node) -> u32 {
        let id = self.nodes.len() as u32;
        self.nodes.push(node);
        self.by_hash.insert(hash, id);
        id
    }

    /// Brings a node's numbers up to date with its children's.
    pub fn choose(&mut self, id: u32) -> Choice {
        let mut choice = Choice {
            edge: 0,
            numbers: Numbers::FAILS,
            rival: f32::INFINITY,
        };
        let mut fail = 0.0;
        for (edge, Edge { guess, child, .. }) in self[id].edges.iter().enumerate() {
            let numbers = child.map_or(*guess, |child| self[child].numbers.reversed());
            fail += numbers.fail;
            if numbers.succeed < choice.numbers.succeed {
                let rival = choice.numbers.succeed;
                choice = Choice {
                    edge,
                    numbers,
                    rival,
                };
            } else {
                choice.rival = choice.rival.min(numbers.succeed);
            }
        }
        self[id].numbers = Numbers::new(choice.numbers.succeed, fail);
        choice
    }

    /// The proven children of a node, each with the move that leads to it.
    pub fn proofs(&self, id: u32) -> impl Iterator<Item = (Square, &Proof<Square>)> {
        let edges = self[id].edges.iter();
        edges.filter_map(|edge| Some((edge.square, self[edge.child?].proof.as_ref()?)))
    }
}
