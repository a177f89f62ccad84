//! Beginner, Casual, and the careless turns of the steps above: one look at each point, with no search and no tables.

use fastrand::Rng;

use super::{Strength, strength::Alertness};
use crate::rules::{Board, Demand, Game, Point, Shape};

/// A step's move on a turn when it does not search, or `None` once the game is over.
///
/// ```
/// use gomoku::{engine::{Strength, light_move}, rules::{Game, Point}};
/// assert_eq!(light_move(&Game::default(), Strength::CASUAL, 7), Some(Point::CENTRE));
/// ```
pub fn light_move(game: &Game, strength: Strength, seed: u64) -> Option<Point> {
    if game.is_over() {
        return None;
    }
    if game.board().is_empty() {
        return Some(game.size().centre());
    }
    // In Caro not every point of five is a block.
    if let Demand::Block(block) = game.demand() {
        return Some(block);
    }
    let mut rng = Rng::with_seed(seed ^ ((game.moves().len() as u64) << 32));
    let attention = Attention::draw(strength.habits().alertness, &mut rng);
    let board = game.board();
    let moves = board
        .points()
        .filter(|&point| board.is_playable(point, game.turn()));
    moves.max_by_key(|&point| {
        let [own, theirs] = [game.turn(), game.turn().opponent()].map(|side| {
            if board.is_playable(point, side) {
                board.shapes(point, side)
            } else {
                [Shape::Dead; 4]
            }
        });
        let theirs = attention.noticed(theirs);
        let appeal = 5 * worth(own) + 4 * worth(theirs);
        let misjudgement = 100 + u32::from(rng.u8(..=attention.misjudgement));
        let urgency = attention.urgency(own, theirs);
        (urgency, appeal * misjudgement * nearness(board, point))
    })
}

/// People play by the stones that are there.
fn nearness(board: &Board, point: Point) -> u32 {
    let stones = board.points().filter(|&other| board[other].is_some());
    match stones.map(|stone| stone.distance(point)).min() {
        Some(1) => 6,
        Some(2) => 5,
        _ => 1,
    }
}

/// What the player happens to see on this turn.
struct Attention {
    /// Along the other directions, nothing short of the opponent's four is seen.
    watches: [bool; 4],
    sees_own_forks: bool,
    sees_their_forks: bool,
    misjudgement: u8,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    None,
    StopFork,
    Fork,
    StopWinningFour,
    WinningFour,
    StopFive,
    Five,
}

impl Attention {
    fn draw(alertness: Alertness, rng: &mut Rng) -> Self {
        let (straight, diagonal) = (alertness.straight, alertness.diagonal);
        let mut chance = |percent| rng.u8(0..100) < percent;
        Self {
            watches: [straight, straight, diagonal, diagonal].map(&mut chance),
            sees_own_forks: chance(alertness.own_forks),
            sees_their_forks: chance(alertness.their_forks),
            misjudgement: alertness.misjudgement,
        }
    }

    fn noticed(&self, mut shapes: [Shape; 4]) -> [Shape; 4] {
        for (shape, watched) in shapes.iter_mut().zip(self.watches) {
            if !watched && *shape != Shape::Five {
                *shape = Shape::One.min(*shape);
            }
        }
        shapes
    }

    fn urgency(&self, own: [Shape; 4], theirs: [Shape; 4]) -> Urgency {
        let forks = |shapes: [Shape; 4]| {
            let threats = shapes.iter().filter(|&&shape| shape >= Shape::TwinThrees);
            threats.count() > 1
        };
        let has_winning_four =
            |shapes: [Shape; 4]| shapes.iter().any(|&shape| shape >= Shape::TwinFours);
        if own.contains(&Shape::Five) {
            Urgency::Five
        } else if theirs.contains(&Shape::Five) {
            Urgency::StopFive
        } else if has_winning_four(own) {
            Urgency::WinningFour
        } else if has_winning_four(theirs) {
            Urgency::StopWinningFour
        } else if self.sees_own_forks && forks(own) {
            Urgency::Fork
        } else if self.sees_their_forks && forks(theirs) {
            Urgency::StopFork
        } else {
            Urgency::None
        }
    }
}

/// The best line counts double, so that a fork does not stand out unless it is looked for.
fn worth(shapes: [Shape; 4]) -> u32 {
    let worths = shapes.map(|shape| match shape {
        Shape::Dead => 0,
        Shape::One => 1,
        Shape::Two => 3,
        Shape::TwinTwos | Shape::OpenTwo | Shape::Three => 8,
        Shape::Four => 14,
        Shape::TwinThrees | Shape::OpenThree => 20,
        Shape::TwinFours | Shape::OpenFour | Shape::Five => 40,
    });
    worths.iter().sum::<u32>() + worths.into_iter().fold(0, u32::max)
}
