use gomoku::{
    coach::{Coach, Goal, Ruling, Verdict},
    engine::Attack,
    rules::Stone,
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
    let attack = Attack::Fours;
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
        "E2 wins by force, though there was a quicker way. White answers F2. Win in 2 moves."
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
    let ruling = judge("g7h7h8i7i9a15", by_fours(2), "o1");
    let Verdict::Wrong { refutation } = ruling.verdict() else {
        panic!("{ruling:?}");
    };
    assert!(refutation == points("f6") || refutation == points("j10"));
}

#[test]
fn a_losing_move_is_refuted_up_to_the_five() {
    let position = "h8c2i9c3a15c4";
    for goal in [HOLD, by_fours(3)] {
        let ruling = judge(position, goal, "j10");
        assert_eq!(words(&ruling), "J10 loses by force: White wins in 2 moves.");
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
            format!("{attempt} holds: no forced win was found for White.")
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
            format!("{attempt} stops this attack, though the game still looks lost.")
        );
    }
    let position = "setup:h9g7i9-g9h8i7-b:";
    assert_eq!(judge(position, HOLD, "J6").verdict(), Verdict::Solved);
    let ruling = judge(position, HOLD, "F10");
    assert!(matches!(ruling.verdict(), Verdict::Wrong { .. }));
    assert!(words(&ruling).contains("looks lost after White plays"));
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
        attack: Attack::Threats,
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
