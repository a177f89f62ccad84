use super::{Step, describe};
use crate::{
    rules::{Game, IllegalMove, Node, Point, Tree},
    text::t,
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
        let mut line = Self::paused(tree, tree.position().moves().len(), end);
        line.playing = true;
        line.advance(tree);
        Ok(line)
    }

    /// The moves after the first `start` of the way to `end`, waiting to be stepped through.
    pub(super) fn paused(tree: &Tree, start: usize, end: Node) -> Self {
        Self {
            start,
            end,
            game: tree.game(end),
            playing: false,
        }
    }

    pub(super) fn end(&self) -> Node {
        self.end
    }

    /// Whether it leaves the game's own moves.
    pub(crate) fn leaves(&self, tree: &Tree) -> bool {
        !tree.leads_to(self.end, tree.end())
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
        t!(full_stop, clause = describe::moves(&self.game, self.start))
    }

    pub(super) fn advance(&mut self, tree: &mut Tree) {
        if self.playing {
            tree.go_to(self.destination(Step::Next, tree));
            self.playing = tree.cursor() != self.end;
        }
    }

    /// A step by hand also pauses the line. Returns what to announce.
    pub(super) fn step(&mut self, step: Step, tree: &mut Tree) -> String {
        tree.go_to(self.destination(step, tree));
        self.playing = false;
        self.describe(tree.position())
    }

    pub(super) fn destination(&self, step: Step, tree: &Tree) -> Node {
        tree.ancestor(self.end, self.after(step, tree.position()))
    }

    /// "Move 2 of 5: Black H8."
    pub(super) fn describe(&self, shown: &Game) -> String {
        let (total, played) = (
            self.game.moves().len() - self.start,
            describe::last_move(shown),
        );
        match shown.moves().len().saturating_sub(self.start) {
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
