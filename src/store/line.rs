use super::tree::{Node, Tree};
use crate::{
    rules::{Game, IllegalMove, Point},
    text::{commas, t},
};

/// A branch of a tree that plays out on the board, one stone at a time and numbered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    start: usize,
    end: Node,
    /// The game at `end`.
    game: Game,
    playing: bool,
}

impl Line {
    /// Adds `moves` to the tree and shows the first of them.
    pub(super) fn begin(tree: &mut Tree, from: Node, moves: &[Point]) -> Result<Self, IllegalMove> {
        let end = tree.add(from, moves)?;
        tree.go_to(from);
        let mut line = Self {
            start: tree.position().moves().len(),
            end,
            game: tree.game(end),
            playing: true,
        };
        line.advance(tree);
        Ok(line)
    }

    /// How many moves come before the line.
    pub fn start(&self) -> usize {
        self.start
    }

    pub fn is_playing(&self) -> bool {
        self.playing
    }

    /// "Black H8, White I9, Black G7."
    pub fn words(&self) -> String {
        let moves = self.game.turns().skip(self.start);
        let clause = commas(moves.map(|(side, point)| t!(move_by, side, point)));
        t!(full_stop, clause)
    }

    pub(super) fn advance(&mut self, tree: &mut Tree) {
        tree.go_to(tree.ancestor(self.end, tree.position().moves().len() + 1));
        self.playing = tree.cursor() != self.end;
    }
}
