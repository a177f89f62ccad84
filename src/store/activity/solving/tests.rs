use super::{PuzzleChoice, SolveAction};
use crate::{
    coach::{Feedback, Goal, Ruling, parse_puzzles},
    job::Advice,
    store::{
        Action, NoticeArea, State,
        activity::testing::{loaded, point},
    },
};

/// Black has an open three on row 8.
const POSITION: &str = "h8a1i8a15j8o1";

fn solving() -> State {
    let file = format!("fours {POSITION} g8f8k8\nhold h8a1i8a15j8 g8");
    let loading = loaded("a1b2").act(SolveAction::OpenPuzzles);
    loading.act(SolveAction::PuzzlesLoaded(parse_puzzles(&file).unwrap(), 0))
}

#[test]
fn a_puzzle_is_solved_against_the_longest_defence_and_the_game_waits() {
    let state = solving().place("g8");
    assert_eq!(
        (state.position().moves().len(), state.solved().len()),
        (8, 0)
    );
    let five = ["f8", "k8"]
        .into_iter()
        .find(|&name| state.position().board()[point(name)].is_none());
    let state = state.place(five.unwrap());
    assert_eq!(
        (state.status().as_str(), state.solved().len()),
        ("Solved", 1)
    );
    assert_eq!(state.act(Action::Leave).shows(), "a1b2");
}

#[test]
fn a_wrong_move_is_refuted_and_taken_back() {
    let state = solving().place("o15").play_out();
    assert_eq!(
        (state.status().as_str(), state.position().moves().len()),
        ("Not that move", 8)
    );
    assert_eq!(state.act(Action::Undo).shows(), POSITION);
}

#[test]
fn a_taken_point_is_no_attempt() {
    let state = solving().place("h8");
    assert_eq!(
        (state.said(), state.awaits_a_person()),
        ("H8 is taken.", true)
    );
}

#[test]
fn a_solution_plays_from_the_start_and_does_not_count() {
    let state = solving()
        .place("k8")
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
        .act(SolveAction::OpenPuzzles)
        .act(SolveAction::PuzzlesLoaded(Vec::new(), 0));
    assert!(state.awaits_a_person() && state.notice(NoticeArea::Game).unwrap().contains("puzzles"));
}
