use gomoku::{
    coach::{Coach, Goal, Ruling, Verdict, parse_puzzles},
    engine::Attack,
    rules::Stone,
    words::Explanation,
};

use crate::words;
use crate::{
    common::{drawn_game, game, point, points},
    followed_by,
};

const HOLD: Goal = Goal::Hold {
    refuted: Vec::new(),
};
/// Black has an open three on row 8, and a closed one on row 2.
const THREES: &str = "h8a2i8a15j8o1b2o15c2o8d2a9";

const fn by_fours(within: u8) -> Goal {
    let attack = Some(Attack::Fours);
    Goal::Win { attack, within }
}

fn judge(moves: &str, goal: Goal, attempt: &str) -> Ruling {
    Coach::new().judge(&game(moves), goal, point(attempt))
}

#[test]
fn either_end_of_an_open_three_wins_and_the_five_solves_it() {
    for (attempt, ends) in [("g8", "f8 k8"), ("k8", "g8 l8")] {
        let Verdict::Continue { reply, goal } = judge(THREES, by_fours(2), attempt).verdict()
        else {
            panic!("{attempt} was not accepted");
        };
        assert!(points(ends).contains(&reply));
        assert_eq!(goal, by_fours(1));
    }
    let five = judge(&format!("{THREES}g8f8"), by_fours(1), "k8");
    assert_eq!(five.verdict(), Verdict::Solved);
}

#[test]
fn a_slower_win_is_accepted_and_called_slower() {
    let ruling = judge(THREES, by_fours(2), "e2");
    let (reply, goal) = (point("f2"), by_fours(2));
    assert_eq!(ruling.verdict(), Verdict::Continue { reply, goal });
    assert_eq!(
        words(&ruling),
        "E2 wins too, though there was a quicker way. It makes a four. White answers F2. Now win in 2 moves."
    );
}

#[test]
fn a_quiet_move_that_wins_against_every_reply_is_accepted() {
    let two_open_threes = "h8a1i8a15j8o1d3o15d4o8d5a9";
    let ruling = judge(two_open_threes, by_fours(2), "n13");
    assert!(
        matches!(ruling.verdict(), Verdict::Continue { .. }),
        "{ruling:?}"
    );
}

#[test]
fn a_move_that_lets_the_win_go_is_answered() {
    let ruling = judge("h8h9i8i9j8o1", by_fours(2), "a15");
    let Verdict::Wrong { refutation } = ruling.verdict() else {
        panic!("{ruling:?}");
    };
    assert!(refutation == points("g8") || refutation == points("k8"));
}

#[test]
fn a_losing_move_is_refuted_up_to_the_five() {
    let position = "h8c2i9c3a15c4";
    for goal in [HOLD, by_fours(3)] {
        let ruling = judge(position, goal, "j10");
        let sentence =
            "J10 loses by force: White wins in 2 moves. It leaves White's open three unblocked.";
        assert_eq!(words(&ruling), sentence);
        let Verdict::Wrong { refutation } = ruling.verdict() else {
            panic!("{ruling:?}");
        };
        let end = followed_by(&game(&format!("{position}j10")), &refutation);
        assert_eq!(end.winner(), Some(Stone::White));
    }
}

#[test]
fn any_move_that_holds_is_accepted() {
    for attempt in ["H5", "H9"] {
        let ruling = judge("setup:g7i8g9-h6h7h8-b:", HOLD, attempt);
        assert_eq!(ruling.verdict(), Verdict::Solved);
        assert_eq!(
            words(&ruling),
            format!(
                "{attempt} holds: no forced win was found for White. It takes the point where White would make an open four."
            )
        );
    }
}

#[test]
fn a_move_that_looks_lost_is_accepted_only_where_all_do() {
    for attempt in ["F6", "J10"] {
        let ruling = judge("g7h7h8i8i9", HOLD, attempt);
        assert_eq!(ruling.verdict(), Verdict::Solved);
        assert_eq!(
            words(&ruling),
            format!(
                "{attempt} only lasts longer: the game still looks lost. It takes the point where Black would make an open four."
            )
        );
    }
    let position = "i14l12l9k12m12l13l11j11";
    assert_eq!(judge(position, HOLD, "I10").verdict(), Verdict::Solved);
    let ruling = judge(position, HOLD, "M14");
    assert!(matches!(ruling.verdict(), Verdict::Wrong { .. }));
    assert!(words(&ruling).starts_with("M14 looks lost."));
}

#[test]
fn a_refutation_that_cannot_be_played_or_does_not_win_is_not_believed() {
    for refuted in ["f6 h8", "f6 a1", "f6"].map(points) {
        let ruling = judge("g7h7h8i8i9", Goal::Hold { refuted }, "f6");
        assert_eq!(ruling.verdict(), Verdict::Solved);
    }
}

#[test]
fn a_four_that_only_gains_time_is_no_defence_yet() {
    let (reply, goal) = (point("e1"), HOLD);
    let delay = judge("a1h8b1i8c1j8", HOLD, "d1");
    assert_eq!(delay.verdict(), Verdict::Continue { reply, goal });
    let open_four = judge("c3h8d3i8e3j8", HOLD, "f3");
    assert_eq!(open_four.verdict(), Verdict::Solved);
}

#[test]
fn a_search_that_runs_out_says_not_proven() {
    // Black has many lines to make threes on, no two of them meet soon, and White has none.
    let goal = Goal::Win {
        attack: Some(Attack::Threats),
        within: 30,
    };
    let ruling = judge(
        "b2a1c2f1l2k1m2o2b13o7c13o12l13l15m13g15g7b15h7a6g11a11h11e9",
        goal,
        "a15",
    );
    assert_eq!(ruling.verdict(), Verdict::NotProven, "{ruling:?}");
}

#[test]
fn an_illegal_or_drawing_move_is_wrong() {
    let refutation = Vec::new();
    let taken = judge(THREES, HOLD, "h8");
    assert_eq!(taken.verdict(), Verdict::Wrong { refutation });
    assert_eq!(words(&taken), "That cannot be played: H8 is taken.");

    let (position, last) = (drawn_game().after(224), drawn_game().last_point().unwrap());
    let mut coach = Coach::new();
    assert_eq!(
        coach.judge(&position, by_fours(1), last).verdict(),
        taken.verdict()
    );
    assert_eq!(
        coach.judge(&position, HOLD, last).verdict(),
        Verdict::Solved
    );
}

#[test]
fn a_move_that_wins_is_told_so_whatever_was_asked() {
    for goal in [HOLD, Goal::Match(point("b12"))] {
        let ruling = judge("e8d8f8c12g8a1h6d12h7e12", goal, "h8");
        let sentence = "H8 wins by force in 3 moves. It makes a four-three, where two lines meet.";
        assert_eq!(
            (ruling.verdict(), &words(&ruling)[..]),
            (Verdict::Solved, sentence)
        );
    }
}

#[test]
fn a_move_whose_lead_takes_long_to_see_is_not_called_weak() {
    let position = game("h8h9i9j10g7g8");
    let best = Coach::new().review(&game("h8h9i9j10g7g8j8f7g9i10f8j11"), None);
    let challenge = &best.finding(7).unwrap().challenge;
    let tried = Coach::new().judge(&position, challenge.goal.clone(), point("i10"));
    let asked = Coach::new().question(&position, point("i10")).unwrap();
    assert_eq!(tried.verdict(), Verdict::Solved, "{}", words(&tried));
    assert!(!words(&asked).contains("weak"), "{}", words(&asked));
}

#[test]
fn a_fork_is_shown_before_a_four_that_it_takes() {
    let ruling = judge("f8g7g8j9h6j10h7k11a1l11", HOLD, "h8");
    assert!(
        words(&ruling).contains("It makes a double three"),
        "{}",
        words(&ruling)
    );
}

#[test]
fn a_stone_in_the_corner_is_never_said_to_stop_anything() {
    for goal in [HOLD, Goal::Match(point("g7"))] {
        let ruling = judge("h8g8d4h7", goal, "a1");
        assert!(
            words(&ruling).starts_with("A1 does nothing"),
            "{}",
            words(&ruling)
        );
        assert!(matches!(ruling.verdict(), Verdict::Wrong { .. }));
    }
}

#[test]
fn a_slower_win_with_quiet_moves_is_accepted_and_can_be_played_out() {
    let puzzles = parse_puzzles(include_str!("../../content/puzzles.txt")).unwrap();
    let puzzle = puzzles
        .into_iter()
        .find(|it| it.id == 1_590_093_333)
        .unwrap();
    let (mut coach, mut position, mut goal) = (
        Coach::new(),
        puzzle.challenge.position,
        puzzle.challenge.goal,
    );
    let mut attempt = point("e8");
    let first = words(&coach.judge(&position, goal.clone(), attempt));
    assert!(
        first.starts_with("E8 wins too") && first.contains("win in at most"),
        "{first}"
    );
    while let Verdict::Continue { reply, goal: next } =
        coach.judge(&position, goal, attempt).verdict()
    {
        (position, goal) = (followed_by(&position, &[attempt, reply]), next);
        attempt = coach.hint(&position).unwrap().point;
    }
    assert_eq!(
        followed_by(&position, &[attempt]).winner(),
        Some(Stone::White)
    );
}

#[test]
fn any_move_about_as_good_as_the_solution_is_accepted_and_another_does_not_give_it_away() {
    // G9 is the mirror image of I9.
    assert_eq!(
        judge("h8h9", Goal::Match(point("i9")), "g9").verdict(),
        Verdict::Solved
    );
    for attempt in ["a1", "k11"] {
        let ruling = judge("h8h9", Goal::Match(point("i9")), attempt);
        assert!(
            matches!(ruling.verdict(), Verdict::Wrong { refutation } if !refutation.is_empty())
        );
        assert_eq!(Explanation::from(&ruling).better, None);
    }
}

#[test]
fn why_not_here_misleads_neither_where_all_wins_nor_where_all_loses() {
    for (moves, asked, answer) in [
        (
            "h8a1i8o1j8a15",
            "o15",
            "O15 misses a forced win in 2 moves.",
        ),
        ("h8a1i9", "o15", "O15 does nothing"),
        ("h8a1i8o1j8a15k8o15", "l8", "L8 makes five in a row."),
        (
            "h8a1i8o1j8a15k8",
            "l8",
            "L8 loses by force: Black wins in 1 move. Every move loses here.",
        ),
    ] {
        let said = words(&Coach::new().question(&game(moves), point(asked)).unwrap());
        assert!(
            said.starts_with(answer)
                && !said.contains("unblocked")
                && !said.contains("It makes five"),
            "{said}"
        );
    }
}
