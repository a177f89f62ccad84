use super::{Step, describe};
use crate::{
    coach::Caption,
    rules::{Game, IllegalMove, Node, Point, Stone, Tree},
    text::{sentences, t},
};

/// A branch of a tree that plays out on the board, one stone at a time and numbered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    start: usize,
    end: Node,
    /// The game at `end`.
    game: Game,
    playing: bool,
    is_stepped_by_hand: bool,
    /// Whose win it shows. The player's own line shows none, however it ends.
    winner: Option<Stone>,
}

impl Line {
    /// Adds `moves` to the tree and shows the first of them.
    pub(super) fn begin(tree: &mut Tree, from: Node, moves: &[Point]) -> Result<Self, IllegalMove> {
        let end = tree.add(from, moves)?;
        tree.go_to(from);
        let mut line = Self::paused(tree, tree.position().moves().len(), end).of_the_coach(true);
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
            is_stepped_by_hand: false,
            winner: None,
        }
    }

    pub(super) fn of_the_coach(mut self, is_the_coachs: bool) -> Self {
        self.winner = self.game.winner().filter(|_| is_the_coachs);
        self
    }

    pub(super) fn is_forced(&self) -> bool {
        self.winner.is_some()
    }

    /// Counts its moves from an earlier one, if `start` is.
    pub(super) fn starting_by(mut self, start: usize) -> Self {
        self.start = self.start.min(start);
        self
    }

    pub(super) fn end(&self) -> Node {
        self.end
    }

    /// Whether it leaves the game's own moves.
    pub(crate) fn leaves(&self, tree: &Tree) -> bool {
        !tree.leads_to(self.end, tree.end())
    }

    /// How many moves come before those moves.
    pub fn start(&self) -> usize {
        self.start
    }

    pub fn is_playing(&self) -> bool {
        self.playing
    }

    pub(super) fn is_stepped_by_hand(&self) -> bool {
        self.is_stepped_by_hand
    }

    /// Of the move shown, if the line is forced.
    pub fn caption(&self, shown: &Game) -> Option<Caption> {
        Caption::of(shown, self.winner?).filter(|_| shown.moves().len() > self.start)
    }

    /// Whether it has stopped where its loser could try another defence.
    pub(super) fn awaits_a_defence(&self, shown: &Game) -> bool {
        let is_inside = (self.start + 1..self.game.moves().len()).contains(&shown.moves().len());
        is_inside && !self.playing && self.winner == Some(shown.turn().opponent())
    }

    /// The step shown, for the card: "Black H8. Three. White must block."
    pub fn step_words(&self, shown: &Game) -> Option<String> {
        self.winner.filter(|_| shown.moves().len() > self.start)?;
        Some(self.captioned(describe::last_move(shown), shown))
    }

    fn captioned(&self, words: String, shown: &Game) -> String {
        let caption = self.caption(shown).map(|it| it.to_string());
        let offer = self
            .awaits_a_defence(shown)
            .then(|| t!(try_another_defence));
        sentences!(words, caption, offer)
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
        (self.playing, self.is_stepped_by_hand) = (false, true);
        self.describe(tree.position())
    }

    pub(super) fn destination(&self, step: Step, tree: &Tree) -> Node {
        tree.ancestor(self.end, self.after(step, tree.position()))
    }

    /// "Move 2 of 5: Black H8.", and its caption.
    pub(super) fn describe(&self, shown: &Game) -> String {
        let (total, played) = (
            self.game.moves().len() - self.start,
            describe::last_move(shown),
        );
        match shown.moves().len().saturating_sub(self.start) {
            0 => t!(before_the_line),
            number => self.captioned(t!(stepped_to, number, total, played), shown),
        }
    }

    pub(super) fn can_step(&self, step: Step, shown: &Game) -> bool {
        self.after(step, shown) != shown.moves().len()
    }

    fn after(&self, step: Step, shown: &Game) -> usize {
        step.from(shown.moves().len(), self.start, self.game.moves().len())
    }
}
