//! Checks what each cause claims against the board, by playing its stones and counting.

use std::{collections::HashSet, mem::discriminant};

use gomoku::{
    coach::{Band, Caption, Coach, Deed, Fact, Figure, FormationKind, Ruling},
    engine::{Strength, light_move},
    rules::{Board, Direction, Game, Point, Rule, Size, Stone, ThreatKind},
};

use crate::{
    common::{game, point},
    followed_by, words,
};

fn with(board: &Board, point: Point, side: Stone) -> Board {
    let mut board = board.clone();
    assert_eq!(board[point], None);
    board.set(point, Some(side));
    board
}

fn threats(board: &Board, side: Stone) -> Vec<ThreatKind> {
    board
        .threats()
        .iter()
        .filter(|it| it.side == side)
        .map(|it| it.kind)
        .collect()
}

/// By line, the most stones of `side` in five points with `point` that the opponent has none of.
fn counts(board: &Board, point: Point, side: Stone) -> Vec<usize> {
    let count = |direction, start: isize| {
        let five: Option<Vec<Point>> = (start..start + 5)
            .map(|steps| point.step(direction, steps))
            .collect();
        let five = five.filter(|five| five.iter().all(|&at| board[at] != Some(side.opponent())))?;
        Some(
            five.iter()
                .filter(|&&at| at == point || board[at].is_some())
                .count(),
        )
    };
    let most = |direction| {
        (-4..=0)
            .filter_map(|start| count(direction, start))
            .max()
            .unwrap_or(0)
    };
    let mut counts = Vec::from(Direction::ALL.map(most));
    counts.sort_unstable_by(|a, b| b.cmp(a));
    counts
}

#[track_caller]
fn assert_makes(
    board: &Board,
    side: Stone,
    Figure {
        point,
        kind,
        is_a_crossing,
    }: Figure,
) {
    use {
        FormationKind as Kind,
        ThreatKind::{Four, OpenFour, OpenThree},
    };
    let mut made = with(board, point, side).threats();
    made.retain(|it| it.stones.contains(&point));
    let (made, counts) = (
        Vec::from_iter(made.iter().map(|it| it.kind)),
        counts(board, point, side),
    );
    let is_true = match kind {
        Kind::Five => board.makes_five(point, side),
        Kind::OpenFour => made.starts_with(&[OpenFour]),
        Kind::DoubleFour => made.starts_with(&[Four, Four]),
        Kind::FourThree => made.starts_with(&[Four, OpenThree]),
        Kind::DoubleThree => made.starts_with(&[OpenThree, OpenThree]),
        Kind::Four => made == [Four],
        Kind::OpenThree | Kind::BrokenThree => made == [OpenThree],
        Kind::Three => made.is_empty() && counts[0] >= 3,
        Kind::TwoOpenTwos => made.is_empty() && counts[1] >= 2,
        Kind::OpenTwo | Kind::Two => made.is_empty() && counts[0] >= 2,
        Kind::Stone => made.is_empty(),
    };
    assert!(
        is_true && (!is_a_crossing || counts[1] >= 2),
        "{point} {kind:?}: {made:?} {counts:?}"
    );
}

/// That `line` wins for the side to move, and that one of its moves makes `last`.
fn assert_decides(game: &Game, line: &[Point], last: Figure) {
    assert_eq!(followed_by(game, line).winner(), Some(game.turn()));
    let at = line.iter().position(|&point| point == last.point).unwrap();
    assert_eq!(at % 2, 0);
    assert_makes(followed_by(game, &line[..at]).board(), game.turn(), last);
}

/// `coming` are the moves of the line that follows.
fn assert_is_drawn_truly(board: &Board, band: &Band, coming: &[Point]) {
    let [first, last] = band.ends().unwrap();
    let mut lines = Direction::ALL
        .map(|direction| Vec::from_iter(first.line(direction)))
        .into_iter();
    let line = lines.find(|line| line.contains(&last)).unwrap();
    assert!(!band.stones.is_empty() && band.key.is_none_or(|key| line.contains(&key)));
    assert!(band.stones.iter().all(|stone| line.contains(stone)
        && (board[*stone] == Some(band.side) || coming.contains(stone))));
}

/// `better` is the move that it was compared with, if that is known.
fn check(before: &Game, ruling: &Ruling, better: Option<Point>) {
    let (side, other, played) = (
        ruling.side,
        ruling.side.opponent(),
        ruling.attempt.point().unwrap(),
    );
    let (after, line) = (
        followed_by(before, &[played]),
        ruling.line().unwrap_or_default().0,
    );
    let (old, new) = (before.board(), after.board());
    let forces = |point| !threats(&with(old, point, side), side).is_empty();
    if ruling.is_idle {
        assert_eq!(old.threats(), new.threats());
    }
    let Some(cause) = &ruling.cause else {
        return;
    };
    let is_later = matches!(
        cause.fact,
        Fact::Chain { .. } | Fact::MissedChain { .. } | Fact::Trap { .. }
    );
    cause
        .bands
        .iter()
        .for_each(|band| assert_is_drawn_truly(new, band, if is_later { line } else { &[] }));
    assert!(!cause.bands.is_empty() || matches!(cause.fact, Fact::Apart { .. } | Fact::Lines(_)));
    match cause.fact {
        Fact::ClosedFive => {
            let stones = &cause.bands[0].stones;
            assert!(stones.len() == 5 && stones.contains(&played) && !new.makes_five(played, side));
        }
        Fact::Makes(figure) | Fact::Takes(figure) => {
            assert_eq!(figure.point, played);
            assert_makes(
                old,
                if cause.fact == Fact::Makes(figure) {
                    side
                } else {
                    other
                },
                figure,
            );
        }
        Fact::Foul => assert!(old.foul(played).is_some() && !cause.bands.is_empty()),
        Fact::Unblocked(kind) => assert!(
            [old, new]
                .iter()
                .all(|board| threats(board, other).contains(&kind))
        ),
        Fact::WrongBlock(figure) => {
            assert!(!threats(old, other).is_empty() && threats(new, other).is_empty());
            assert!(
                better.is_none_or(|better| threats(&with(old, better, side), other).is_empty())
            );
            assert_makes(new, other, figure);
        }
        Fact::Leaves(figure) => assert_makes(new, other, figure),
        Fact::Initiative(figure) => {
            assert!(!forces(played) && better.is_none_or(forces));
            assert!(!threats(&with(new, figure.point, other), other).is_empty());
            assert_makes(new, other, figure);
        }
        Fact::Chain { first, last } => {
            assert_eq!(line[0], first);
            assert_decides(&after, line, last);
        }
        Fact::MissedChain { first, last } => {
            assert_eq!(line[0], first);
            assert_decides(before, line, last);
        }
        Fact::Trap { four, block, foul } => {
            let late = followed_by(&after, &line[..line.len() - 1]);
            assert_eq!(late.last_point(), Some(four));
            assert!(late.board().makes_five(block, Stone::White));
            assert_eq!(late.board().foul(block).unwrap().kind, foul);
        }
        Fact::Spent { is_a_four, block } => {
            assert_eq!(threats(new, side)[0] != ThreatKind::OpenThree, is_a_four);
            assert_eq!(threats(&with(new, block.point, other), side), []);
            assert_makes(new, other, block);
        }
        Fact::Missed(figure) => {
            assert!(figure.point != played && better.is_none_or(|better| better == figure.point));
            assert_makes(old, side, figure);
        }
        Fact::Apart { better, stone } => {
            let touches = |a: Point, b: Point| {
                a.row()
                    .abs_diff(b.row())
                    .max(a.column().abs_diff(b.column()))
                    == 1
            };
            assert!(old[stone] == Some(other) && touches(stone, better));
            assert!(
                Size::USUAL
                    .points()
                    .all(|near| !touches(near, played) || old[near].is_none())
            );
        }
        Fact::Lines(ref lines) => {
            assert!(lines[0].point == played && lines[1].point != played);
            lines
                .iter()
                .for_each(|line| drop(followed_by(before, &line.line())));
        }
    }
}

/// Between two players who overlook things.
fn careless_game(rule: Rule, seed: u64) -> Game {
    let mut game = Game::new(rule);
    while let Some(point) = light_move(
        &game,
        Strength::LEVELS[(seed as usize + game.moves().len()) % 2],
        seed,
    ) {
        game.play(point).unwrap();
    }
    game
}

#[test]
fn every_cause_is_true_of_the_board_and_every_kind_is_met() {
    let rare = [
        "renju:setup:f8g8h6h7m13-j10k11l12-b:a1i9h8",
        "renju:setup:f8g8h6h7-g7f9i6j10-b:h8",
        "setup:i7h9g6f10g7-g8h8i8j6j7-b:f8j8",
        "c3c4d4a15e5o15f6o1g7",
        "h8a1i8o1j8a15k8o15l8",
        "standard:h8j10h10i11h9h11i9j8j11i10",
        "i8f7h7h5g6f5i6f6f4g5e5h4e7h3h2g3i5i3j2f3j3e3",
    ];
    let careless = (0..18).map(|seed| careless_game(Rule::ALL[seed as usize / 2 % 3], seed));
    let (mut coach, mut kinds) = (Coach::new(), HashSet::new());
    for game in rare.map(game).into_iter().chain(careless) {
        for finding in coach.review(&game, None).findings {
            let (before, better) = (&finding.challenge.position, finding.challenge.solution[0]);
            for (ruling, better) in [(&*finding.ruling, Some(better)), (&finding.answer, None)] {
                println!(
                    "{}: {}",
                    gomoku::records::notation::write_game(before),
                    words(ruling)
                );
                check(before, ruling, better);
                kinds.extend(ruling.cause.as_ref().map(|it| discriminant(&it.fact)));
            }
            assert!(finding.ruling.cause.is_some(), "{finding}");
        }
    }
    assert_eq!(kinds.len(), 14);
}

#[test]
fn the_answer_to_why_not_here_is_true_of_any_point() {
    let (mut coach, mut rng) = (Coach::new(), fastrand::Rng::with_seed(4));
    for seed in 0..12 {
        let game = careless_game(Rule::ALL[seed as usize % 3], 100 + seed);
        let before = game.after(rng.usize(1..game.moves().len()));
        let near = before
            .last_point()
            .unwrap()
            .line(Direction::ALL[rng.usize(0..4)]);
        let asked = rng
            .choice(Vec::from_iter(
                near.filter(|&at| before.board()[at].is_none()),
            ))
            .unwrap();
        let ruling = coach.question(&before, asked).unwrap();
        check(&before, &ruling, None);
    }
    assert_eq!(coach.question(&game("h8"), point("h8")), None);
}

#[test]
fn each_kind_of_step_has_its_caption() {
    for (moves, winner, deed) in [
        ("setup:f8g8-a1-b:h8", Stone::Black, Deed::Three),
        ("setup:f8g8-a1-b:h8i8", Stone::Black, Deed::Block),
        ("setup:f8g8-a1-b:h8a2", Stone::Black, Deed::Defence),
        ("setup:f8g8-a1-b:h7", Stone::Black, Deed::Preparation),
        ("setup:e8f8g8-a1-b:h8", Stone::Black, Deed::OpenFour),
        ("setup:e8f8g8-d8-b:h8", Stone::Black, Deed::Four),
        ("setup:e8f8g8-d8-b:h8", Stone::White, Deed::Four),
        ("setup:e8f8g8h6h7-d8-b:h8", Stone::Black, Deed::FourThree),
        ("setup:f8g8h6h7-a1-b:h8", Stone::Black, Deed::DoubleThree),
        (
            "setup:e8f8g8h5h6h7-d8h4-b:h8",
            Stone::Black,
            Deed::DoubleFour,
        ),
        (
            "renju:setup:f8g8h6h7m13-j10k11l12-w:i9",
            Stone::White,
            Deed::Trap,
        ),
    ] {
        assert_eq!(
            Caption::of(&game(moves), winner).unwrap().deed,
            deed,
            "{moves}"
        );
    }
    let three = Caption::of(&game("setup:f8g8-a1-b:h8"), Stone::Black).unwrap();
    assert_eq!(three.to_string(), "Three. White must block.");
}
