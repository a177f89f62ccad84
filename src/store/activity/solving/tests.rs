use super::{PuzzleChoice, SolveAction};
use crate::{
    coach::{Coach, Feedback, Goal, Grade, Ruling, parse_puzzles},
    job::Advice,
    store::{
        Action, NoticeArea, Place, State, Switch,
        activity::testing::{loaded, point},
    },
};

/// Black has an open three on row 8.
const POSITION: &str = "h8a1i8a15j8o1";

fn solving() -> State {
    let file = format!("fours {POSITION} g8f8k8\nhold h8a1i8a15j8 g8");
    let loading = loaded("a1b2").act(Action::Go(Place::Learn));
    loading.act(SolveAction::PuzzlesLoaded(parse_puzzles(&file).unwrap(), 0))
}

#[test]
fn a_puzzle_is_solved_against_the_longest_defence_and_the_game_waits() {
    let state = solving().play("g8");
    assert_eq!(
        (state.position().moves().len(), state.solved().len()),
        (8, 0)
    );
    let five = ["f8", "k8"]
        .into_iter()
        .find(|&name| state.position().board()[point(name)].is_none());
    let state = state.play(five.unwrap());
    assert_eq!(
        (state.status().as_str(), state.solved().len()),
        ("Solved", 1)
    );
    assert_eq!(state.act(Action::Leave).shows(), "a1b2");
}

#[test]
fn a_wrong_move_is_refuted_and_taken_back() {
    let state = solving().play("o15").play_out();
    assert_eq!(
        (state.status().as_str(), state.position().moves().len()),
        ("Not that move", 8)
    );
    assert_eq!(state.act(Action::Undo).shows(), POSITION);
}

#[test]
fn the_right_point_is_played_straight_after_a_wrong_one() {
    let failed = solving().play("o15");
    assert!(
        failed
            .clone()
            .play("k8")
            .shows()
            .starts_with(&format!("{POSITION}k8"))
    );
    let chosen = failed
        .act(Action::Set(Switch::ConfirmMoves, true))
        .act(Action::Choose(point("k8")));
    assert_eq!(
        (chosen.shows().as_str(), chosen.unconfirmed()),
        (POSITION, Some(point("k8")))
    );
}

#[test]
fn undo_takes_back_one_right_move_at_a_time() {
    let mut puzzles = parse_puzzles(include_str!("../../../../content/puzzles.txt")).unwrap();
    puzzles.retain(|puzzle| puzzle.grade == Grade::LongFours);
    let mut state = State::default()
        .act(Action::Go(Place::Learn))
        .act(SolveAction::PuzzlesLoaded(puzzles, 0));
    let mut earlier = Vec::new();
    for _ in 0..3 {
        earlier.push(state.shows());
        let right = Coach::new().hint(state.position()).unwrap().point;
        state = state.act(Action::Place(right));
    }
    while let Some(position) = earlier.pop() {
        state = state.act(Action::Undo);
        assert_eq!(state.shows(), position);
    }
    assert_eq!(state.act(Action::Undo).said(), "Nothing to undo.");
}

#[test]
fn a_taken_point_is_no_attempt() {
    let state = solving().play("h8");
    assert_eq!(
        (state.said(), state.awaits_a_person()),
        ("H8 is taken.", true)
    );
}

#[test]
fn a_solution_plays_from_the_start_and_does_not_count() {
    let state = solving()
        .play("k8")
        .act(SolveAction::ShowSolution)
        .play_out();
    assert_eq!(state.shows(), format!("{POSITION}g8f8k8"));
    assert_eq!(state.solved(), [0; 0]);
}

#[test]
fn the_choice_of_puzzle_wraps_round() {
    let state = solving().act(SolveAction::ChoosePuzzle(PuzzleChoice::Previous));
    assert!(state.said().starts_with("Puzzle 2 of 2"));
    assert_eq!(
        state
            .act(SolveAction::ChoosePuzzle(PuzzleChoice::Next))
            .shows(),
        POSITION
    );
}

#[test]
fn an_illegal_ruling_is_reported_and_the_attempt_taken_back() {
    let judging = solving().reduce(Action::Place(point("g8")));
    let goal = Goal::Hold {
        refuted: Vec::new(),
    };
    for ruling in [
        Ruling::Continue {
            reply: point("h8"),
            goal,
        },
        Ruling::Wrong {
            refutation: vec![point("g8")],
        },
    ] {
        let state = judging.clone().advise(Advice::Judgement(Feedback {
            ruling,
            sentence: String::new(),
        }));
        assert!(state.blames_the_coach() && state.awaits_a_person());
        assert_eq!(state.shows(), POSITION);
    }
}

#[test]
fn puzzles_that_cannot_be_had_lead_back_to_the_game() {
    let state = loaded("a1b2")
        .act(Action::Go(Place::Learn))
        .act(SolveAction::PuzzlesLoaded(Vec::new(), 0));
    assert!(state.awaits_a_person() && state.notice(NoticeArea::Game).unwrap().contains("puzzles"));
}
