//! A game with its side lines and annotations, and a cursor on the position shown.

mod annotations;
mod slots;
#[cfg(test)]
mod tests;

use std::{iter, num::NonZeroU32, sync::Arc};

use super::{Game, IllegalMove, Move, Rule};
use annotations::Annotations;
use slots::{Slot, Slots};

/// A position in one [`Tree`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Node(NonZeroU32);

impl Node {
    pub const ROOT: Self = Self::at(0);

    const fn at(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }

    const fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// Every path from the root is a legal game, and no node has two children by the same move. The
/// main line takes the first child at each fork, but may stop before a leaf.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    /// By node. A removed node keeps its slot, so that the others keep their numbers.
    slots: Slots,
    /// Of the main line.
    end: Node,
    cursor: Node,
    position: Game,
    names: [Option<Arc<str>>; 2],
}

impl Tree {
    /// The most moves that an import or the analysis board puts in one tree.
    pub const MOST_MOVES: usize = 2_000_000;

    /// One line, with the cursor at its end.
    pub fn new(game: Game) -> Self {
        let mut tree = Self {
            slots: Slots::new(),
            end: Node::ROOT,
            cursor: Node::ROOT,
            position: game.clone(),
            names: [None, None],
        };
        tree.end = tree.grow(Node::ROOT, game.moves());
        tree.cursor = tree.end;
        tree
    }

    pub fn cursor(&self) -> Node {
        self.cursor
    }

    /// The game at the cursor.
    pub fn position(&self) -> &Game {
        &self.position
    }

    pub fn go_to(&mut self, node: Node) {
        (self.cursor, self.position) = (node, self.game(node));
    }

    /// Moves the cursor on by a move, which is added if it is new.
    pub fn play(&mut self, played: impl Copy + Into<Move>) -> Result<(), IllegalMove> {
        self.position.play(played)?;
        self.cursor = self.grow(self.cursor, &[played]);
        Ok(())
    }

    /// Moves the cursor back until no more than so many moves show.
    pub fn rewind(&mut self, moves: usize) {
        while self.position.moves().len() > moves
            && let Some(parent) = self.parent(self.cursor)
        {
            self.position.undo();
            self.cursor = parent;
        }
    }

    /// The node that `moves` lead to from `from`. If one is illegal, none is added.
    pub fn add(
        &mut self,
        from: Node,
        moves: &[impl Copy + Into<Move>],
    ) -> Result<Node, IllegalMove> {
        self.game(from).followed_by(moves)?;
        Ok(self.grow(from, moves))
    }

    pub fn end(&self) -> Node {
        self.end
    }

    /// Makes the way to `node` the main line.
    pub fn set_end(&mut self, node: Node) {
        self.end = node;
        let mut child = node;
        while let Some(parent) = self.parent(child) {
            self.unlink(child);
            self.slot_mut(child).next_sibling = self.slot_mut(parent).first_child.replace(child);
            child = parent;
        }
    }

    /// Drops a side line from `node` on, and leaves the cursor just before it. False for a node of
    /// the main line.
    pub fn remove(&mut self, node: Node) -> bool {
        let parent = self.parent(node).filter(|_| !self.leads_to(node, self.end));
        parent
            .inspect(|&parent| {
                self.unlink(node);
                self.go_to(parent);
            })
            .is_some()
    }

    /// Exchanges a side line with the one before it, or after it. False if that is no side line.
    pub fn reorder(&mut self, node: Node, is_upwards: bool) -> bool {
        let Some(parent) = self.parent(node) else {
            return false;
        };
        let mut pairs = self
            .children(parent)
            .filter_map(|(_, elder)| Some((elder, self.slot(elder).next_sibling?)));
        let pair = pairs.find(|&(elder, younger)| node == if is_upwards { younger } else { elder });
        drop(pairs);
        let Some((elder, younger)) = pair.filter(|pair| !self.leads_to(pair.0, self.end)) else {
            return false;
        };
        self.unlink(elder);
        self.slot_mut(elder).next_sibling = self.slot_mut(younger).next_sibling.replace(elder);
        true
    }

    pub fn parent(&self, node: Node) -> Option<Node> {
        Some(self.slot(node).edge?.0)
    }

    /// Each with its move, the main one first.
    pub fn children(&self, node: Node) -> impl Iterator<Item = (Move, Node)> {
        iter::successors(self.slot(node).first_child, |&child| {
            self.slot(child).next_sibling
        })
        .filter_map(|child| Some((self.slot(child).edge?.1, child)))
    }

    pub fn child(&self, node: Node, played: Move) -> Option<Node> {
        Some(self.children(node).find(|&(by, _)| by == played)?.1)
    }

    /// The node that `moves` lead to from `from`, if they have been tried.
    pub fn follow(&self, from: Node, moves: &[impl Copy + Into<Move>]) -> Option<Node> {
        moves
            .iter()
            .try_fold(from, |node, &played| self.child(node, played.into()))
    }

    /// `node`, its first child, that one's first child and so on.
    pub fn onwards(&self, node: Node) -> impl Iterator<Item = Node> {
        iter::successors(Some(node), |&node| self.slot(node).first_child)
    }

    /// Every node, each before its children, and those in their order.
    pub fn nodes(&self) -> impl Iterator<Item = Node> {
        iter::successors(Some(Node::ROOT), |&node| {
            let next = || {
                self.upwards(node)
                    .find_map(|above| self.slot(above).next_sibling)
            };
            self.slot(node).first_child.or_else(next)
        })
    }

    /// Whether it has a move or a set-up.
    pub fn has_content(&self) -> bool {
        self.slot(Node::ROOT).first_child.is_some() || self.position.is_set_up()
    }

    /// How many moves it holds.
    pub fn size(&self) -> usize {
        self.nodes().count() - 1
    }

    /// Whether it is a copy of `other`, and only their cursors have moved since.
    pub fn is_unchanged_from(&self, other: &Self) -> bool {
        self.slots.is(&other.slots)
            && self.end == other.end
            && self.names == other.names
            && self.position.after(0) == other.position.after(0)
    }

    /// Whether to go through all of it would hold the page up.
    pub fn is_large(&self) -> bool {
        self.nodes().nth(20_000).is_some()
    }

    /// How many moves lead to `node`.
    pub fn depth(&self, node: Node) -> usize {
        self.upwards(node).count() - 1
    }

    pub fn moves(&self, node: Node) -> Vec<Move> {
        let edges = self.upwards(node).filter_map(|above| self.slot(above).edge);
        let mut moves: Vec<Move> = edges.map(|(_, played)| played).collect();
        moves.reverse();
        moves
    }

    pub fn game(&self, node: Node) -> Game {
        let game = self.position.after(0).followed_by(&self.moves(node));
        game.unwrap_or_else(|_| unreachable!("only legal moves are added"))
    }

    /// The node after the first `moves` moves of the way to `node`, or else `node` itself.
    pub fn ancestor(&self, node: Node, moves: usize) -> Node {
        let surplus = self.depth(node).saturating_sub(moves);
        self.upwards(node).nth(surplus).unwrap_or(node)
    }

    /// Whether `node` is `later` or on the way to it.
    pub fn leads_to(&self, node: Node, later: Node) -> bool {
        self.upwards(later).any(|above| above == node)
    }

    /// The same tree without its side lines.
    pub fn main_line(&self) -> Self {
        let mut tree = self.clone();
        for node in self.upwards(self.end) {
            tree.slot_mut(node).next_sibling = None;
        }
        tree.slot_mut(self.end).first_child = None;
        tree.go_to(self.end);
        tree
    }

    /// The same tree under another rule, unless that ends one of its lines early.
    pub fn under(&self, rule: Rule) -> Option<Self> {
        if rule == self.position.rule() {
            return Some(self.clone());
        }
        let mut tree = self.starting_from(self.position.start_under(rule).ok()?);
        tree.slots
            .is(&self.slots)
            .then(|| tree.go_to(self.cursor))?;
        Some(tree)
    }

    /// The moves that are still legal from another start, with the cursor there.
    pub fn starting_from(&self, start: Game) -> Self {
        let mut tree = self.clone();
        let keeps_colours = start.turn() == self.position.after(0).turn();
        (tree.cursor, tree.position) = (Node::ROOT, start);
        tree.prune(keeps_colours);
        tree
    }

    /// Drops whatever cannot follow the cursor, and with `false` all of it.
    fn prune(&mut self, keeps_any: bool) {
        let (parent, mut next) = (self.cursor, self.slot(self.cursor).first_child);
        while let Some(child) = next {
            let slot = self.slot(child);
            let played = slot.edge.filter(|_| keeps_any);
            next = slot.next_sibling;
            if played.is_some_and(|(_, played)| self.position.play(played).is_ok()) {
                self.cursor = child;
                self.prune(true);
                self.position.undo();
                self.cursor = parent;
            } else {
                if self.leads_to(child, self.end) {
                    self.end = parent;
                }
                self.unlink(child);
            }
        }
    }

    /// The first move of the side line that is on the board after so many moves of the way to
    /// `node`, or that comes next. `None` on the main line.
    pub fn branch_of(&self, node: Node, moves: usize) -> Option<Node> {
        let branches = self
            .upwards(node)
            .filter(|&above| self.starts_a_side_line(above));
        let shown = branches.clone().find(|&first| self.depth(first) <= moves);
        shown.or_else(|| branches.last())
    }

    fn starts_a_side_line(&self, node: Node) -> bool {
        self.parent(node)
            .is_some_and(|parent| parent == self.end || self.slot(parent).first_child != Some(node))
    }

    /// The moves must be legal.
    fn grow(&mut self, from: Node, moves: &[impl Copy + Into<Move>]) -> Node {
        moves.iter().fold(from, |parent, &played| {
            self.child(parent, played.into()).unwrap_or_else(|| {
                let node = self.slots.push(Slot {
                    edge: Some((parent, played.into())),
                    ..Slot::default()
                });
                *self.link_to(parent, None) = Some(node);
                node
            })
        })
    }

    fn unlink(&mut self, node: Node) {
        if let Some(parent) = self.parent(node) {
            *self.link_to(parent, Some(node)) = self.slot(node).next_sibling;
        }
    }

    /// The link that leads to a child of `parent`, or with `None` past the last.
    fn link_to(&mut self, parent: Node, child: Option<Node>) -> &mut Option<Node> {
        let elder = self
            .children(parent)
            .take_while(|&(_, other)| Some(other) != child)
            .last();
        match elder {
            Some((_, elder)) => &mut self.slot_mut(elder).next_sibling,
            None => &mut self.slot_mut(parent).first_child,
        }
    }

    /// From `node` up to the root.
    fn upwards(&self, node: Node) -> impl Iterator<Item = Node> + Clone {
        iter::successors(Some(node), |&node| self.parent(node))
    }

    fn slot(&self, node: Node) -> &Slot {
        self.slots.get(node)
    }

    fn slot_mut(&mut self, node: Node) -> &mut Slot {
        self.slots.get_mut(node)
    }
}
