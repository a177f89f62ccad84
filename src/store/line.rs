use super::{Step, describe};
use crate::{
    records::{Node, Tree},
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
        if self.playing {
            tree.go_to(tree.ancestor(self.end, self.after(Step::Next, tree.position())));
            self.playing = tree.cursor() != self.end;
        }
    }

    /// A step by hand also pauses the line. Returns what to announce.
    pub(super) fn step(&mut self, step: Step, tree: &mut Tree) -> String {
        let moves = self.after(step, tree.position());
        tree.go_to(tree.ancestor(self.end, moves));
        self.playing = false;
        let (total, played) = (
            self.game.moves().len() - self.start,
            describe::last_move(tree.position()),
        );
        match moves - self.start {
            0 => t!(before_the_line),
            number => t!(stepped_to, number, total, played),
        }
    }

    pub(super) fn can_step(&self, step: Step, shown: &Game) -> bool {
        self.after(step, shown) != shown.moves().len()
    }

    fn after(&self, step: Step, shown: &Game) -> usize {
        step.from(shown.moves().len(), self.start, self.game.moves().len())
    }
}
