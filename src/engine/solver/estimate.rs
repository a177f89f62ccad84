//! The network's first guess at how hard each move is to settle. The factors were fitted, one at a
//! time, to the nodes that 250 public problems took. They affect only speed.

use super::graph::{Edge, Numbers};
use crate::engine::{
    network::{Evaluator, UNIT},
    position::Position,
    square_set::SquareSet,
};

/// An edge for each of `moves` that is in `kept`, or is rated within `margin` of the best in log-odds.
pub(super) fn edges(
    evaluator: &mut Evaluator,
    position: &Position,
    is_attacking: bool,
    [moves, kept]: [SquareSet; 2],
    margin: f32,
) -> Vec<Edge> {
    let (mut rated, mut top) = (Vec::new(), i32::MIN);
    evaluator.rate(position, moves, |square, rating| {
        top = top.max(rating);
        rated.push((square, rating));
    });
    let log_odds = |units: i32| units as f32 / UNIT as f32;
    let own = log_odds(evaluator.value(position));
    let attacker = if is_attacking { own } else { -own };
    // These are in doublings of the work.
    let proof = 0.7 * (5.0 - attacker).clamp(0.0, 12.0);
    let disproof = (attacker + 3.0).clamp(0.0, 12.0);
    let edge = |(square, rating)| {
        let shortfall = log_odds(top - rating);
        let [succeed, fail] = match is_attacking {
            true => [proof + 0.4 * shortfall, disproof - shortfall],
            false => [disproof + 0.7 * shortfall, proof - 2.0 - 0.5 * shortfall],
        };
        let guess = Numbers::new(two_to_the(succeed), two_to_the(fail));
        (shortfall <= margin || kept.contains(square)).then(|| Edge::new(square, guess))
    };
    rated.into_iter().filter_map(edge).collect()
}

/// Roughly, but the same on every platform, which the library's is not.
fn two_to_the(power: f32) -> f32 {
    f32::from_bits(((power.clamp(-30.0, 30.0) + 127.0) * (1 << 23) as f32) as u32)
}
