//! Exactly five and Renju, as the referee reads them.

mod common;

use std::{env, fs, path::PathBuf};

use common::{point, points};
use gomoku::rules::{
    Board, FoulKind, Game, Outcome, Point, Rule, SetUpError, Size, Stone, ThreatKind,
};

fn board(rule: Rule, black: &str, white: &str) -> Board {
    let mut board = Board::new(rule);
    for (names, side) in [(black, Stone::Black), (white, Stone::White)] {
        for point in points(names) {
            board.set(point, Some(side));
        }
    }
    board
}

#[test]
fn six_in_a_row_end_the_game_as_the_rule_says() {
    let five = "c8 d8 e8 g8 h8";
    for (rule, side, winner) in [
        (Rule::Freestyle, Stone::Black, Some(Stone::Black)),
        (Rule::Standard, Stone::Black, None),
        (Rule::Standard, Stone::White, None),
        (Rule::Renju, Stone::Black, Some(Stone::White)),
        (Rule::Renju, Stone::White, Some(Stone::White)),
    ] {
        let [black, white] = Stone::BOTH.map(|owner| if owner == side { five } else { "" });
        let mut game = Game::set_up(board(rule, black, white), side).unwrap();
        game.play(point("f8")).unwrap();
        assert_eq!(game.winner(), winner, "{rule}, {side}");
        assert_eq!(game.foul().is_some(), winner == Some(side.opponent()));
    }
}

#[test]
fn each_foul_is_named_with_its_shapes() {
    use FoulKind::{DoubleFour, DoubleThree, Overline};
    for (black, kind, shapes) in [
        ("e8 f8 g8 i8 j8", Overline, &["e8 f8 g8 h8 i8 j8"][..]),
        (
            "e8 f8 g8 h5 h6 h7",
            DoubleFour,
            &["e8 f8 g8 h8", "h5 h6 h7 h8"],
        ),
        ("e8 g8 i8 k8", DoubleFour, &["e8 g8 h8 i8", "g8 h8 i8 k8"]),
        (
            "e8 f8 i8 k8 l8",
            DoubleFour,
            &["e8 f8 h8 i8", "h8 i8 k8 l8"],
        ),
        (
            "d8 e8 f8 j8 k8 l8",
            DoubleFour,
            &["d8 e8 f8 h8", "h8 j8 k8 l8"],
        ),
        ("f8 g8 h5 h6", DoubleThree, &["f8 g8 h8", "h5 h6 h8"]),
    ] {
        let foul = board(Rule::Renju, black, "").foul(Point::CENTRE).unwrap();
        assert_eq!(foul.kind, kind, "{black}");
        assert_eq!(
            foul.shapes,
            shapes.iter().copied().map(points).collect::<Vec<_>>()
        );
        assert_eq!(board(Rule::Standard, black, "").foul(Point::CENTRE), None);
        assert!(board(Rule::Renju, black, "").is_playable(Point::CENTRE, Stone::White));
    }
}

#[test]
fn what_only_looks_like_a_foul_is_allowed() {
    for (why, black, white) in [
        ("an open four is one four", "e8 f8 g8", ""),
        ("a four with one three", "e8 f8 g8 h6 h7", ""),
        ("five beats six", "d8 e8 f8 g8 h5 h6 h7 h9 h10", ""),
        ("a three with no room", "g8 i8 h6 h7", "e8 k8"),
        ("a three between sixth stones", "d8 g8 i8 l8 h6 h7", ""),
        (
            "a three whose open four is a double four",
            "e8 f8 h6 h7 g10 g11 g12",
            "",
        ),
        (
            "a three whose open four is a five",
            "e8 f8 h5 h6 g9 g10 g11 g12",
            "g13",
        ),
    ] {
        assert_eq!(
            board(Rule::Renju, black, white).foul(Point::CENTRE),
            None,
            "{why}"
        );
    }
}

#[test]
fn a_distant_white_stone_can_make_a_foul() {
    let black = "e8 f8 h6 h7 g10 g11 g12";
    assert!(board(Rule::Renju, black, "").foul(Point::CENTRE).is_none());
    assert!(
        board(Rule::Renju, black, "g9")
            .foul(Point::CENTRE)
            .is_some()
    );
}

#[test]
fn the_game_is_drawn_when_black_has_only_fouls() {
    let drawn = common::drawn_game();
    let mut board = board(Rule::Renju, "", "");
    Size::USUAL
        .points()
        .for_each(|point| board.set(point, drawn.board()[point]));
    for (names, stone) in [
        ("a1 b1 c1 e1 f1", Some(Stone::Black)),
        ("g1", Some(Stone::White)),
        ("d1 o15", None),
    ] {
        points(names)
            .into_iter()
            .for_each(|point| board.set(point, stone));
    }
    let mut game = Game::set_up(board, Stone::White).unwrap();
    game.play(point("o15")).unwrap();
    assert_eq!(game.outcome(), Some(&Outcome::OnlyFoulsLeft));
    assert_eq!(
        Game::set_up(game.board().clone(), Stone::Black),
        Err(SetUpError::NoMove)
    );
}

#[test]
fn threats_follow_the_rule() {
    use ThreatKind::{Four, OpenFour, OpenThree};
    let kinds = |rule, black, white| -> Vec<ThreatKind> {
        let threats = board(rule, black, white).threats();
        threats.iter().map(|threat| threat.kind).collect()
    };
    for (stones, freestyle, exact) in [
        ("c8 e8 f8 g8 h8", &[OpenFour][..], &[Four][..]),
        ("c8 d8 f8 g8 h8", &[Four], &[]),
        ("d8 g8 h8 i8 l8", &[OpenThree], &[]),
    ] {
        assert_eq!(kinds(Rule::Freestyle, stones, ""), freestyle, "{stones}");
        assert_eq!(kinds(Rule::Standard, "", stones), exact, "{stones}");
        assert_eq!(kinds(Rule::Renju, stones, ""), exact, "{stones}");
        assert_eq!(kinds(Rule::Renju, "", stones), freestyle, "{stones}");
    }
    // G8 would make an open four, and a second four down the column.
    let false_three = "e8 f8 h8 g10 g11 g12";
    assert_eq!(kinds(Rule::Standard, false_three, "g13"), [OpenThree]);
    assert_eq!(kinds(Rule::Renju, false_three, "g13"), []);
}

/// The rows of a table in the folder that `GOMOKU_VARIANTS` names.
fn rows(file: &str) -> Vec<Vec<String>> {
    let folder = env::var_os("GOMOKU_VARIANTS").expect("GOMOKU_VARIANTS is not set");
    let table = fs::read_to_string(PathBuf::from(folder).join(file)).unwrap();
    let cells = |row: &str| row.split('\t').map(String::from).collect();
    let rows: Vec<_> = table.lines().skip(1).map(cells).collect();
    assert!(!rows.is_empty(), "{file} has no rows");
    rows
}

/// The points of a text such as `h8i9`.
fn moves(text: &str) -> impl Iterator<Item = Point> {
    let letters = text.matches(char::is_alphabetic);
    let numbers = text.split(char::is_alphabetic).skip(1);
    letters
        .zip(numbers)
        .map(|(letter, number)| point(&[letter, number].concat()))
}

#[test]
#[ignore = "needs GOMOKU_VARIANTS, a folder with renju-fouls.tsv"]
fn every_listed_position_has_exactly_its_fouls() {
    for row in rows("renju-fouls.tsv") {
        let mut board = Board::new(Rule::Renju);
        for (number, point) in moves(&row[1]).enumerate() {
            board.set(point, Some(Stone::to_move_after(number)));
        }
        let named = |point: Point| {
            let kind = match board.foul(point)?.kind {
                FoulKind::Overline => "overline",
                FoulKind::DoubleFour => "double-four",
                _ => "double-three",
            };
            Some(format!("{point}:{kind}").to_lowercase())
        };
        let mut found: Vec<String> = Size::USUAL.points().filter_map(named).collect();
        let mut listed: Vec<&str> = row[2].split_whitespace().collect();
        found.sort();
        listed.sort();
        assert_eq!(found, listed, "{row:?}");
    }
}

#[test]
#[ignore = "needs GOMOKU_VARIANTS, a folder with renju-games.tsv"]
fn every_tournament_game_ends_as_it_did() {
    for row in rows("renju-games.tsv") {
        let mut game = Game::new(Rule::Renju);
        moves(&row[2]).for_each(|point| game.play(point).unwrap());
        // The records leave the foul itself out.
        let by_foul = row[1] == "forbidden block";
        if by_foul {
            let board = game.board();
            let block = board
                .empty_points()
                .find(|&at| board.makes_five(at, Stone::White));
            game.play(block.unwrap()).unwrap();
        }
        assert_eq!(game.winner().map(Stone::colour), Some(&*row[0]), "{row:?}");
        assert_eq!(game.foul().is_some(), by_foul, "{row:?}");
        assert_eq!(
            game.winning_line().len() > 5,
            row[1] == "overline",
            "{row:?}"
        );
    }
}
