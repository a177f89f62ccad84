//! What the solvers are checked against: a search of every move, and positions small enough for it.

use fastrand::Rng;
use gomoku::{
    engine::Attack,
    rules::{Board, Game, Point, Rule, Size, Stone},
};

use crate::support::nearly_full;

pub const RULES: [Rule; 3] = [Rule::Freestyle, Rule::Standard, Rule::Renju];

/// Tries every empty point for both sides, knowing only what the referee calls a five or a foul.
pub struct Exhaustive {
    board: Board,
    points: Vec<Point>,
    attacker: Stone,
    /// `None` lets the attacker make quiet moves too.
    attack: Option<Attack>,
}

impl Exhaustive {
    pub fn new(game: &Game, attacker: Stone, attack: Option<Attack>) -> Self {
        let board = game.board().clone();
        let points = board.empty_points().collect();
        Self {
            board,
            points,
            attacker,
            attack,
        }
    }

    fn any_move(&mut self, side: Stone, test: impl Fn(&mut Self) -> bool) -> bool {
        self.points.clone().into_iter().any(|point| {
            if !self.board.is_playable(point, side) {
                return false;
            }
            self.board.set(point, Some(side));
            let passed = test(self);
            self.board.set(point, None);
            passed
        })
    }

    fn fives(&self, side: Stone) -> usize {
        let is_five =
            |&&point: &&Point| self.board[point].is_none() && self.board.makes_five(point, side);
        self.points.iter().filter(is_five).count()
    }

    /// Whether the attacker has a five that no move can stop.
    fn is_unstoppable(&self) -> bool {
        let (board, side) = (&self.board, self.attacker);
        let is_five = |&&point: &&Point| board[point].is_none() && board.makes_five(point, side);
        match self.points.iter().filter(is_five).collect::<Vec<_>>()[..] {
            [] => false,
            [&block] => !board.is_playable(block, side.opponent()),
            _ => true,
        }
    }

    fn is_forcing(&mut self) -> bool {
        let side = self.attacker;
        self.fives(side) > 0
            || match self.attack {
                Some(Attack::Fours) => false,
                Some(Attack::Threats) => self.any_move(side, |next| next.is_unstoppable()),
                None => self.points.iter().any(|&point| self.board[point].is_none()),
            }
    }

    pub fn wins(&mut self, depth: u8) -> bool {
        self.fives(self.attacker) > 0
            || depth > 1 && self.any_move(self.attacker, |next| next.loses(depth - 1))
    }

    pub fn loses(&mut self, depth: u8) -> bool {
        let defender = self.attacker.opponent();
        self.fives(defender) == 0
            && self.is_forcing()
            && self.any_move(defender, |_| true)
            && !self.any_move(defender, |next| !next.wins(depth))
    }
}

/// A drawn board with a hole in it, partly refilled at random: lively, yet small enough to exhaust.
fn crowded(rule: Rule, rng: &mut Rng) -> Option<Game> {
    let [left, top] = [(); 2].map(|()| usize::from(rng.u8(0..9)));
    let in_hole =
        |p: &Point| (left..left + 7).contains(&p.column()) && (top..top + 7).contains(&p.row());
    let full = nearly_full(0);
    let mut hole: Vec<Point> = Size::USUAL.points().filter(in_hole).collect();
    rng.shuffle(&mut hole);
    let [black, white] = Stone::BOTH.map(|side| {
        full.board()
            .stones(side)
            .filter(|p| !in_hole(p))
            .collect::<Vec<_>>()
    });
    let mut stones = [black.into_iter(), white.into_iter()];
    let mut board = Board::new(rule);
    let count = Size::USUAL.area() - usize::from(rng.u8(15..19));
    for turn in 0..count {
        let point = stones[turn % 2].next().or_else(|| hole.pop())?;
        board.set(point, Some(Stone::to_move_after(turn)));
    }
    let game = Game::set_up(board, Stone::to_move_after(count)).ok()?;
    let has_five = |side| {
        game.board()
            .empty_points()
            .any(|p| game.board().makes_five(p, side))
    };
    (!has_five(game.turn())).then_some(game)
}

pub fn crowded_games(rule: Rule, seed: u64, count: usize) -> impl Iterator<Item = Game> {
    let mut rng = Rng::with_seed(seed);
    std::iter::repeat_with(move || crowded(rule, &mut rng))
        .flatten()
        .take(count)
}
