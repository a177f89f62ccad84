//! A move to play, and the idea behind it in words that do not give the point away.

use serde::{Deserialize, Serialize};

use super::{
    Coach,
    challenge::attacker_moves,
    prover::{DefenceResult, FULL_PROOF},
    words::{along, moves},
};
use crate::{
    engine::SolverResult,
    rules::{Board, Direction, Game, Point, Shape, Stone},
};

const OPINION_NODES: u64 = 200_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub idea: String,
    pub point: Point,
}

impl Coach {
    /// A hint for the side to move, or `None` once the game is over.
    pub fn hint(&mut self, game: &Game) -> Option<Hint> {
        if let SolverResult::Win(line) = self.prover.win(game, FULL_PROOF) {
            return Some(attack(game, &line));
        }
        let (side, enemy) = (game.turn(), game.turn().opponent());
        if let Some(point) = game.demand().block() {
            let five = Formation::new(game.board(), enemy, point);
            let idea = format!("{enemy} threatens {}. {side} must block it.", five.name());
            return Some(Hint { idea, point });
        }
        let best = self.prover.engine.analyse(game, OPINION_NODES)?.best;
        match (
            game.followed_by(&[best]),
            self.prover.threat(game, FULL_PROOF),
        ) {
            (Ok(after), SolverResult::Win(threat)) => {
                Some(self.defence(game, best, &after, &threat))
            }
            (Ok(_), _) => Some(build_up(game, best)),
            // The caller reports a missing hint as a failure.
            (Err(_), _) => None,
        }
    }

    /// `after` is the game after `best`, the engine's choice.
    fn defence(&mut self, game: &Game, best: Point, after: &Game, threat: &[Point]) -> Hint {
        let (side, enemy) = (game.turn(), game.turn().opponent());
        let (point, is_lost) = match self.prover.win(after, FULL_PROOF) {
            SolverResult::Win(line) => {
                let refuted = [vec![best], line].concat();
                match self.prover.defend(game, &refuted, FULL_PROOF) {
                    DefenceResult::Held(point) => (point, false),
                    DefenceResult::Lost(line) => (line[0], true),
                    DefenceResult::Unknown => (best, false),
                }
            }
            _ => (best, false),
        };
        let first = Formation::new(game.board(), enemy, threat[0]).name();
        let danger = match attacker_moves(threat) {
            2 => first,
            count => format!("to win by force in {}, starting with {first}", moves(count)),
        };
        let own = Formation::new(game.board(), side, point);
        let advice = if is_lost {
            "Every defence loses by force, but one can make it last.".to_owned()
        } else if own.shape >= Shape::Four {
            format!("It looks best for {side} to gain time with {}.", own.name())
        } else {
            format!("{side} needs to stop that.")
        };
        let idea = format!("{enemy} threatens {danger}. {advice}");
        Hint { idea, point }
    }
}

fn attack(game: &Game, line: &[Point]) -> Hint {
    let (side, point) = (game.turn(), line[0]);
    let first = Formation::new(game.board(), side, point).name();
    let idea = match (attacker_moves(line), game.demand().block()) {
        (1, _) => format!("{side} can make {first}."),
        (2, _) => format!("{side} wins by making {first}."),
        (count, Some(_)) => format!(
            "{side} must block a four, and then still wins by force: {} in all.",
            moves(count)
        ),
        (count, None) => format!(
            "{side} wins by force in {}, starting with {first}.",
            moves(count)
        ),
    };
    Hint { idea, point }
}

/// With nothing proven, says whose line the engine's move does more for.
fn build_up(game: &Game, point: Point) -> Hint {
    let enemy = game.turn().opponent();
    let [own, theirs] = [game.turn(), enemy].map(|side| Formation::new(game.board(), side, point));
    let plan = if game.moves().is_empty() {
        "start where there is room for lines in every direction".to_owned()
    } else if own.shape >= theirs.shape.max(Shape::Two) {
        format!("make {}", own.name())
    } else if theirs.shape >= Shape::Two {
        format!("stop {enemy} from making {}", theirs.name())
    } else {
        "start a new line".to_owned()
    };
    let idea = format!("No forced win was found for either side. It looks best to {plan}.");
    Hint { idea, point }
}

/// What one stone would make, by the name that a player gives it.
struct Formation {
    kind: FormationKind,
    /// The stone's strongest line, and its shape there.
    direction: Direction,
    shape: Shape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum FormationKind {
    Five,
    OpenFour,
    Four,
    OpenThree,
    Three,
    OpenTwo,
    Two,
    Stone,
    /// On one line or on two.
    TwoFours,
    FourThree,
    TwoOpenThrees,
    TwoOpenTwos,
}

impl Formation {
    fn new(board: &Board, side: Stone, point: Point) -> Self {
        let shapes = board.shapes(point, side);
        let mut lines = [0, 1, 2, 3].map(|line| (shapes[line], Direction::ALL[line]));
        lines.sort_unstable_by_key(|&(shape, _)| shape);
        let [.., (second, _), (shape, direction)] = lines;
        let kind = match (shape, second) {
            (Shape::Five, _) => FormationKind::Five,
            (Shape::OpenFour, _) => FormationKind::OpenFour,
            (Shape::TwinFours, _) | (Shape::Four, Shape::Four) => FormationKind::TwoFours,
            (Shape::Four, Shape::OpenThree) => FormationKind::FourThree,
            (Shape::Four, _) => FormationKind::Four,
            (Shape::OpenThree, Shape::OpenThree) => FormationKind::TwoOpenThrees,
            (Shape::OpenThree, _) => FormationKind::OpenThree,
            (Shape::TwinThrees | Shape::Three, _) => FormationKind::Three,
            (Shape::OpenTwo, Shape::OpenTwo) => FormationKind::TwoOpenTwos,
            (Shape::OpenTwo, _) => FormationKind::OpenTwo,
            (Shape::TwinTwos | Shape::Two, _) => FormationKind::Two,
            (Shape::One | Shape::Dead, _) => FormationKind::Stone,
        };
        Self {
            kind,
            direction,
            shape,
        }
    }

    fn name(&self) -> String {
        let single = match self.kind {
            FormationKind::TwoFours => return "two fours at once".to_owned(),
            FormationKind::FourThree => return "a four and an open three at once".to_owned(),
            FormationKind::TwoOpenThrees => return "two open threes at once".to_owned(),
            FormationKind::TwoOpenTwos => return "two open twos at once".to_owned(),
            FormationKind::Five => "five",
            FormationKind::OpenFour => "an open four",
            FormationKind::Four => "a four",
            FormationKind::OpenThree => "an open three",
            FormationKind::Three => "a three",
            FormationKind::OpenTwo => "an open two",
            FormationKind::Two => "a two",
            FormationKind::Stone => "a stone",
        };
        format!("{single} {}", along(self.direction))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::rules::ThreatKind::{Four, OpenFour, OpenThree};

    /// Checks the name of a black stone on `point` against the threats that it is then part of.
    fn check(mut board: Board, point: Point) -> Option<FormationKind> {
        let named = Formation::new(&board, Stone::Black, point);
        let makes_five = |at| board.makes_five(at, Stone::Black);
        assert_eq!(named.kind == FormationKind::Five, makes_five(point));
        // With a five to make, a hint names nothing else.
        if board.empty_points().any(makes_five) || board.stones(Stone::Black).any(makes_five) {
            return None;
        }
        board.set(point, Some(Stone::Black));
        let mut threats = board.threats();
        threats.retain(|threat| threat.stones.contains(&point));
        let kinds: Vec<_> = threats.iter().map(|threat| threat.kind).collect();
        let expected: &[FormationKind] = match kinds[..] {
            [OpenFour, ..] => &[FormationKind::OpenFour],
            [Four, Four, ..] => &[FormationKind::TwoFours],
            [Four, _, ..] => &[FormationKind::FourThree],
            [Four] => &[FormationKind::Four],
            [OpenThree, _, ..] => &[FormationKind::TwoOpenThrees],
            [OpenThree] => &[FormationKind::OpenThree],
            [] => &[
                FormationKind::Three,
                FormationKind::TwoOpenTwos,
                FormationKind::OpenTwo,
                FormationKind::Two,
                FormationKind::Stone,
            ],
        };
        assert!(expected.contains(&named.kind), "{point}: {threats:?}");
        let mut strongest = threats.iter().filter(|threat| threat.kind == kinds[0]);
        assert!(kinds.is_empty() || strongest.any(|threat| threat.direction == named.direction));
        Some(named.kind)
    }

    #[test]
    fn a_name_agrees_with_the_threats_on_every_line() {
        let stones = [None, Some(Stone::Black), Some(Stone::White)];
        let neighbours = (-5..=5).filter(|&steps| steps != 0);
        let neighbours = neighbours.filter_map(|steps| Point::CENTRE.step(Direction::Row, steps));
        for number in 0..3_usize.pow(10) {
            let mut board = Board::default();
            for (place, point) in (0..).zip(neighbours.clone()) {
                board.set(point, stones[number / 3_usize.pow(place) % 3]);
            }
            check(board, Point::CENTRE);
        }
    }

    #[test]
    fn a_name_agrees_with_the_threats_where_lines_cross() {
        let mut rng = fastrand::Rng::with_seed(3);
        let mut seen = BTreeSet::new();
        for _ in 0..20_000 {
            let point = Point::try_from(rng.u8(0..Point::COUNT as u8)).unwrap();
            let mut board = Board::default();
            for other in Direction::ALL.into_iter().flat_map(|way| point.line(way)) {
                let stone = match rng.u8(0..20) {
                    0..6 => Some(Stone::Black),
                    6 => Some(Stone::White),
                    _ => None,
                };
                board.set(other, stone.filter(|_| other != point));
            }
            seen.extend(check(board, point).map(|kind| kind as u8));
        }
        assert_eq!(seen.len(), 11, "every kind but five is met");
    }
}
