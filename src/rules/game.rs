use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Board, Direction, Foul, Move, Point, Rule, Size, Stone, rule::FIVE};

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
#[serde(try_from = "Moves", into = "Moves")]
pub struct Game(Arc<Played>);

/// Shared until it changes, since a game is copied far more often than it is played on.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Played {
    moves: Vec<Move>,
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
    /// `line` holds every stone of every winning line, in order.
    Five { winner: Stone, line: Vec<Point> },
    /// Black has played a forbidden point, and so White wins.
    Foul(Foul),
    /// A draw.
    FullBoard,
    /// A draw: every empty point is forbidden for Black, whose turn it is.
    OnlyFoulsLeft,
    /// A draw: one side has passed, and then the other.
    BothPassed,
}

impl Outcome {
    pub const fn winner(&self) -> Option<Stone> {
        match *self {
            Self::Five { winner, .. } => Some(winner),
            Self::Foul(_) => Some(Stone::White),
            Self::FullBoard | Self::OnlyFoulsLeft | Self::BothPassed => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum IllegalMove {
    Taken(Point),
    /// A point of another size of board.
    OffBoard(Point),
    GameOver,
    /// Under a rule that has none.
    Pass,
}

/// Why no game can start from a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SetUpError {
    /// The side, and the stones of its five in order.
    Won(Stone, Vec<Point>),
    NoMove,
}

impl Game {
    /// A game on the usual board, Black first.
    pub fn new(rule: Rule) -> Self {
        Self::sized(rule, Size::USUAL)
    }

    /// The same on [`Board::sized`].
    pub fn sized(rule: Rule, size: Size) -> Self {
        Self::starting(Board::sized(rule, size), Stone::Black)
    }

    /// The same, unless the rule has no board of that size.
    pub fn empty(rule: Rule, size: Size) -> Option<Self> {
        rule.allows(size).then(|| Self::sized(rule, size))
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

    pub fn size(&self) -> Size {
        self.board().size()
    }

    /// The empty board of its rule and size.
    pub fn cleared(&self) -> Self {
        Self::sized(self.rule(), self.size())
    }

    /// Whether it starts from anything but the empty board with Black to move.
    pub fn is_set_up(&self) -> bool {
        self.after(0) != self.cleared()
    }

    /// The same stones with the other side to move, unless no game could start there.
    pub(crate) fn passed(&self) -> Option<Self> {
        Self::set_up(self.board().clone(), self.turn().opponent()).ok()
    }

    /// The start under another rule, unless no game could start there.
    pub(crate) fn start_under(&self, rule: Rule) -> Result<Self, SetUpError> {
        let start = self.after(0);
        let board = start.board().clone().under(rule);
        Self::set_up(board.ok_or(SetUpError::NoMove)?, start.turn())
    }

    /// The same moves under another rule, unless that does not allow one of them.
    pub(crate) fn under(&self, rule: Rule) -> Option<Self> {
        self.start_under(rule).ok()?.followed_by(&self.0.moves).ok()
    }

    /// The same game, turned or mirrored by one of [`Point::SYMMETRIES`].
    pub(crate) fn reflected(&self, symmetry: u8) -> Option<Self> {
        self.moved(self.size(), &|point| Some(point.reflected(symmetry)))
    }

    /// The same game on another board, if that has all its points and the rule allows it.
    pub(crate) fn on(&self, size: Size) -> Option<Self> {
        self.moved(size, &|point| point.on(size))
            .filter(|game| game.size() == size)
    }

    fn moved(&self, size: Size, place: &dyn Fn(Point) -> Option<Point>) -> Option<Self> {
        let mut sent = Moves::from(self.clone());
        sent.size = size;
        let played = sent.moves.iter_mut().filter_map(|played| match played {
            Move::Point(point) => Some(point),
            Move::Pass => None,
        });
        for point in sent.set_up.iter_mut().flatten().chain(played) {
            *point = place(*point)?;
        }
        sent.try_into().ok()
    }

    fn starting(board: Board, first: Stone) -> Self {
        Self(Arc::new(Played {
            moves: Vec::new(),
            board,
            first,
            outcome: None,
        }))
    }

    fn own(&mut self) -> &mut Played {
        Arc::make_mut(&mut self.0)
    }

    pub fn from_moves(moves: impl IntoIterator<Item = Point>) -> Result<Self, IllegalMove> {
        let mut game = Self::default();
        moves.into_iter().try_for_each(|point| game.play(point))?;
        Ok(game)
    }

    /// Moves for the side to move. An illegal move changes nothing. A foul is legal, and loses.
    pub fn play(&mut self, played: impl Into<Move>) -> Result<(), IllegalMove> {
        let played = played.into();
        let ending = match played {
            _ if self.is_over() => return Err(IllegalMove::GameOver),
            Move::Point(point) => self.place(point)?,
            Move::Pass if !self.rule().allows_passes() => return Err(IllegalMove::Pass),
            Move::Pass => (self.0.moves.last() == Some(&Move::Pass)).then_some(Outcome::BothPassed),
        };
        self.own().moves.push(played);
        self.own().outcome = ending.or_else(|| self.deadlock());
        Ok(())
    }

    /// Puts down the stone of the side to move, and returns any five or foul that it makes.
    fn place(&mut self, point: Point) -> Result<Option<Outcome>, IllegalMove> {
        if point.size() != self.size() {
            return Err(IllegalMove::OffBoard(point));
        }
        if self.0.board[point].is_some() {
            return Err(IllegalMove::Taken(point));
        }
        let stone = self.turn();
        let foul = (stone == Stone::Black)
            .then(|| self.0.board.foul(point))
            .flatten();
        self.own().board.set(point, Some(stone));
        let five = self
            .0
            .board
            .makes_five(point, stone)
            .then(|| Outcome::Five {
                winner: stone,
                line: self.0.board.winning_stones(point, stone),
            });
        Ok(five.or(foul.map(Outcome::Foul)))
    }

    fn deadlock(&self) -> Option<Outcome> {
        if self.0.board.has_a_move(self.turn()) {
            None
        } else if self.0.board.empty_points().next().is_none() {
            Some(Outcome::FullBoard)
        } else {
            Some(Outcome::OnlyFoulsLeft)
        }
    }

    /// The game as it would stand after `line`.
    pub fn followed_by(&self, line: &[impl Copy + Into<Move>]) -> Result<Self, IllegalMove> {
        let mut later = self.clone();
        line.iter().try_for_each(|&next| later.play(next))?;
        Ok(later)
    }

    /// Takes back the last move and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let own = self.own();
        let last = own.moves.pop()?;
        if let Move::Point(point) = last {
            own.board.set(point, None);
        }
        own.outcome = None;
        Some(last)
    }

    /// The game as it stood after its first `moves` moves.
    pub fn after(&self, moves: usize) -> Self {
        let mut earlier = self.clone();
        while earlier.0.moves.len() > moves {
            earlier.undo();
        }
        earlier
    }

    pub fn moves(&self) -> &[Move] {
        &self.0.moves
    }

    /// Where its moves put their stones, in order.
    pub fn points(&self) -> Vec<Point> {
        self.0.moves.iter().filter_map(|it| it.point()).collect()
    }

    /// Each move with the side that played it.
    pub(crate) fn turns(&self) -> impl Iterator<Item = (Stone, Move)> {
        let sides = [self.0.first, self.0.first.opponent()].into_iter().cycle();
        sides.zip(self.0.moves.iter().copied())
    }

    /// Where the last move put its stone. `None` after a pass.
    pub fn last_point(&self) -> Option<Point> {
        self.0.moves.last()?.point()
    }

    pub fn board(&self) -> &Board {
        &self.0.board
    }

    /// The side to move, or that would move if the game were not over.
    pub fn turn(&self) -> Stone {
        Stone::to_move_after(self.0.first as usize + self.0.moves.len())
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.0.outcome.as_ref()
    }

    pub fn is_over(&self) -> bool {
        self.0.outcome.is_some()
    }

    pub fn winner(&self) -> Option<Stone> {
        self.outcome()?.winner()
    }

    /// The foul that ended the game, if one did.
    pub fn foul(&self) -> Option<&Foul> {
        match self.outcome()? {
            Outcome::Foul(foul) => Some(foul),
            _ => None,
        }
    }

    /// The direction and length of a row that the last move made, which would have won at freestyle and has not
    /// here: six or more, or a closed five.
    pub(crate) fn idle_row(&self) -> Option<(Direction, usize)> {
        let (point, side) = (
            self.last_point().filter(|_| !self.is_over())?,
            self.turn().opponent(),
        );
        let rows = Direction::ALL.map(|line| (line, self.board().run_length(point, side, line)));
        rows.into_iter().find(|&(_, length)| length >= FIVE)
    }

    /// The winning stones; empty unless the game is won by a five.
    pub fn winning_line(&self) -> &[Point] {
        match &self.0.outcome {
            Some(Outcome::Five { line, .. }) => line,
            _ => &[],
        }
    }
}

/// A game as it is sent. It is replayed on arrival, so none can be illegal.
#[derive(Serialize, Deserialize)]
struct Moves {
    rule: Rule,
    size: Size,
    set_up: [Vec<Point>; 2],
    first: Stone,
    moves: Vec<Move>,
}

impl From<Game> for Moves {
    fn from(game: Game) -> Self {
        let start = game.after(0);
        Self {
            rule: game.rule(),
            size: game.size(),
            set_up: Stone::BOTH.map(|side| start.0.board.stones(side).collect()),
            first: game.0.first,
            moves: game.moves().into(),
        }
    }
}

impl TryFrom<Moves> for Game {
    type Error = &'static str;

    fn try_from(sent: Moves) -> Result<Self, Self::Error> {
        let mut board = Board::sized(sent.rule, sent.size);
        for (side, points) in Stone::BOTH.into_iter().zip(sent.set_up) {
            points
                .into_iter()
                .for_each(|point| board.set(point, Some(side)));
        }
        let start = Self::set_up(board, sent.first).or(Err("not a start"))?;
        start.followed_by(&sent.moves).or(Err("not a legal game"))
    }
}
