use crate::rules::{Game, IllegalMove, Point, Stone};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Computer,
    TwoPlayers,
}

/// A game and who is playing it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    game: Game,
    mode: Mode,
    /// The person's colour against the computer.
    player: Stone,
    /// What each Undo took, the latest last.
    undone: Vec<Vec<Point>>,
    /// How many moves show, while that is fewer than were played.
    looking_back: Option<usize>,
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
        Self {
            game,
            mode,
            player,
            undone: Vec::new(),
            looking_back: None,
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
        !self.undone.is_empty()
    }

    pub fn can_review(&self) -> bool {
        self.game.is_over() || (self.loaded && self.can_undo())
    }

    pub fn is_looking_back(&self) -> bool {
        self.looking_back.is_some()
    }

    pub fn moves_shown(&self) -> usize {
        self.looking_back.unwrap_or(self.game.moves().len())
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
            undone: Vec::new(),
            looking_back: None,
            ..self.clone()
        }
    }

    pub(super) fn shown(&self) -> Game {
        self.game.after(self.moves_shown())
    }

    pub(super) fn view(&mut self, moves: usize) {
        self.looking_back = (moves < self.game.moves().len()).then_some(moves);
    }

    pub(super) fn play(&mut self, point: Point) -> Result<(), IllegalMove> {
        self.game.play(point)?;
        self.undone.clear();
        Ok(())
    }

    /// Takes back a person's latest stone and any reply to it, and returns them.
    pub(super) fn undo(&mut self) -> Option<Vec<Point>> {
        let kept = self.latest_move_by_a_person()?;
        let taken = self.game.moves()[kept..].to_vec();
        self.game = self.game.after(kept);
        self.undone.push(taken.clone());
        self.looking_back = None;
        Some(taken)
    }

    /// Puts back what the latest Undo took, and returns it.
    pub(super) fn redo(&mut self) -> Option<Vec<Point>> {
        let restored = self.undone.pop()?;
        // Any other move would have cleared `undone`, so these are still legal.
        restored
            .iter()
            .try_for_each(|&point| self.game.play(point))
            .ok()?;
        self.looking_back = None;
        Some(restored)
    }

    fn is_person(&self, side: Stone) -> bool {
        self.mode == Mode::TwoPlayers || side == self.player
    }

    fn latest_move_by_a_person(&self) -> Option<usize> {
        (0..self.game.moves().len()).rfind(|&index| self.is_person(Stone::to_move_after(index)))
    }
}
