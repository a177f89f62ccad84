//! Renju's 26 openings: the centre, a white stone beside it, and a black one within two lines.

use crate::rules::{Game, Point, Rule, Size};

/// The third stone's column and row from F6, a digit each. White's is on H9 in the direct openings,
/// which come first, and on I9 in the indirect ones.
const THIRDS: [u8; 26] = [
    24, 34, 44, 33, 43, 32, 42, 21, 31, 41, 20, 30, 40, //
    44, 43, 42, 41, 40, 32, 31, 30, 21, 20, 11, 10, 0,
];
const OF_A_KIND: usize = THIRDS.len() / 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NamedOpening(usize);

impl NamedOpening {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..THIRDS.len()).map(Self)
    }

    /// That of a game's first three moves, however the board is turned or mirrored.
    pub fn of(game: &Game) -> Option<Self> {
        let moves = game.moves().get(..3).filter(|_| !game.is_set_up())?;
        Self::all().find(|opening| {
            let points = opening.points();
            let fits = |symmetry| {
                moves
                    .iter()
                    .zip(points)
                    .all(|(played, point)| *played == point.reflected(symmetry))
            };
            Point::SYMMETRIES.into_iter().any(fits)
        })
    }

    /// Its place among all, from 0.
    pub const fn index(self) -> usize {
        self.0
    }

    pub const fn is_direct(self) -> bool {
        self.0 < OF_A_KIND
    }

    /// Among those of its kind, from 1.
    pub const fn number(self) -> usize {
        self.0 % OF_A_KIND + 1
    }

    pub fn game(self) -> Game {
        (Game::new(Rule::Renju).followed_by(&self.points())).unwrap_or_default()
    }

    fn points(self) -> [Point; 3] {
        let second = if self.is_direct() { 23 } else { 33 };
        [22, second, usize::from(THIRDS[self.0])].map(|digits| {
            Size::USUAL
                .point(5 + digits / 10, 5 + digits % 10)
                .unwrap_or(Point::CENTRE)
        })
    }
}
