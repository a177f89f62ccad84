use super::{
    Line, describe,
    tree::{Node, Tree},
};
use crate::{
    rules::{Game, IllegalMove, Point, Stone},
    text::t,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Computer,
    TwoPlayers,
}

/// A game, the lines that branch from it, and who is playing it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    tree: Tree,
    /// Where the game stands, and the game there.
    end: Node,
    game: Game,
    /// Where it stood before any Undo. Redo goes towards it.
    furthest: Node,
    mode: Mode,
    /// The person's colour against the computer.
    player: Stone,
    /// Whether it came from a link or a record.
    loaded: bool,
}

impl Default for Session {
    fn default() -> Self {
        Self::new(Game::default(), Mode::default(), Stone::Black)
    }
}

impl Session {
    pub(super) fn new(game: Game, mode: Mode, player: Stone) -> Self {
        let tree = Tree::new(game.clone());
        Self {
            end: tree.cursor(),
            furthest: tree.cursor(),
            tree,
            game,
            mode,
            player,
            loaded: false,
        }
    }

    /// Between two players, so that nothing moves by itself.
    pub(super) fn loaded(game: Game, player: Stone) -> Self {
        Self {
            loaded: true,
            ..Self::new(game, Mode::TwoPlayers, player)
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn player(&self) -> Stone {
        self.player
    }

    pub fn computer_to_move(&self) -> bool {
        !self.game.is_over() && !self.is_person(self.game.turn())
    }

    pub fn can_undo(&self) -> bool {
        self.latest_move_by_a_person().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.end != self.furthest
    }

    pub fn can_review(&self) -> bool {
        self.game.is_over() || (self.loaded && self.can_undo())
    }

    pub fn is_looking_back(&self) -> bool {
        self.moves_shown() < self.game.moves().len()
    }

    /// How many of the game's own moves show. A side line may go on from them.
    pub fn moves_shown(&self) -> usize {
        let pairs = self.position().moves().iter().zip(self.game.moves());
        pairs.take_while(|(shown, played)| shown == played).count()
    }

    pub(super) fn is_loaded(&self) -> bool {
        self.loaded
    }

    /// Whether a person has done anything here that could be missed.
    pub(super) fn is_worth_keeping(&self) -> bool {
        self.can_undo() || self.can_redo()
    }

    /// Without what lasts only as long as the page.
    pub(super) fn lasting(&self) -> Self {
        Self {
            loaded: self.loaded,
            ..Self::new(self.game.clone(), self.mode, self.player)
        }
    }

    pub(super) fn position(&self) -> &Game {
        self.tree.position()
    }

    pub(super) fn status(&self) -> String {
        if self.is_looking_back() {
            t!(
                looking_back,
                number = self.moves_shown(),
                total = self.game.moves().len()
            )
        } else if self.computer_to_move() {
            t!(computer_thinking)
        } else {
            describe::standing(&self.game)
        }
    }

    /// Shows the game after so many moves, or else its latest position.
    pub(super) fn view(&mut self, moves: usize) {
        self.tree.go_to(self.tree.ancestor(self.end, moves));
    }

    /// Shows a side line that leaves the game after its first `kept` moves.
    pub(super) fn branch(&mut self, kept: usize, moves: &[Point]) -> Result<Line, IllegalMove> {
        let from = self.tree.ancestor(self.end, kept);
        Line::begin(&mut self.tree, from, moves)
    }

    pub(super) fn advance(&mut self, line: &mut Line) {
        line.advance(&mut self.tree);
    }

    /// Adds a move to the game. A player who is looking back is left there.
    pub(super) fn play(&mut self, point: Point) -> Result<(), IllegalMove> {
        let is_following = self.tree.cursor() == self.end;
        self.furthest = self.tree.add(self.end, &[point])?;
        (self.end, self.game) = (self.furthest, self.tree.game(self.furthest));
        if is_following {
            self.tree.go_to(self.end);
        }
        Ok(())
    }

    /// Takes back a person's latest stone and any reply to it, and returns them.
    pub(super) fn undo(&mut self) -> Option<Vec<Point>> {
        let kept = self.latest_move_by_a_person()?;
        let taken = self.game.moves()[kept..].to_vec();
        self.end_after(kept);
        Some(taken)
    }

    /// Puts back a person's next stone and any reply to it, and returns them.
    pub(super) fn redo(&mut self) -> Option<Vec<Point>> {
        let before = self.can_redo().then_some(self.game.moves().len())?;
        self.end_after(before + 1);
        if self.computer_to_move() {
            self.end_after(before + 2);
        }
        Some(self.game.moves()[before..].to_vec())
    }

    fn end_after(&mut self, moves: usize) {
        self.end = self.tree.ancestor(self.furthest, moves);
        self.tree.go_to(self.end);
        self.game = self.position().clone();
    }

    fn is_person(&self, side: Stone) -> bool {
        self.mode == Mode::TwoPlayers || side == self.player
    }

    fn latest_move_by_a_person(&self) -> Option<usize> {
        let by_people = self
            .game
            .turns()
            .enumerate()
            .filter(|&(_, (side, _))| self.is_person(side));
        by_people.last().map(|(index, _)| index)
    }
}
