use gomoku::{
    coach::{Coach, Finding, Goal, Review, Reviewer, Standing, Verdict},
    rules::{Game, Stone},
    words::summary,
};

use crate::words;
use crate::{
    common::{drawn_game, game, random_game},
    followed_by,
};

/// White leaves an open three unanswered at move 6.
const IGNORED_THREE: &str = "g7h7h8i8i9a15j10k11f6";

fn review(game: &Game) -> Review {
    Coach::new().review(game)
}

fn proofs(review: &Review) -> Vec<&Finding> {
    let points = review.findings.iter();
    points.filter(|point| point.challenge.is_some()).collect()
}

fn assert_every_change_is_named(review: &Review) {
    let winner = |it: &Standing| (it.proven && it.black != 50).then_some(it.black);
    for (number, pair) in (1..).zip(review.standings.windows(2)) {
        let is_named = proofs(review).iter().any(|it| it.number == number);
        assert_eq!(is_named, winner(&pair[0]) != winner(&pair[1]), "{number}");
    }
}

#[test]
fn the_losing_move_is_named_with_a_move_that_holds() {
    let game = game(IGNORED_THREE);
    let review = review(&game);
    let [loss] = proofs(&review)[..] else {
        panic!("{review:?}");
    };
    assert_eq!((loss.number, loss.side), (6, Stone::White));
    // It does not give away the answer to its own Try again.
    let sentence = "Move 6, White's A15, loses by force: Black wins in 2 moves with an open four. \
                    The game already looked lost.";
    assert_eq!(words(loss), sentence);
    let (black, proven) = (100, true);
    assert_eq!(review.standings[6..], [Standing { black, proven }; 4]);
    assert!(!review.standings[5].proven);
    let end = "From move 6 to move 9, Black has a forced win. Black made five at move 9.";
    assert!(summary(&review, &game).ends_with(end), "{review:?}");

    let challenge = loss.challenge.clone().unwrap();
    assert_eq!(challenge.position, game.after(5));
    let mut coach = Coach::new();
    let mut rule = |attempt| coach.judge(&challenge.position, challenge.goal.clone(), attempt);
    assert_eq!(rule(challenge.solution[0]).verdict(), Verdict::Solved);
    let refutation = loss.line().1.to_vec();
    assert_eq!(
        rule(game.points()[5]).verdict(),
        Verdict::Wrong { refutation }
    );
}

#[test]
fn a_game_that_stops_early_is_proven_lost_on_either_turn() {
    for moves in [6, 7] {
        let review = review(&game(IGNORED_THREE).after(moves));
        let numbers: Vec<usize> = proofs(&review).iter().map(|it| it.number).collect();
        assert_eq!(numbers, [6], "after {moves} moves");
    }
}

#[test]
fn a_missed_win_is_named_and_can_be_tried_again() {
    let review = review(&game("g7h7h8i8i9a15o1j10"));
    let [allowed, missed] = proofs(&review)[..] else {
        panic!("{review:?}");
    };
    let sentence = "Move 6, White's A15, allows Black a forced win in 2 moves with an open four. \
                    The game already looked lost.";
    assert_eq!(words(allowed), sentence);
    let sentence = "Move 7, Black's O1, misses a forced win in 2 moves with an open four.";
    assert_eq!(words(missed), sentence);
    let goal = &missed.challenge.as_ref().unwrap().goal;
    assert!(matches!(goal, Goal::Win { within: 2, .. }));
}

#[test]
fn a_win_that_came_and_went_is_told_and_every_finding_can_be_solved() {
    let game = game("h8e11g7f6h9h6h11h10h7i7f10g5j8g6i6g8e7f7f4e8h5g4k8e6d6f8j7l9i8l8k6g10l5");
    let review = review(&game);
    assert_every_change_is_named(&review);
    let at = |number| {
        *proofs(&review)
            .iter()
            .find(|it| it.number == number)
            .unwrap()
    };
    let sentence = "Move 11, Black's F10, allows White a forced win in 5 moves with a chain of threes and fours.";
    assert_eq!(words(at(11)), sentence);
    assert!(words(at(26)).ends_with("Try again goes back to move 22."));
    assert_eq!(at(26).challenge.as_ref().unwrap().position, game.after(21));

    let mut coach = Coach::new();
    for finding in proofs(&review) {
        let it = finding.challenge.clone().unwrap();
        let ruling = coach.judge(&it.position, it.goal, it.solution[0]).verdict();
        let is_accepted = matches!(ruling, Verdict::Solved | Verdict::Continue { .. });
        assert!(is_accepted, "{}: {ruling:?}", words(finding));
    }
}

#[test]
fn a_set_up_game_is_reviewed_from_its_start_with_white_first() {
    let start = game(IGNORED_THREE).after(5);
    let set_up = Game::set_up(start.board().clone(), Stone::White).unwrap();
    let played = followed_by(&set_up, &game(IGNORED_THREE).points()[5..]);
    let lost = review(&played);
    let [loss] = proofs(&lost)[..] else {
        panic!("{lost:?}");
    };
    let sentence = "Move 1, White's A15, loses by force: Black wins in 2 moves with an open four. \
                    The game already looked lost.";
    assert_eq!(words(loss), sentence);
    assert_eq!(loss.challenge.as_ref().unwrap().position, set_up);
    assert!(summary(&lost, &played).ends_with("Black made five at move 4."));

    // With an open four on the board from the start, no move is to blame.
    let hopeless = Game::set_up(played.after(2).board().clone(), Stone::White).unwrap();
    let hopeless = review(&followed_by(&hopeless, &played.points()[2..]));
    assert_eq!(hopeless.findings, []);
    assert!(hopeless.standings.iter().all(|it| it.black == 100));
}

#[test]
fn a_slower_way_to_win_is_not_a_missed_win() {
    // With two open threes, Black can afford move 13 in a corner.
    let review = review(&game("h8a1i8a15j8o1d3o15d4o8d5a9n13k8d6d7d2"));
    assert!(
        proofs(&review).iter().all(|it| it.number != 13),
        "{review:?}"
    );
    assert!(review.standings[12..].iter().all(|it| it.black == 100));
}

#[test]
fn an_empty_game_and_a_draw_have_no_losing_move() {
    let empty = review(&Game::default());
    assert_eq!(
        summary(&empty, &Game::default()),
        "No move has been played."
    );
    assert_eq!((empty.standings.len(), empty.findings), (1, vec![]));

    let draw = review(&drawn_game());
    let (black, proven) = (50, true);
    assert_eq!(draw.standings.last(), Some(&Standing { black, proven }));
    assert!(summary(&draw, &drawn_game()).ends_with("a draw."));
}

#[test]
fn any_game_gets_a_consistent_review() {
    let mut rng = fastrand::Rng::with_seed(9);
    let mut coach = Coach::new();
    let mut lines = 0;
    for moves in [1, 2, 3, 40, 225] {
        let game = random_game(&mut rng, moves);
        let (mut reviewer, mut reports) = (Reviewer::new(game.clone()), Vec::new());
        let review = loop {
            reports.push(reviewer.percent());
            if let Some(review) = coach.carry_on(&mut reviewer) {
                break review;
            }
        };
        let positions = game.moves().len() + 1;
        assert!(reports.is_sorted() && reports.last() == Some(&100));
        assert_eq!(review.standings.len(), positions);
        assert!(review.summary.len() <= 6, "{:?}", review.summary);
        for standing in review.standings.iter().filter(|it| !it.proven) {
            assert!((1..100).contains(&standing.black));
        }
        assert!(review.findings.is_sorted_by_key(|it| it.number));
        assert_every_change_is_named(&review);
        for point in proofs(&review) {
            let start = game.after(point.line().0);
            assert_eq!(
                followed_by(&start, point.line().1).winner(),
                Some(start.turn())
            );
            lines += 1;
        }
    }
    assert!(lines > 3);
}
