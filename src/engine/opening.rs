//! Starts that give neither side the game: even openings, and the choices of Swap2.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::{Engine, SearchLimits, SearchMode, Strength, position::Position};
use crate::rules::{Game, Point, Size, Stone};

/// In the order of the rules, as `lab book` writes them: a byte a stone, three an opening.
const BOOKS: [&[u8]; 4] = [
    include_bytes!("../../assets/openings.bin"),
    include_bytes!("../../assets/openings-standard.bin"),
    include_bytes!("../../assets/openings-renju.bin"),
    include_bytes!("../../assets/openings-caro.bin"),
];

/// How far from a half the chances may be for neither colour to be worth taking.
const EVEN: f32 = 0.05;
/// The pairs of stones that are tried in search of an even one.
const PAIRS: usize = 24;

/// Three stones on the `empty` board after which the chances are about even. The seed picks them and
/// their reflection.
///
/// ```
/// use gomoku::{engine::even_opening, rules::{Game, Rule}};
/// assert_eq!(even_opening(&Game::new(Rule::Renju), 7).moves().len(), 3);
/// ```
pub fn even_opening(empty: &Game, seed: u64) -> Game {
    let mut rng = Rng::with_seed(seed);
    let (book, _) = BOOKS[empty.rule() as usize].as_chunks::<3>();
    let fitting = Vec::from_iter(book.iter().filter_map(|it| carried(it, empty.size())));
    let opening = fitting[usize::from(rng.u16(..fitting.len() as u16))];
    let symmetry = rng.u8(Point::SYMMETRIES);
    (empty.followed_by(&opening.map(|point| point.reflected(symmetry))))
        .expect("the books hold legal openings")
}

/// An opening of the usual board, as far from the nearest edges on another: those make it even.
fn carried(numbers: &[u8; 3], size: Size) -> Option<[Point; 3]> {
    let usual = Size::USUAL.lines();
    let [columns, rows] = [|at, lines| at % lines, |at, lines| at / lines]
        .map(|line: fn(usize, usize) -> usize| numbers.map(|at| line(at.into(), usual)));
    let carry = |lines: [usize; 3]| match lines.iter().sum::<usize>() > 3 * usual / 2 {
        true => lines.map(|line| (line + size.lines()).wrapping_sub(usual)),
        false => lines,
    };
    let (columns, rows) = (carry(columns), carry(rows));
    let stone = |number: usize| size.point(columns[number], rows[number]);
    Some([stone(0)?, stone(1)?, stone(2)?])
}

/// What a player does with Swap2's first three or five stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Swap2Choice {
    TakeBlack,
    TakeWhite,
    /// A white stone and a black one, after which the opener chooses.
    PlaceTwo([Point; 2]),
}

impl Engine {
    /// Takes the colour that a search within the step's limits prefers.
    /// If three stones look even, it half the time adds two that keep them so, which
    /// leaves the opener's preparation behind. Once `should_stop`, it goes by what it has seen.
    pub fn swap2(
        &mut self,
        game: &Game,
        strength: Strength,
        seed: u64,
        should_stop: &dyn Fn() -> bool,
    ) -> Swap2Choice {
        let mut rng = Rng::with_seed(seed);
        let mut lead = |game: &Game, share| {
            self.whites_lead(game, judging(strength, seed, share), should_stop)
        };
        let now = lead(game, 1);
        if game.moves().len() == 3 && now.abs() <= EVEN && rng.bool() {
            let pairs =
                (0..PAIRS).map_while(|_| with_two_more(game, &mut rng).filter(|_| !should_stop()));
            let tried = pairs.map(|(pair, later)| (lead(&later, PAIRS as u64).abs(), pair, later));
            if let Some((_, pair, later)) = tried.min_by(|a, b| a.0.total_cmp(&b.0))
                && lead(&later, 1).abs() <= EVEN
                && !should_stop()
            {
                return Swap2Choice::PlaceTwo(pair);
            }
        }
        if now > 0.0 {
            Swap2Choice::TakeWhite
        } else {
            Swap2Choice::TakeBlack
        }
    }

    /// White's chances, less a half.
    pub(super) fn whites_lead(
        &mut self,
        game: &Game,
        limits: SearchLimits,
        should_stop: &dyn Fn() -> bool,
    ) -> f32 {
        let score = self
            .search(game, limits, should_stop, None)
            .and_then(|report| report.score);
        let lead = score.map_or(0.0, |score| score.chance() - 0.5);
        if game.turn() == Stone::White {
            lead
        } else {
            -lead
        }
    }
}

/// One `share` of the step's search. The light levels judge as Club does.
pub(super) fn judging(strength: Strength, seed: u64, share: u64) -> SearchLimits {
    let step = SearchLimits::step(strength.max(Strength::CLUB), seed);
    SearchLimits {
        mode: SearchMode::Analyse,
        variety: 0,
        nodes: step.nodes / share,
        table_entries: step.table_entries / share,
        ..step
    }
}

/// Two random stones near the others, and the game after them.
fn with_two_more(game: &Game, rng: &mut Rng) -> Option<([Point; 2], Game)> {
    let near = Position::new(game).candidates().into_iter();
    let mut near = Vec::from_iter(near.map(|square| square.on(game.size())));
    // A `usize` would be drawn differently in WebAssembly.
    near.sort_by_cached_key(|_| rng.u32(..));
    let pair = *near.first_chunk()?;
    Some((pair, game.followed_by(&pair).ok()?))
}
