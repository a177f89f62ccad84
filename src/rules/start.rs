//! What a game starts from: its rule, any set-up stones, and the side that moves first.

use std::fmt;

use super::{Board, Game, Point, Rule, Stone};
use crate::text::t;

/// Why no game can start from a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetUpError {
    /// The side, and the stones of its five in reading order.
    Won(Stone, Vec<Point>),
    NoMove,
}

impl Game {
    /// A game on the empty board, Black first.
    pub fn new(rule: Rule) -> Self {
        Self::starting(Board::new(rule), Stone::Black)
    }

    /// A game under the board's rule that starts from its stones. They are not among its moves.
    pub fn set_up(board: Board, turn: Stone) -> Result<Self, SetUpError> {
        for side in Stone::BOTH {
            if let Some(point) = board
                .stones(side)
                .find(|&point| board.makes_five(point, side))
            {
                return Err(SetUpError::Won(side, board.winning_stones(point, side)));
            }
        }
        if !board.has_a_move(turn) {
            return Err(SetUpError::NoMove);
        }
        Ok(Self::starting(board, turn))
    }

    pub fn rule(&self) -> Rule {
        self.board().rule()
    }

    /// Whether it starts from anything but the empty board with Black to move.
    pub fn is_set_up(&self) -> bool {
        self.after(0) != Self::new(self.rule())
    }

    /// The same stones with the other side to move, unless no game could start there.
    pub(crate) fn passed(&self) -> Option<Self> {
        Self::set_up(self.board().clone(), self.turn().opponent()).ok()
    }

    /// The start under another rule, unless no game could start there.
    pub(crate) fn start_under(&self, rule: Rule) -> Result<Self, SetUpError> {
        let start = self.after(0);
        Self::set_up(start.board().clone().under(rule), start.turn())
    }
}

impl fmt::Display for SetUpError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Won(side, five) => {
                t!(set_up_won, side = *side, points = crate::text::all_of(five))
            }
            Self::NoMove => t!(set_up_no_move),
        })
    }
}

impl std::error::Error for SetUpError {}

// A game is serialised as its moves' numbers. Any other start than the default comes before them:
// this mark, the rule, the first side, and what is on each point.
const START_MARK: u8 = u8::MAX;

impl From<Game> for Bytes {
    fn from(game: Game) -> Self {
        let (start, mut bytes) = (game.after(0), Vec::new());
        if start != Game::default() {
            bytes.extend([START_MARK, start.rule() as u8, start.turn() as u8]);
            bytes.extend(
                Point::all().map(|point| start.board()[point].map_or(2, |side| side as u8)),
            );
        }
        bytes.extend(game.moves().iter().map(|point| point.index() as u8));
        Self(bytes)
    }
}

#[derive(serde::Serialize, serde::Deserialize)]
#[serde(transparent)]
pub(super) struct Bytes(Vec<u8>);

impl TryFrom<Bytes> for Game {
    type Error = &'static str;

    fn try_from(Bytes(bytes): Bytes) -> Result<Self, Self::Error> {
        read(&bytes).ok_or("not a legal game")
    }
}

fn read(bytes: &[u8]) -> Option<Game> {
    let side = |number: &u8| Stone::BOTH.get(usize::from(*number)).copied();
    let (mut game, moves) = match bytes {
        [START_MARK, rule, turn, rest @ ..] => {
            let (stones, moves) = rest.split_at_checked(Point::COUNT)?;
            let mut board = Board::new(*Rule::ALL.get(usize::from(*rule))?);
            Point::all()
                .zip(stones)
                .for_each(|(point, stone)| board.set(point, side(stone)));
            (Game::set_up(board, side(turn)?).ok()?, moves)
        }
        moves => (Game::default(), moves),
    };
    for &number in moves {
        game.play(number.try_into().ok()?).ok()?;
    }
    Some(game)
}
