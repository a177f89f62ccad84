//! The stones on the board. A manager may list them in any order, and name the rule at any time.

use super::command::{Fault, coordinates, fields, point};
use crate::rules::{Game, IllegalMove, Point, Size, Stone};

/// Black's, then White's, who has as many or one fewer.
#[derive(Clone, Default)]
pub struct Stones([Vec<Point>; 2]);

impl Stones {
    pub fn count(&self) -> usize {
        self.0.iter().map(Vec::len).sum()
    }

    fn turn(&self) -> Stone {
        Stone::to_move_after(self.count())
    }

    /// With a stone of the side to move on `point`.
    pub fn with(&self, point: Point) -> Result<Self, Fault> {
        if self.0.iter().any(|side| side.contains(&point)) {
            return Err(format!("{} is taken", coordinates(point)));
        }
        let mut stones = self.clone();
        stones.0[self.turn() as usize].push(point);
        Ok(stones)
    }

    /// Any stone of the side that moved last may be its last.
    pub fn without(&self, point: Point) -> Result<Self, Fault> {
        let mut stones = self.clone();
        stones.0[self.turn().opponent() as usize].retain(|&other| other != point);
        if stones.count() == self.count() {
            let point = coordinates(point);
            return Err(format!(
                "{point} is not a stone of the side that moved last"
            ));
        }
        Ok(stones)
    }

    /// A game that leads from the `empty` board to these stones, unless it is over.
    pub fn game(&self, empty: &Game) -> Result<Game, Fault> {
        let moves = (0..self.count()).map(|number| self.0[number % 2][number / 2]);
        let replayed = empty.followed_by(&Vec::from_iter(moves));
        if let Some(game) = replayed.ok().filter(|game| !game.is_over()) {
            return Ok(game);
        }
        // Out of their order, stones may make a five or a foul that was never on the board.
        let mut board = empty.board().clone();
        for (side, points) in Stone::BOTH.into_iter().zip(&self.0) {
            points.iter().for_each(|&at| board.set(at, Some(side)));
        }
        Game::set_up(board, self.turn()).map_err(|_| IllegalMove::GameOver.to_string())
    }
}

/// The stones listed after `BOARD` or `YXBOARD`, each with whether it is the engine's own.
#[derive(Default)]
pub struct Listing(Vec<(Point, bool)>);

impl Listing {
    pub fn add(&mut self, line: &str, size: Size) -> Result<(), Fault> {
        let [x, y, owner] = fields(line, "x,y,owner or DONE")?;
        let point = point([x, y], size)?;
        if self.0.iter().any(|&(listed, _)| listed == point) {
            return Err(format!("{} is listed twice", coordinates(point)));
        }
        match owner {
            "1" | "2" => self.0.push((point, owner == "1")),
            _ => return Err(format!("a stone's owner is 1 or 2, not {owner:?}")),
        }
        Ok(())
    }

    pub fn with_the_engine_to_move(&self) -> Result<Stones, Fault> {
        let (own, theirs) = (self.of(true), self.of(false));
        match (own.len(), theirs.len()) {
            (mine, yours) if yours == mine => Ok(Stones([own, theirs])),
            (mine, yours) if yours == mine + 1 => Ok(Stones([theirs, own])),
            (mine, yours) => Err(format!(
                "it is not my turn with {mine} of my stones and {yours} of yours"
            )),
        }
    }

    /// Either side may be to move, so the first stone is Black's.
    pub fn in_order_of_play(&self) -> Result<Stones, Fault> {
        let is_black = self.0.first().is_some_and(|&(_, is_own)| is_own);
        let (black, white) = (self.of(is_black), self.of(!is_black));
        match black.len().checked_sub(white.len()) {
            Some(0 | 1) => Ok(Stones([black, white])),
            _ => self.with_the_engine_to_move(),
        }
    }

    fn of(&self, is_own: bool) -> Vec<Point> {
        let stones = self.0.iter().filter(|stone| stone.1 == is_own);
        stones.map(|stone| stone.0).collect()
    }
}
