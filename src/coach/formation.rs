use serde::{Deserialize, Serialize};

use crate::rules::{Board, Direction, Point, Shape, Stone, has_a_gap};

/// What one stone would make, by the name that a player gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Formation {
    pub kind: FormationKind,
    /// The stone's strongest line, and its shape there.
    pub direction: Direction,
    pub shape: Shape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FormationKind {
    Five,
    OpenFour,
    Four,
    OpenThree,
    /// An open three with a gap.
    BrokenThree,
    Three,
    OpenTwo,
    Two,
    Stone,
    /// On one line or on two.
    DoubleFour,
    FourThree,
    DoubleThree,
    TwoOpenTwos,
}

/// The two through `point`, from the stronger.
pub(super) fn strongest_lines(board: &Board, side: Stone, point: Point) -> [(Shape, Direction); 2] {
    let shapes = board.shapes(point, side);
    let mut lines = [0, 1, 2, 3];
    lines.sort_unstable_by_key(|&line| (shapes[line], line));
    [lines[3], lines[2]].map(|line| (shapes[line], Direction::ALL[line]))
}

impl Formation {
    pub fn new(board: &Board, side: Stone, point: Point) -> Self {
        let [(shape, direction), (second, _)] = strongest_lines(board, side, point);
        let is_broken =
            || has_a_gap(&[board.partners(point, side, direction), vec![point]].concat());
        let kind = match (shape, second) {
            (Shape::Five, _) => FormationKind::Five,
            (Shape::OpenFour, _) => FormationKind::OpenFour,
            (Shape::TwinFours, _) | (Shape::Four, Shape::Four) => FormationKind::DoubleFour,
            (Shape::Four, Shape::OpenThree) => FormationKind::FourThree,
            (Shape::Four, _) => FormationKind::Four,
            (Shape::OpenThree, Shape::OpenThree) => FormationKind::DoubleThree,
            (Shape::OpenThree, _) if is_broken() => FormationKind::BrokenThree,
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
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::rules::Size;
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
            [Four, Four, ..] => &[FormationKind::DoubleFour],
            [Four, _, ..] => &[FormationKind::FourThree],
            [Four] => &[FormationKind::Four],
            [OpenThree, _, ..] => &[FormationKind::DoubleThree],
            [OpenThree] if threats[0].points.len() == 1 && has_a_gap(&threats[0].stones) => {
                &[FormationKind::BrokenThree]
            }
            [OpenThree] if threats[0].stones.len() == 3 => &[FormationKind::OpenThree],
            [OpenThree] => &[FormationKind::OpenThree, FormationKind::BrokenThree],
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
            for (digit, point) in (0..).zip(neighbours.clone()) {
                board.set(point, stones[number / 3_usize.pow(digit) % 3]);
            }
            check(board, Point::CENTRE);
        }
    }

    #[test]
    fn a_name_agrees_with_the_threats_where_lines_cross() {
        let mut rng = fastrand::Rng::with_seed(3);
        let mut seen = BTreeSet::new();
        for _ in 0..20_000 {
            let point = Size::USUAL.points().nth(rng.u8(0..225).into()).unwrap();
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
        assert_eq!(seen.len(), 12, "every kind but five is met");
    }
}
