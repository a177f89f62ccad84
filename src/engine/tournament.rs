//! The computer's turns in an opening system. Whoever places a stone before a swap keeps the game
//! even, and whoever may swap takes the better side.

use fastrand::Rng;

use super::{Engine, Strength, Swap2Choice, even_opening, opening::judging};
use crate::rules::{Choice, Game, Opening, Point, Stage, Stone, System, Turn};

/// The moves that are weighed lie within so many lines of a stone.
const NEAR: usize = 3;
/// Each gets this share of a step's search, and the few that matter most then get the larger one.
const GLANCE: u64 = 48;
const SECOND_LOOK: u64 = 8;
/// A choice among so many of the best keeps games from repeating.
const VARIETY: usize = 4;

struct Opener<'a> {
    engine: &'a mut Engine,
    strength: Strength,
    rng: Rng,
    should_stop: &'a dyn Fn() -> bool,
}

impl Engine {
    /// What the player to act does next, which is nothing once the opening is over. Once
    /// `should_stop`, it goes by what it has seen.
    pub fn open(
        &mut self,
        opening: &Opening,
        strength: Strength,
        seed: u64,
        should_stop: &dyn Fn() -> bool,
    ) -> Vec<Turn> {
        let (game, stage) = (&opening.game, opening.stage());
        match (opening.system, stage) {
            (_, Stage::Playing(_)) => Vec::new(),
            (System::Even | System::Swap2, _) if game.moves().is_empty() => {
                (even_opening(game, seed)
                    .points()
                    .into_iter()
                    .map(Turn::Place))
                .collect()
            }
            (System::Swap2, _) => match self.swap2(game, strength, seed, should_stop) {
                Swap2Choice::TakeBlack => vec![Turn::Choose(Choice::Take(Stone::Black))],
                Swap2Choice::TakeWhite => vec![Turn::Choose(Choice::Take(Stone::White))],
                Swap2Choice::PlaceTwo([white, black]) => {
                    vec![
                        Turn::Choose(Choice::AddTwo),
                        Turn::Place(white),
                        Turn::Place(black),
                    ]
                }
            },
            _ => Opener {
                engine: self,
                strength,
                // One seed serves a whole game, and each stone needs its own luck.
                rng: Rng::with_seed(Rng::with_seed(seed).u64(..) ^ game.moves().len() as u64),
                should_stop,
            }
            .act(opening),
        }
    }
}

impl Opener<'_> {
    fn act(&mut self, opening: &Opening) -> Vec<Turn> {
        let place = |point: Option<Point>| Vec::from_iter(point.map(Turn::Place));
        match opening.stage() {
            Stage::Placing(_, reach) => place(self.stone(opening, reach)),
            Stage::Choosing(_, options) => vec![Turn::Choose(self.choice(opening, options))],
            Stage::Offering(_, count) => {
                let best = self.best(opening, count).into_iter();
                best.map(|(point, _)| Turn::Choose(Choice::Offer(point)))
                    .collect()
            }
            Stage::Keeping(_) => {
                let weighed = self.weigh(&opening.game, opening.offers(), SECOND_LOOK / 2);
                place(weighed.last().map(|worst| worst.0))
            }
            Stage::Dealing | Stage::Playing(_) => Vec::new(),
        }
    }

    /// The fourth is one of White's best, or Black would have too many good fifth moves.
    fn stone(&mut self, opening: &Opening, reach: usize) -> Option<Point> {
        let mut points = candidates(opening);
        points.retain(|point| point.distance(Point::CENTRE) <= reach);
        let mut weighed = self.weigh(&opening.game, points, GLANCE / 2);
        let stones = opening.game.moves().len();
        if stones != 3 {
            weighed.sort_by(|a, b| a.1.abs().total_cmp(&b.1.abs()));
        }
        let mut few = Vec::from_iter(weighed.iter().take(VARIETY).map(|it| it.0));
        if stones == 4 {
            // Nothing can right the balance after this one.
            let weighed = self.weigh(&opening.game, few, SECOND_LOOK / 2);
            few = Vec::from_iter(most_even(&weighed).map(|place| weighed[place].0));
        }
        few.get(usize::from(self.rng.u8(..)) % few.len().max(1))
            .copied()
    }

    fn choice(&mut self, opening: &Opening, options: &[Choice]) -> Choice {
        let most = options.iter().filter_map(|it| it.declared()).max();
        let declared = opening.choices.iter().find_map(|it| it.declared());
        // White keeps the worst of the fifth moves, so the last of Black's best is what counts.
        let fifths = most.or(declared).map(|count| self.best(opening, count));
        let blacks_lead = match &fifths {
            Some(fifths) => fifths.last().map_or(0.0, |last| last.1),
            None => -self.whites_lead(&opening.game, 1),
        };
        match (options.first(), most) {
            (Some(Choice::Declare(_)), _) => {
                Choice::Declare(1 + most_even(&fifths.unwrap_or_default()).unwrap_or(0) as u8)
            }
            (_, Some(count)) if blacks_lead > 0.0 => Choice::Declare(count as u8),
            _ if blacks_lead > 0.0 => Choice::Take(Stone::Black),
            _ => Choice::Take(Stone::White),
        }
    }

    /// So many of the mover's best moves, from the best, each with its lead.
    fn best(&mut self, opening: &Opening, count: usize) -> Vec<(Point, f32)> {
        let glanced = self.weigh(&opening.game, candidates(opening), GLANCE);
        let likely = glanced.into_iter().take(count + VARIETY).map(|it| it.0);
        let mut weighed = self.weigh(&opening.game, likely.collect(), SECOND_LOOK);
        weighed.truncate(count);
        weighed
    }

    /// From the best for the side to move, each with that side's chances less a half.
    fn weigh(&mut self, game: &Game, points: Vec<Point>, share: u64) -> Vec<(Point, f32)> {
        let sign = if game.turn() == Stone::White {
            1.0
        } else {
            -1.0
        };
        let mut weighed = Vec::new();
        for point in points {
            if let Ok(after) = game.followed_by(&[point]) {
                weighed.push((point, sign * self.whites_lead(&after, share)));
            }
        }
        weighed.sort_by(|a, b| b.1.total_cmp(&a.1));
        weighed
    }

    fn whites_lead(&mut self, game: &Game, share: u64) -> f32 {
        let limits = judging(self.strength, self.rng.get_seed(), share);
        self.engine.whites_lead(game, limits, self.should_stop)
    }
}

/// The empty points near the stones, no two of them symmetrical, nor any to a move on offer.
fn candidates(opening: &Opening) -> Vec<Point> {
    let (mut points, stones) = (opening.offers(), opening.game.points());
    let offered = points.len();
    for point in opening.game.board().empty_points() {
        let is_near = stones.iter().any(|stone| stone.distance(point) <= NEAR);
        if (is_near || point == Point::CENTRE) && opening.twin(point, &points).is_none() {
            points.push(point);
        }
    }
    points.split_off(offered)
}

fn most_even(weighed: &[(Point, f32)]) -> Option<usize> {
    (0..weighed.len()).min_by(|&a, &b| weighed[a].1.abs().total_cmp(&weighed[b].1.abs()))
}
