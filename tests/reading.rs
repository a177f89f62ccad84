//! What a player is told about lines and threats.

mod common;

use common::{board, point, random_game};
use gomoku::rules::{Board, Direction, Point, Stone, ThreatKind};

/// A board with `picture` along row 8 from column A: `x` is black and `o` white.
fn row(picture: &str) -> Board {
    let mut board = Board::default();
    for (point, mark) in Point::CENTRE.line(Direction::Row).zip(picture.chars()) {
        board.set(point, "xo".find(mark).map(|side| Stone::BOTH[side]));
    }
    board
}

fn threats(board: &Board) -> Vec<String> {
    board.threats().iter().map(ToString::to_string).collect()
}

#[test]
fn a_line_is_read_in_groups_with_their_gaps_and_ends() {
    for (picture, reading) in [
        ("", "empty"),
        ("..x", "one black, C8"),
        ("....xxx", "three black, E8 to G8, open at both ends"),
        ("oo", "two white, A8 to B8, open only at C8"),
        (".............xx", "two black, N8 to O8, open only at M8"),
        (
            ".x.xx",
            "three black, B8 to E8, gap at C8, open at both ends",
        ),
        (
            ".o.o.o",
            "three white, B8 to F8, gaps at C8 and E8, open at both ends",
        ),
        ("x..x", "one black, A8; one black, D8"),
        ("xox", "one black, A8; one white, B8; one black, C8"),
        (
            "xxo",
            "two black, A8 to B8, closed at both ends; one white, C8",
        ),
        (
            "xxxxxxxxxxxxxxx",
            "fifteen black, A8 to O8, closed at both ends",
        ),
    ] {
        let read = row(picture).read_line(Point::CENTRE, Direction::Row);
        assert_eq!(read.to_string(), format!("Row 8: {reading}"));
    }
}

#[test]
fn each_direction_reads_its_own_line() {
    let board = board("h7 h6 g7", "i7 j6");
    assert_eq!(
        Direction::ALL.map(|direction| board.read_line(point("h8"), direction).to_string()),
        [
            "Row 8: empty",
            "Column H: two black, H6 to H7, open at both ends",
            "Rising diagonal: one black, G7",
            "Falling diagonal: two white, I7 to J6, open at both ends",
        ]
    );
}

#[test]
fn fours_and_open_threes_are_named_once_with_their_points() {
    for (picture, threat) in [
        ("..xxxx", "an open four, C8 to F8: five at B8 or G8"),
        ("x.xxxx", "an open four, C8 to F8: five at B8 or G8"),
        (".xxxx.x", "an open four, B8 to E8: five at A8 or F8"),
        ("xx.xx.x", "a four, A8 to E8: five at C8"),
        (".x.xx.x", "an open three, B8 to G8: open four at C8 or F8"),
        ("xxxx", "a four, A8 to D8: five at E8"),
        (".oxxxx", "a four, C8 to F8: five at G8"),
        ("..xx.xx", "a four, C8 to G8: five at E8"),
        ("..xxx.x", "a four, C8 to G8: five at F8"),
        ("..xxx.xx", "a four, C8 to G8: five at F8"),
        ("..xxx", "an open three, C8 to E8: open four at B8 or F8"),
        ("o.xxx", "an open three, C8 to E8: open four at F8"),
        (".x.xx", "a broken three, B8 to E8: open four at C8"),
    ] {
        assert_eq!(threats(&row(picture)), [format!("Black has {threat}")]);
    }
}

#[test]
fn two_fours_on_one_line_are_named_apart() {
    assert_eq!(
        threats(&row(".x.xxx.x")),
        [
            "Black has a four, B8 to F8: five at C8",
            "Black has a four, D8 to H8: five at G8",
        ]
    );
}

#[test]
fn shapes_that_need_no_answer_are_not_threats() {
    for picture in [
        "xxx", "oxxx", "o.xxx.o", "oxxxxo", ".x.x.x", ".xx..x", "..xx", ".x.x.x.x",
    ] {
        assert_eq!(row(picture).threats(), [], "{picture}");
    }
}

#[test]
fn the_most_urgent_threat_comes_first() {
    assert_eq!(
        threats(&board("c2 d2 e2 a15 b14 c13 d12", "k5 k6 k7 k8")),
        [
            "White has an open four, K5 to K8: five at K4 or K9",
            "Black has a four, A15 to D12: five at E11",
            "Black has an open three, C2 to E2: open four at B2 or F2",
        ]
    );
}

#[test]
fn threats_name_exactly_the_points_that_make_five() {
    let mut rng = fastrand::Rng::with_seed(5);
    let mut seen = 0;
    for _ in 0..500 {
        let mut game = random_game(&mut rng, 110);
        game.undo();
        let board = game.board();
        for side in Stone::BOTH {
            let mut named: Vec<Point> = (board.threats().into_iter())
                .filter(|threat| threat.side == side && threat.kind != ThreatKind::OpenThree)
                .flat_map(|threat| threat.points)
                .collect();
            named.sort();
            named.dedup();
            let fives = board
                .empty_points()
                .filter(|&at| board.makes_five(at, side));
            assert_eq!(named, fives.collect::<Vec<_>>(), "{:?}", game.moves());
            seen += named.len();
        }
    }
    assert!(seen > 500);
}

#[test]
fn an_open_three_is_one_stone_from_two_ways_to_make_five() {
    let mut rng = fastrand::Rng::with_seed(6);
    let mut seen = 0;
    for _ in 0..500 {
        let mut game = random_game(&mut rng, 70);
        game.undo();
        let threats = game.board().threats();
        for three in threats.iter().filter(|it| it.kind == ThreatKind::OpenThree) {
            for &point in &three.points {
                let mut board = game.board().clone();
                board.set(point, Some(three.side));
                let fives = (point.line(three.direction))
                    .filter(|&at| board[at].is_none() && board.makes_five(at, three.side));
                assert!(fives.count() >= 2, "{three} in {:?}", game.moves());
                seen += 1;
            }
        }
    }
    assert!(seen > 500);
}
