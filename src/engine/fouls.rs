//! Renju's fouls, read from the line keys. [`Board::foul`](crate::rules::Board::foul) is the slow
//! referee that this must agree with.

use super::{
    line_key::LineKey,
    position::Position,
    square::Square,
    square_set::SquareSet,
    tables::{Tables, ThreatClass, renju},
};
use crate::rules::{SIGHT, Shape, Stone};

/// A stone that is not on the board, and those that were imagined before it.
#[derive(Clone, Copy)]
struct Imagined<'a> {
    square: Square,
    stone: Stone,
    earlier: Option<&'a Self>,
}

impl<'a> Imagined<'a> {
    fn new(square: Square, stone: Stone, earlier: Option<&'a Self>) -> Self {
        Self {
            square,
            stone,
            earlier,
        }
    }
}

impl Position {
    /// The class of a suspect point, or `None` if it is a foul.
    pub(super) fn verdict(&self, suspect: Square) -> Option<ThreatClass> {
        if self.is_foul(suspect, None) {
            return None;
        }
        Some(match self.shapes(Stone::Black, suspect).into_iter().max() {
            Some(Shape::OpenFour) => ThreatClass::WinningFour,
            Some(Shape::Four) => ThreatClass::FourThree,
            _ => ThreatClass::OpenThree,
        })
    }

    /// Where White would make a four that Black may not block.
    pub(super) fn find_traps(&self) -> SquareSet {
        let is_trap = |&(four, block): &(Square, Square)| {
            self.is_foul(block, Some(&Imagined::new(four, Stone::White, None)))
        };
        self.possible_traps()
            .filter(is_trap)
            .map(|(four, _)| four)
            .collect()
    }

    /// White's fours whose one block is suspect, each with that block.
    pub(super) fn possible_traps(&self) -> impl Iterator<Item = (Square, Square)> {
        let blocks = self.suspects() & self.fours(Stone::White);
        blocks.into_iter().flat_map(move |block| {
            let fours = self.fives_after(Stone::White, block)
                - self.points(Stone::White, ThreatClass::Five);
            fours.into_iter().map(move |four| (four, block))
        })
    }

    /// Where a stone of `side` would change whether `suspect` is a foul, once White has played
    /// `four`. A three is true or false by stones at any distance, so every point is tried.
    pub(super) fn foul_changers(
        &self,
        suspect: Square,
        side: Stone,
        four: Option<Square>,
    ) -> SquareSet {
        let white = four.map(|four| Imagined::new(four, Stone::White, None));
        let is_foul = self.is_foul(suspect, white.as_ref());
        let changes_it = |&square: &Square| {
            let stones = Imagined::new(square, side, white.as_ref());
            square != suspect
                && Some(square) != four
                && self.is_foul(suspect, Some(&stones)) != is_foul
        };
        self.empty().into_iter().filter(changes_it).collect()
    }

    fn is_foul(&self, square: Square, stones: Option<&Imagined>) -> bool {
        let keys = self.keys_among(square, stones);
        let tallies = keys.map(|key| self.tables().black_tally(key));
        if renju::class(tallies.iter().sum()) != ThreatClass::Suspect {
            return false;
        }
        if tallies.iter().map(|tally| tally / renju::FOUR).sum::<u8>() > 1 {
            return true;
        }
        let stones = Imagined::new(square, Stone::Black, stones);
        let is_true_three = |&line: &usize| {
            let open_fours = self.tables().open_fours[keys[line].index()];
            tallies[line] == renju::THREE
                && Tables::along(square, line, open_fours)
                    .any(|four| self.is_ordinary(four, &stones))
        };
        (0..4).filter(is_true_three).nth(1).is_some()
    }

    /// Whether a black stone would be neither a five nor a foul.
    fn is_ordinary(&self, square: Square, stones: &Imagined) -> bool {
        let keys = self.keys_among(square, Some(stones));
        match renju::class(self.tables().tally(&keys) as u8) {
            ThreatClass::Five => false,
            ThreatClass::Suspect => !self.is_foul(square, Some(stones)),
            _ => true,
        }
    }

    fn keys_among(&self, square: Square, stones: Option<&Imagined>) -> [LineKey; 4] {
        let mut keys = *self.keys(square);
        for imagined in std::iter::successors(stones, |imagined| imagined.earlier) {
            let right = imagined.square.column() as isize - square.column() as isize;
            let up = imagined.square.row() as isize - square.row() as isize;
            // In the order of `Direction::ALL`.
            let (line, offset) = match (right, up) {
                (_, 0) => (0, right),
                (0, _) => (1, up),
                _ if right == up => (2, right),
                _ if right == -up => (3, right),
                _ => continue,
            };
            if offset.unsigned_abs() <= SIGHT {
                keys[line] = keys[line].plus(LineKey::term(imagined.stone, offset));
            }
        }
        keys
    }
}
