use gomoku::coach::{Challenge, Coach, Goal};

use crate::common::{drawn_game, game, points, random_game};
use crate::words;

#[track_caller]
fn assert_hint(moves: &str, idea: &str, good_points: &str) {
    let hint = Coach::new().hint(&game(moves)).unwrap();
    assert_eq!(words(&hint), idea);
    assert!(points(good_points).contains(&hint.point), "{hint:?}");
}

#[test]
fn a_five_comes_before_a_block() {
    assert_hint(
        "h8g8i8a1j8a2k8a3o15a4",
        "Black can make five along a row.",
        "l8",
    );
}

#[test]
fn a_four_must_be_blocked() {
    let idea = "White threatens five in a column. Black must block it.";
    assert_hint("h8a1i8a2j8a3o15a4", idea, "a5");
}

#[test]
fn an_open_three_is_stopped_unless_there_is_a_quicker_win() {
    let idea = "White threatens an open four on a diagonal. Black needs to stop that.";
    assert_hint("i14l12l9k12m12l13l11j11", idea, "i10");
    let idea = "Black wins by making an open four along a row.";
    assert_hint("h8c2i8c3k8c4", idea, "j8");
}

#[test]
fn a_fork_is_named() {
    let idea = "Black wins by force in 3 moves, starting with a double three.";
    assert_hint("f8a1g8a15h6o1h7o15", idea, "h8");
}

#[test]
fn two_fours_on_one_line_are_not_an_open_four() {
    let idea = "Black wins by making a double four.";
    assert_hint("d8a1f8a3h8a5j8o15", idea, "g8");
    let idea = "Black threatens a double four. Every defence looks lost; one may last longer.";
    assert_hint("d8a1f8a3h8o15j8", idea, "e8 g8 i8");
}

#[test]
fn a_lost_position_is_called_lost() {
    let hint = Coach::new().hint(&game("f8a1g8a15h6o1h7o15h8")).unwrap();
    assert!(
        words(&hint).contains("Every defence loses by force"),
        "{hint:?}"
    );
}

#[test]
fn a_block_that_cannot_save_the_game_says_so() {
    let idea =
        "Black threatens five along a row. White must block it. Even then, Black wins by force.";
    assert_hint("e8a1f8a3g8a5h8", idea, "d8 i8");
}

#[test]
fn a_defence_that_loses_to_a_quiet_attack_is_not_called_one() {
    let position = game("f8f6h7h4e7e8g7f7g6g8e4f5d5g4f3c6d7j4i4h3i2h5h2");
    let idea = words(&Coach::new().hint(&position).unwrap());
    assert!(idea.contains("Every defence"), "{idea}");
}

#[test]
fn a_long_win_is_named_as_a_chain() {
    let puzzles = gomoku::coach::parse_puzzles(include_str!("../../content/puzzles.txt")).unwrap();
    let puzzle = puzzles
        .iter()
        .find(|it| it.grade() == gomoku::coach::Grade::Fours)
        .unwrap();
    let idea = words(&Coach::new().hint(&puzzle.challenge.position).unwrap());
    assert!(
        idea.contains("with a chain of fours. Start with a four"),
        "{idea}"
    );
}

#[test]
fn a_quiet_position_gets_an_opinion() {
    let hint = Coach::new().hint(&game("h8h9")).unwrap();
    assert!(words(&hint).contains("It looks best to"), "{hint:?}");
}

#[test]
fn a_hint_is_legal_and_its_idea_names_no_point() {
    let mut coach = Coach::new();
    let mut rng = fastrand::Rng::with_seed(8);
    let games = (0..12).map(|size| random_game(&mut rng, 8 * size));
    for mut game in games.chain([drawn_game().after(224), drawn_game()]) {
        let Some(hint) = coach.hint(&game) else {
            assert!(game.is_over());
            continue;
        };
        let (idea, point) = (words(&hint), hint.point);
        assert_eq!(game.play(point), Ok(()));
        assert!(!idea.contains(&point.to_string()), "{idea}");
    }
}

#[test]
fn a_win_that_needs_a_quiet_move_is_found() {
    let idea = "Black wins in at most 5 moves with a quiet move among the threats. Start with two open twos at once.";
    assert_hint("renju:setup:g10h9f8h8i8h7-f11g9j9g8h6j6-b", idea, "j10");
}

#[test]
fn the_clue_to_a_better_move_that_wins_is_the_win() {
    let review = Coach::new().review(&game("h8h7i7j6i8k8i5"), None);
    let long_win = review.findings.last().unwrap().challenge.clone();
    // Here White has an open three, and Black a four-three.
    let in_spite_of_a_threat = Challenge {
        position: game("e8d8f8c12g8d12h6a1h7e12"),
        goal: Goal::Match(points("h8")[0]),
        solution: points("h8"),
    };
    for challenge in [long_win, in_spite_of_a_threat] {
        assert!(matches!(challenge.goal, Goal::Match(_)));
        let clue = words(&Coach::new().clue(&challenge).unwrap());
        assert!(clue.starts_with("Black wins"), "{clue}");
    }
}

#[test]
fn a_move_that_wins_beyond_proof_is_not_called_a_defence() {
    let won = "h8i9i10h10j8i8j7j6j11j9k10l9k9k11k12l13l10m11g8h9f9g6h6i7h7i6i5g7e10d11";
    let idea = words(&Coach::new().hint(&game(won)).unwrap());
    assert!(
        idea.starts_with("It looks best to make") || idea.starts_with("Black wins"),
        "{idea}"
    );
}
