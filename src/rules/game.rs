use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Board, Foul, Point, Rule, Stone, start::Bytes};
use crate::text::t;

/// A start, and a legal sequence of moves from it. The default is freestyle on the empty board.
///
/// ```
/// use gomoku::rules::{Game, IllegalMove, Point, Stone};
/// let mut game = Game::default();
/// assert_eq!(game.play(Point::CENTRE), Ok(()));
/// assert_eq!(game.play(Point::CENTRE), Err(IllegalMove::Taken(Point::CENTRE)));
/// assert_eq!(game.turn(), Stone::White);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Bytes", into = "Bytes")]
pub struct Game {
    moves: Vec<Point>,
    board: Board,
    first: Stone,
    outcome: Option<Outcome>,
}

impl Default for Game {
    fn default() -> Self {
        Self::starting(Board::default(), Stone::Black)
    }
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// `line` holds every stone of every winning line, in reading order. It is empty for a win by
    /// the opponent's [foul](Game::foul).
    Win {
        winner: Stone,
        line: Vec<Point>,
    },
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    Taken(Point),
    GameOver,
}

impl Game {
    pub(super) fn starting(board: Board, first: Stone) -> Self {
        Self {
            moves: Vec::new(),
            board,
            first,
            outcome: None,
        }
    }

    pub fn from_moves(moves: impl IntoIterator<Item = Point>) -> Result<Self, IllegalMove> {
        let mut game = Self::default();
        moves.into_iter().try_for_each(|point| game.play(point))?;
        Ok(game)
    }

    /// Places the stone of the side to move. An illegal move changes nothing. A foul is legal, and loses.
    pub fn play(&mut self, point: Point) -> Result<(), IllegalMove> {
        if self.is_over() {
            return Err(IllegalMove::GameOver);
        }
        if self.board[point].is_some() {
            return Err(IllegalMove::Taken(point));
        }
        let stone = self.turn();
        let is_foul = !self.board.is_playable(point, stone);
        self.board.set(point, Some(stone));
        self.moves.push(point);
        if self.board.makes_five(point, stone) {
            let line = self.board.winning_stones(point, stone);
            self.outcome = Some(Outcome::Win {
                winner: stone,
                line,
            });
        } else if is_foul {
            self.outcome = Some(Outcome::Win {
                winner: stone.opponent(),
                line: Vec::new(),
            });
        } else if !self.board.has_a_move(self.turn()) {
            self.outcome = Some(Outcome::Draw);
        }
        Ok(())
    }

    /// The game as it would stand after `line`.
    pub(crate) fn followed_by(&self, line: &[Point]) -> Result<Self, IllegalMove> {
        let mut later = self.clone();
        line.iter().try_for_each(|&point| later.play(point))?;
        Ok(later)
    }

    /// Takes back the last move and returns it.
    pub fn undo(&mut self) -> Option<Point> {
        let point = self.moves.pop()?;
        self.board.set(point, None);
        self.outcome = None;
        Some(point)
    }

    /// The game as it stood after its first `moves` moves.
    pub fn after(&self, moves: usize) -> Self {
        let mut earlier = self.clone();
        while earlier.moves.len() > moves {
            earlier.undo();
        }
        earlier
    }

    pub fn moves(&self) -> &[Point] {
        &self.moves
    }

    /// Each move with the side that played it.
    pub(crate) fn turns(&self) -> impl Iterator<Item = (Stone, Point)> {
        let sides = [self.first, self.first.opponent()].into_iter().cycle();
        sides.zip(self.moves.iter().copied())
    }

    pub fn last_move(&self) -> Option<Point> {
        self.moves.last().copied()
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The side to move, or that would move if the game were not over.
    pub fn turn(&self) -> Stone {
        Stone::to_move_after(self.first as usize + self.moves.len())
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    pub fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    pub fn winner(&self) -> Option<Stone> {
        match self.outcome {
            Some(Outcome::Win { winner, .. }) => Some(winner),
            _ => None,
        }
    }

    /// The foul that ended the game, if one did.
    pub fn foul(&self) -> Option<Foul> {
        let (last, mut before) = (self.last_move()?, self.board.clone());
        before.set(last, None);
        before.foul(last).filter(|_| self.turn() == Stone::White)
    }

    /// Whether the last move made six or more in a row, and the game goes on.
    pub(crate) fn goes_on_past_an_overline(&self) -> bool {
        let board = self.board.clone().under(Rule::Freestyle);
        let wins_at_freestyle = |point| board.makes_five(point, self.turn().opponent());
        !self.is_over() && self.last_move().is_some_and(wins_at_freestyle)
    }

    /// The winning stones; empty unless the game is won by a five.
    pub fn winning_line(&self) -> &[Point] {
        match &self.outcome {
            Some(Outcome::Win { line, .. }) => line,
            _ => &[],
        }
    }
}

impl TryFrom<Vec<Point>> for Game {
    type Error = IllegalMove;

    fn try_from(moves: Vec<Point>) -> Result<Self, IllegalMove> {
        Self::from_moves(moves)
    }
}

impl From<Game> for Vec<Point> {
    fn from(game: Game) -> Self {
        game.moves
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Win { winner: side, .. } => t!(side_wins, side),
            Self::Draw => t!(draw),
        })
    }
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Taken(point) => t!(illegal_taken, point),
            Self::GameOver => t!(illegal_game_over),
        })
    }
}

impl std::error::Error for IllegalMove {}
