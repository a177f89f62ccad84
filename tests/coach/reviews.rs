use gomoku::{
    coach::{Coach, Goal, Reason, Review, Reviewer, Severity, Standing, Verdict},
    rules::{Game, Stone},
    words::summary,
};

use crate::{
    common::{drawn_game, game, random_game},
    followed_by, words,
};

/// White goes wrong at move 4, and then leaves an open three unanswered at move 6.
const IGNORED_THREE: &str = "g7f7h8i8i9a15j10k11f6";
/// Each side has a forced win at some time.
const SEESAW: &str = "h8e11g7f6h9h6h11h10h7i7f10g5j8g6i6g8e7f7f4e8h5g4k8e6d6f8j7l9i8l8k6g10l5";

fn review(game: &Game) -> Review {
    Coach::new().review(game, None)
}

fn grades(review: &Review) -> Vec<(usize, Severity)> {
    review
        .findings
        .iter()
        .map(|it| (it.number, it.severity))
        .collect()
}

#[test]
fn the_stones_of_an_opening_are_not_faulted() {
    let game = game("m10i9j9i8i10k8j10j11h10g10j8j7");
    let first_fault = |opening| {
        let reviewer = Reviewer::new(game.clone(), Some(Stone::Black)).after_opening(opening);
        Coach::new().complete(reviewer).findings[0].number
    };
    assert!(first_fault(0) <= 3);
    assert!(first_fault(3) > 3);
}

#[test]
fn the_usual_answers_to_the_first_stone_are_not_faulted() {
    for (moves, first_fault) in [
        // Black's strongest third move leaves White no chance to give away.
        ("h8h9g9a1i7a3f10a5j6", 6),
        ("h8h9g7a1", 4),
        ("h8i9i10a1g6a3h9a5j11a7g8a9f7", 4),
        ("h8k8", 2),
    ] {
        let review = review(&game(moves));
        assert_eq!(review.findings[0].number, first_fault, "{moves}");
    }
}

#[test]
fn a_move_in_a_lost_position_is_marked_but_is_never_the_headline() {
    let game = game(IGNORED_THREE);
    let review = review(&game);
    assert_eq!(
        grades(&review),
        [(4, Severity::Losing), (6, Severity::Slip)]
    );
    assert_eq!(review.headline, Some(4));
    let sentences = review.findings.iter().map(|it| words(&*it.ruling));
    assert_eq!(
        Vec::from_iter(sentences),
        [
            "I8 looks lost. It leaves F6 to Black, for an open three.",
            "A15 does nothing, and loses by force. It leaves Black's open three unblocked.",
        ]
    );
    let (black, proven) = (100, true);
    assert_eq!(review.standings[6..], [Standing { black, proven }; 4]);
    assert!(!review.standings[5].proven);
    assert_eq!(
        summary(&review, &game),
        "Black looked better all through the game. Black made five at move 9. \
         Black's J10, move 7, was good: it made an open four."
    );
}

#[test]
fn a_game_that_stops_early_is_proven_lost_on_either_turn() {
    for moves in [6, 7] {
        let review = review(&game(IGNORED_THREE).after(moves));
        assert_eq!(review.standings[moves].black, 100);
        assert!(matches!(
            review.finding(6).unwrap().ruling.reason,
            Reason::Loses(_)
        ));
    }
}

#[test]
fn a_missed_win_counts_and_is_played_out() {
    let review = Coach::new().review(&game("h8g8g7h7i9j9o1j10"), Some(Stone::Black));
    assert_eq!(review.headline, Some(7));
    let missed = review.finding(7).unwrap();
    assert_eq!(
        words(&*missed.ruling),
        "O1 misses a forced win in 2 moves. F6 would make an open four."
    );
    assert!(matches!(missed.challenge.goal, Goal::Win { within: 2, .. }));

    // The move also loses, and Try again still asks for the win.
    let review = self::review(&game("e8d8f8c12g8a1h6d12h7e12o1f12b12g12"));
    assert_eq!(
        (review.headline, grades(&review)),
        (Some(11), vec![(11, Severity::Losing)])
    );
    assert!(matches!(
        review.findings[0].challenge.goal,
        Goal::Win { within: 3, .. }
    ));
}

#[test]
fn a_slower_way_to_win_is_not_a_missed_win() {
    // With two open threes, Black can afford move 13 in a corner. With a four-three to make,
    // it can afford the quiet L9.
    for (moves, number) in [
        ("h8a1i8a15j8o1d3o15d4o8d5a9n13k8d6d7d2", 13),
        ("h8g8i8a15j8o1k9o15k10a1l9", 11),
    ] {
        let review = review(&game(moves));
        assert!(
            review.finding(number).is_none() && review.standings[number].proven,
            "{review:?}"
        );
    }
}

#[test]
fn the_headline_is_the_players_and_every_finding_can_be_solved() {
    let (game, mut coach) = (game(SEESAW), Coach::new());
    for side in Stone::BOTH {
        let review = coach.review(&game, Some(side));
        let headline = review.finding(review.headline.unwrap()).unwrap();
        let own = review.findings.iter().filter(|it| it.ruling.side == side);
        let costliest = own.max_by_key(|it| it.swing[0] - it.swing[1]).unwrap();
        assert_eq!(headline, costliest);
        assert_eq!(review.story.good_move.as_ref().unwrap().side, side);
        assert_eq!(summary(&review, &game).matches('.').count(), 3);
        for finding in &review.findings {
            let it = finding.challenge.clone();
            let verdict = coach.judge(&it.position, it.goal, it.solution[0]).verdict();
            assert!(
                matches!(verdict, Verdict::Solved | Verdict::Continue { .. }),
                "{finding}"
            );
        }
    }
}

#[test]
fn a_set_up_game_is_reviewed_from_its_start_with_white_first() {
    let played = game("setup:f8g8h6h7-g7f9i6j10-w:a1h8h9e8d8i8");
    let lost = review(&played);
    assert_eq!(grades(&lost), [(1, Severity::Losing)]);
    assert_eq!(lost.findings[0].challenge.position, played.after(0));

    // With an open four on the board from the start, no move is to blame.
    let hopeless = Game::set_up(played.after(4).board().clone(), Stone::White).unwrap();
    let hopeless = review(&followed_by(&hopeless, &played.points()[4..]));
    assert_eq!((hopeless.findings, hopeless.headline), (vec![], None));
    assert!(hopeless.standings.iter().all(|it| it.black == 100));
}

#[test]
fn a_pass_can_be_the_losing_move() {
    let review = review(&game("renju:setup:f8g8h8-a1o15-w:passe8"));
    assert!(
        matches!(review.finding(1).unwrap().ruling.reason, Reason::Loses(_)),
        "{review:?}"
    );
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
    assert!(
        draw.findings
            .iter()
            .all(|it| it.severity != Severity::Losing)
    );
    assert!(summary(&draw, &drawn_game()).contains("a draw."));
}

#[test]
fn any_game_gets_a_consistent_review_whose_progress_is_full_only_at_the_end() {
    let (mut rng, mut coach, mut proofs) = (fastrand::Rng::with_seed(9), Coach::new(), 0);
    for moves in [1, 2, 3, 40, 225] {
        let game = random_game(&mut rng, moves);
        let (mut reviewer, mut percents, mut shown) =
            (Reviewer::new(game.clone(), None), vec![0], Vec::new());
        while reviewer.percent() < 100 {
            shown.extend(coach.carry_on(&mut reviewer));
            percents.push(reviewer.percent());
        }
        let review = shown.pop().unwrap();
        assert!(percents.is_sorted() && review.is_complete());
        assert!(
            shown
                .iter()
                .all(|early| !early.is_complete() && early.headline.is_some())
        );
        assert_eq!(review.standings.len(), game.moves().len() + 1);
        assert!((review.standings.iter()).all(|it| it.proven || (1..100).contains(&it.black)));
        assert!(review.findings.is_sorted_by_key(|it| it.number) && review.findings.len() <= 7);
        for finding in &review.findings {
            let (win, start) = match &finding.ruling.reason {
                Reason::Loses(win) => (win, game.after(finding.number)),
                Reason::MissesWin(win) => (win, game.after(finding.number - 1)),
                _ => continue,
            };
            assert_eq!(followed_by(&start, &win.line).winner(), Some(start.turn()));
            proofs += 1;
        }
    }
    assert!(proofs > 3);
}

#[test]
fn a_finding_agrees_with_the_chart_however_the_search_changed_its_mind() {
    for moves in [
        "g9i10i8f8i7j10h9f10g10k9",
        "g9g7j6i7j7j8i6h6h5g5k9f4",
        SEESAW,
    ] {
        let review = review(&game(moves));
        for finding in &review.findings {
            let chance = |at: usize| review.standings[at].chance(finding.ruling.side);
            assert_eq!(
                finding.swing,
                [finding.number - 1, finding.number].map(chance),
                "{moves}"
            );
        }
    }
}
