use crate::rules::{Game, Point, Stone};

/// What one point of a game shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub point: Point,
    pub stone: Option<Stone>,
    pub last: bool,
    pub winning: bool,
}

impl Cell {
    pub fn of(game: &Game, point: Point) -> Self {
        Self {
            point,
            stone: game.board()[point],
            last: game.last_move() == Some(point),
            winning: game.winning_line().contains(&point),
        }
    }

    /// "H8, black, last move"
    pub fn label(self) -> String {
        let content = self.stone.map_or("empty", Stone::colour);
        let last = if self.last { ", last move" } else { "" };
        let winning = if self.winning { ", winning line" } else { "" };
        format!("{}, {content}{last}{winning}", self.point)
    }
}
