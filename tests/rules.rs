mod common;

use common::{drawn_game, game, point, points, random_game};
use gomoku::rules::{Board, Game, IllegalMove, Outcome, Point, PointError, Size, Stone};

/// Every stone that lies in some five, found from bare coordinates.
fn stones_in_fives(board: &Board, stone: Stone) -> Vec<Point> {
    let mut lit = Vec::new();
    for (x, y) in (0..15_i32).flat_map(|x| (0..15).map(move |y| (x, y))) {
        for (dx, dy) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
            let five: Vec<Point> = (0..5)
                .filter_map(|n| Size::USUAL.point((x + n * dx) as usize, (y + n * dy) as usize))
                .filter(|&point| board[point] == Some(stone))
                .collect();
            if five.len() == 5 {
                lit.extend(five);
            }
        }
    }
    lit.sort();
    lit.dedup();
    lit
}

#[test]
fn wins_and_their_stones_match_a_naive_scan() {
    let mut rng = fastrand::Rng::with_seed(3);
    let mut longer_than_five = 0;
    for _ in 0..1000 {
        let mut game = random_game(&mut rng, Size::USUAL.area());
        let mover = game.turn().opponent();
        let lit = stones_in_fives(game.board(), mover);
        assert_eq!(game.winning_line(), lit, "{:?}", game.moves());
        assert_eq!(game.winner(), (!lit.is_empty()).then_some(mover));
        longer_than_five += usize::from(lit.len() > 5);

        // Stones only accumulate, so no five one move earlier means none was ever missed.
        game.undo();
        assert!(!game.is_over());
        for stone in Stone::BOTH {
            assert_eq!(stones_in_fives(game.board(), stone), []);
        }
    }
    assert!(longer_than_five > 50);
}

#[test]
fn filling_a_gap_to_make_six_wins_and_lights_all_six() {
    let mut game = game("c3o1c4o3c6o5c7o7c8o9");
    assert!(game.board().makes_five(point("c5"), Stone::Black));
    game.play(point("c5")).unwrap();
    assert_eq!(game.winner(), Some(Stone::Black));
    assert_eq!(game.winning_line(), points("c3 c4 c5 c6 c7 c8"));
}

#[test]
fn two_fives_at_once_are_both_lit() {
    let game = game("b2o1c2o3d2o5e2o7f3o9f4o11f5o13f6o15f2");
    assert_eq!(game.winning_line(), points("b2 c2 d2 e2 f2 f3 f4 f5 f6"));
}

#[test]
fn a_five_at_an_edge_or_into_a_corner_ends_the_game() {
    for moves in [
        "h8o15c3o14c5o13c7o12c9o11",
        "h8e11c3d12c5c13c7b14c9a15",
        "h8k5c3l4c5m3c7n2c9o1",
        "h8e5c2d4c5c3c7b2c9a1",
    ] {
        let mut game = game(moves);
        assert_eq!(game.winner(), Some(Stone::White), "{moves}");
        let ended = game.clone();
        assert_eq!(game.play(point("j10")), Err(IllegalMove::GameOver));
        assert_eq!(game, ended);
    }
}

#[test]
fn lines_do_not_wrap_round_the_edge() {
    for moves in [
        "n3h8o3h10a4h12b4j8c4",
        "m2h8n3h10o4h12a6j8b7",
        "c2h8b3h10a4h12o4j8n5",
        "e14h8e15h10e1h12e2j8e3",
    ] {
        assert_eq!(game(moves).outcome(), None, "{moves}");
    }
}

#[test]
fn a_full_board_with_no_five_is_a_draw() {
    let mut game = drawn_game();
    assert_eq!(game.outcome(), Some(&Outcome::FullBoard));
    assert_eq!((game.winner(), game.winning_line()), (None, &[][..]));
    game.undo();
    assert_eq!(game.outcome(), None);
}

#[test]
fn a_five_on_the_last_point_is_a_win_not_a_draw() {
    // The drawn board has black on A1, B1, E1, F1 and white on C1, D1.
    let mut moves = drawn_game().points();
    for (white, black_move) in [
        ("c1", Size::USUAL.area() - 5),
        ("d1", Size::USUAL.area() - 1),
    ] {
        let white_move = moves.iter().position(|&at| at == point(white)).unwrap();
        moves.swap(white_move, black_move);
    }
    let game = Game::from_moves(moves).unwrap();
    assert_eq!(game.moves().len(), Size::USUAL.area());
    assert_eq!(game.winner(), Some(Stone::Black));
}

#[test]
fn going_back_gives_the_game_as_it_was() {
    let game = random_game(&mut fastrand::Rng::with_seed(4), Size::USUAL.area());
    for moves in 0..=game.moves().len() {
        let replayed = Game::from_moves(game.points()[..moves].iter().copied());
        assert_eq!(Ok(game.after(moves)), replayed);
    }
}

#[test]
fn a_point_is_read_back_from_its_name_or_refused_with_the_reason() {
    for point in Size::USUAL.points() {
        assert_eq!(point.to_string().parse(), Ok(point));
    }
    for (name, why) in [
        ("", PointError::Form),
        ("8h", PointError::Form),
        ("é8", PointError::Form),
        ("h+8", PointError::Form),
        ("p1", PointError::Column(Size::USUAL)),
        ("a0", PointError::Row(Size::USUAL)),
        ("a16", PointError::Row(Size::USUAL)),
        ("a99999999999999999999999", PointError::Row(Size::USUAL)),
    ] {
        assert_eq!(name.parse::<Point>(), Err(why), "{name}");
    }
}
