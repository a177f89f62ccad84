use crate::{
    coach::{Coach, Grade, Reason, Ruling, parse_puzzles},
    job::Answer,
    rules::{Point, Stone},
    store::{
        Action, LearnAction, NoticeArea, PuzzleChoice, PuzzleKind, SolveAction, State, Step, Stop,
        Switch, Tab,
        testing::{loaded, point},
    },
};

/// Black has an open three on row 8.
const POSITION: &str = "h8h9i8i9j8o1";

pub(super) fn solving() -> State {
    let file = format!("fours {POSITION} g8f8k8\nhold h8a1i8a15j8 g8");
    let loading = loaded("a1b2").act(LearnAction::Puzzles);
    loading.act(Action::PuzzlesLoaded(parse_puzzles(&file).unwrap().into()))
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
    puzzles.retain(|puzzle| puzzle.grade() == Grade::LongFours);
    let mut state = State::default()
        .act(LearnAction::Puzzles)
        .act(Action::PuzzlesLoaded(puzzles.into()));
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
fn a_solution_has_captions_and_takes_another_defence() {
    let file = "threes f8a1g8o1h6a15h7o15 h8h5e8d8i8";
    let state = (loaded("a1b2").act(LearnAction::Puzzles))
        .act(Action::PuzzlesLoaded(parse_puzzles(file).unwrap().into()))
        .act(SolveAction::ShowSolution)
        .play_out();
    let state = state
        .act(Action::Step(Step::First))
        .act(Action::Step(Step::Next));
    let words = "Move 1 of 5: Black H8. Double three: only one can be stopped. Choose a point to try another defence.";
    assert_eq!(state.said(), words);
    let state = state.play("e8");
    assert!(
        state
            .said()
            .starts_with("E8 loses by force: Black wins in 2 moves."),
        "{}",
        state.said()
    );
    let state = state.play_out();
    assert!(state.shows().starts_with("f8a1g8o1h6a15h7o15h8e8h"));
    assert_eq!(
        (state.position().winner(), state.status().as_str()),
        (Some(Stone::Black), "The solution")
    );
}

#[test]
fn a_stone_on_a_refutation_is_another_defence_only_once_the_player_steps_into_it() {
    let failed = solving()
        .act(SolveAction::ChoosePuzzle(PuzzleChoice::Kind(
            PuzzleKind::Defence,
        )))
        .play("o15")
        .play_out();
    let stepped = failed
        .clone()
        .act(Action::Step(Step::Previous))
        .act(Action::Step(Step::Previous));
    let tried = stepped.play("b2").play_out();
    assert!(tried.shows().contains("o15") && tried.position().winner() == Some(Stone::Black));
    assert!(!failed.play("b2").shows().contains("o15"));
}

fn ruled(attempt: Point, reason: Reason) -> Answer {
    Answer::Ruling(
        Ruling {
            side: Stone::Black,
            attempt: attempt.into(),
            reason,
            cause: None,
            is_idle: false,
            was_lost: false,
        }
        .into(),
    )
}

#[test]
fn an_illegal_ruling_is_reported_and_the_attempt_taken_back() {
    let judging = solving().reduce(Action::Place(point("g8")));
    let attempt = point("g8");
    for reason in [
        Reason::GainsTime { reply: point("h8") },
        Reason::Escapes { reply: attempt },
    ] {
        let state = judging.clone().answer(ruled(attempt, reason));
        assert!(state.blames_the_coach() && state.awaits_a_person());
        assert_eq!(state.shows(), POSITION);
    }
}

#[test]
fn a_move_that_is_not_proven_is_called_neither_right_nor_wrong() {
    let (attempt, reason) = (point("g8"), Reason::WinUnproven);
    let judging = solving().reduce(Action::Place(attempt));
    let state = judging.answer(ruled(attempt, reason));
    assert!(state.status() == "Not proven" && state.said().contains("whether G8 wins"));
    assert_eq!((state.solved().len(), state.shared.learning.run), (0, 0));
    assert_eq!(state.act(SolveAction::Retry).shows(), POSITION);
}

#[test]
fn puzzles_that_cannot_be_had_lead_back_to_learn() {
    let state = loaded("a1b2")
        .act(LearnAction::Puzzles)
        .act(Action::PuzzlesLoaded([].into()));
    assert_eq!(state.trail(), [Stop::Tab(Tab::Learn)]);
    assert!(state.notice(NoticeArea::Game).unwrap().contains("puzzles"));
}
