//! The moves that have been tried from the empty board, and a cursor on the position shown.

use std::iter;

use crate::rules::{Game, IllegalMove, Point};

/// A position in one [`Tree`]. Nodes are never removed, so it stays valid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Node(usize);

impl Node {
    pub const ROOT: Self = Self(0);
}

/// Every path from the root is a legal game, and no node has two children by the same move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Tree {
    /// The parent and the move of node 1, node 2 and so on. The root is node 0.
    edges: Vec<(Node, Point)>,
    cursor: Node,
    position: Game,
}

impl Tree {
    /// One line, with the cursor at its end.
    pub fn new(game: Game) -> Self {
        Self {
            edges: (0..).map(Node).zip(game.moves().iter().copied()).collect(),
            cursor: Node(game.moves().len()),
            position: game,
        }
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

    pub fn moves(&self, node: Node) -> Vec<Point> {
        let mut moves: Vec<Point> = self.edges_above(node).map(|(_, point)| point).collect();
        moves.reverse();
        moves
    }

    pub fn game(&self, node: Node) -> Game {
        Game::from_moves(self.moves(node)).expect("`add` takes only legal moves")
    }

    /// The ends of its lines, from the oldest.
    pub fn leaves(&self) -> impl Iterator<Item = Node> {
        let mut is_leaf = vec![true; self.edges.len() + 1];
        self.edges
            .iter()
            .for_each(|&(parent, _)| is_leaf[parent.0] = false);
        (0..is_leaf.len())
            .filter(move |&number| is_leaf[number])
            .map(Node)
    }

    /// The node after the first `moves` moves of the way to `node`, or else `node` itself.
    pub fn ancestor(&self, node: Node, moves: usize) -> Node {
        let surplus = self.edges_above(node).count().saturating_sub(moves);
        let earliest = self.edges_above(node).take(surplus).last();
        earliest.map_or(node, |(parent, _)| parent)
    }

    /// The node that `moves` lead to from `from`. If one is illegal, none is added.
    pub fn add(&mut self, from: Node, moves: &[Point]) -> Result<Node, IllegalMove> {
        let mut game = self.game(from);
        moves.iter().try_for_each(|&point| game.play(point))?;
        Ok(moves.iter().fold(from, |parent, &point| {
            // A child always comes after its parent.
            let known =
                (parent.0..self.edges.len()).find(|&place| self.edges[place] == (parent, point));
            let place = known.unwrap_or_else(|| {
                self.edges.push((parent, point));
                self.edges.len() - 1
            });
            Node(place + 1)
        }))
    }

    /// From `node` up to the root.
    fn edges_above(&self, node: Node) -> impl Iterator<Item = (Node, Point)> {
        let edge_to = |Node(number): Node| Some(self.edges[number.checked_sub(1)?]);
        iter::successors(edge_to(node), move |&(parent, _)| edge_to(parent))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The model is a list of every game reached, each written out in full.
    #[test]
    fn any_steps_match_a_list_of_whole_games() {
        let mut rng = fastrand::Rng::with_seed(3);
        let mut tree = Tree::new(Game::default());
        let mut reached = vec![(tree.cursor(), Game::default())];
        let (mut refused, mut met_again) = (0, 0);
        for _ in 0..2000 {
            let (from, game) = reached[rng.usize(..reached.len())].clone();
            let moves: Vec<Point> = (0..rng.usize(1..4))
                .map(|_| Point::new(rng.usize(0..5), rng.usize(0..2)).unwrap())
                .collect();
            let before = tree.clone();
            let expected = Game::from_moves(game.moves().iter().chain(&moves).copied());
            let added = tree.add(from, &moves);
            assert_eq!(added.map(|node| tree.game(node)), expected);
            let (Ok(node), Ok(game)) = (added, expected) else {
                assert_eq!(tree, before);
                refused += 1;
                continue;
            };
            let kept = rng.usize(0..12);
            tree.go_to(tree.ancestor(node, kept));
            assert_eq!(tree.position(), &game.after(kept));
            for (node, game) in [(node, game), (tree.cursor(), tree.position().clone())] {
                match reached.iter().find(|(_, known)| *known == game) {
                    Some(&(known, _)) => {
                        assert_eq!(node, known);
                        met_again += 1;
                    }
                    None => reached.push((node, game)),
                }
            }
        }
        assert!(refused > 100 && met_again > 100 && reached.len() > 100);
    }
}
