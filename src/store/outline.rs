//! A game's tree in the order of a move list: after each move come those tried in its place.

use crate::{
    records::properties::commentary,
    rules::{Move, Node, Stone, Tree},
};

/// A tree with more moves is listed only round the position shown, so that the list stays quick.
const MOST_LISTED: usize = 400;

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Item {
    Move {
        node: Node,
        number: usize,
        side: Stone,
        played: Move,
        /// How many moves tried in its place are not listed.
        hidden: usize,
    },
    Comment(String),
    SideLine(Vec<Item>),
}

/// The game's own moves, with no side line or comment.
pub(crate) fn main_line(tree: &Tree) -> Vec<Item> {
    Outline::new(tree, Detail::MainLine).items()
}

pub(crate) fn outline(tree: &Tree) -> Vec<Item> {
    let is_small = tree.nodes().nth(MOST_LISTED + 1).is_none();
    Outline::new(
        tree,
        if is_small {
            Detail::Whole
        } else {
            Detail::NearCursor
        },
    )
    .items()
}

#[derive(Clone, Copy, PartialEq)]
enum Detail {
    MainLine,
    NearCursor,
    Whole,
}

struct Outline<'a> {
    tree: &'a Tree,
    detail: Detail,
    /// Who plays the odd moves, and who the even.
    sides: [Stone; 2],
}

impl<'a> Outline<'a> {
    fn new(tree: &'a Tree, detail: Detail) -> Self {
        let first = tree.position().after(0).turn();
        Self {
            tree,
            detail,
            sides: [first, first.opponent()],
        }
    }

    fn items(&self) -> Vec<Item> {
        let mut items = Vec::from_iter(self.comment(Node::ROOT));
        self.go_on(Node::ROOT, 1, &mut items);
        items
    }

    /// Lists the line that goes on from `parent` with move `number`.
    fn go_on(&self, mut parent: Node, mut number: usize, items: &mut Vec<Item>) {
        loop {
            let mut children = self.tree.children(parent);
            // Whatever follows the game's last move is a side line.
            let first = (parent != self.tree.end())
                .then(|| children.next())
                .flatten();
            let (listed, hidden): (Vec<_>, Vec<_>) =
                children.partition(|&(_, node)| self.lists(parent, node));
            if let Some(first) = first {
                let hidden = if self.detail == Detail::MainLine {
                    0
                } else {
                    hidden.len()
                };
                self.add(first, number, hidden, items);
            }
            for other @ (_, node) in listed {
                let mut line = Vec::new();
                self.add(other, number, 0, &mut line);
                if self.detail == Detail::Whole || self.is_on_the_way(node) {
                    self.go_on(node, number + 1, &mut line);
                }
                items.push(Item::SideLine(line));
            }
            let Some((_, node)) = first else { return };
            (parent, number) = (node, number + 1);
        }
    }

    fn add(
        &self,
        (played, node): (Move, Node),
        number: usize,
        hidden: usize,
        items: &mut Vec<Item>,
    ) {
        let side = self.sides[(number - 1) % 2];
        items.push(Item::Move {
            node,
            number,
            side,
            played,
            hidden,
        });
        items.extend(self.comment(node));
    }

    fn lists(&self, parent: Node, node: Node) -> bool {
        let cursor = self.tree.cursor();
        match self.detail {
            Detail::MainLine => false,
            Detail::NearCursor => {
                // No move of the game comes after its end, to count the lines that do.
                [cursor, self.tree.end()].contains(&parent)
                    || Some(parent) == self.tree.parent(cursor)
                    || self.is_on_the_way(node)
            }
            Detail::Whole => true,
        }
    }

    fn is_on_the_way(&self, node: Node) -> bool {
        self.tree.leads_to(node, self.tree.cursor())
    }

    fn comment(&self, node: Node) -> Option<Item> {
        let is_listed = match self.detail {
            Detail::MainLine => false,
            Detail::NearCursor => node == self.tree.cursor(),
            Detail::Whole => true,
        };
        is_listed
            .then(|| commentary(self.tree, node))?
            .map(Item::Comment)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::records::notation::read_tree;
    use crate::rules::Size;

    fn spell(items: &[Item]) -> String {
        let word = |item: &Item| match item {
            Item::Move {
                number,
                played,
                hidden: 0,
                ..
            } => format!("{number}.{played}"),
            Item::Move {
                number,
                played,
                hidden,
                ..
            } => format!("{number}.{played}+{hidden}"),
            Item::Comment(text) => format!("'{text}'"),
            Item::SideLine(line) => format!("({})", spell(line)),
        };
        items.iter().map(word).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_side_line_follows_the_move_that_it_replaces() {
        let tree = read_tree("a1b1c1,0::Start,0:a1b1c1d1,1:b2c2:Good,2:c3").unwrap();
        assert_eq!(
            spell(&outline(&tree)),
            "'Start' 1.A1 2.B1 (2.B2 3.C2 'Good' (3.C3)) 3.C1 (4.D1)"
        );
        assert_eq!(spell(&main_line(&tree)), "1.A1 2.B1 3.C1");
    }

    #[test]
    fn a_large_tree_is_listed_round_the_position_shown() {
        let mut tree = read_tree("a1b1c1,1:b2c2,2:c3d3").unwrap();
        let shown = tree.nodes().last().unwrap();
        for first in Size::USUAL.points().skip(100) {
            let replies = Size::USUAL.points().skip(50).take(4);
            for reply in replies {
                tree.add(Node::ROOT, &[first, reply]).unwrap();
            }
        }
        assert_eq!(spell(&outline(&tree)), "1.A1+125 2.B1+1 3.C1");
        tree.go_to(shown);
        assert_eq!(
            spell(&outline(&tree)),
            "1.A1+125 2.B1 (2.B2 3.C2 (3.C3 4.D3)) 3.C1"
        );
    }
}
