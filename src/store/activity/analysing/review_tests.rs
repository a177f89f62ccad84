use super::{Analysing, ReviewState};
use crate::{
    coach::{Coach, Mistake},
    job::{Answer, Job},
    rules::Stone,
    store::{
        Action, Activity, ReviewAction, State, Step, Tab,
        testing::{LOST_AT_SIX, loaded, point},
    },
};

fn analysing(state: &State) -> &Analysing {
    let Activity::Analysing(analysing) = state.activity() else {
        panic!("the board is not being analysed");
    };
    analysing
}

/// The review, and the index in it of White's losing move.
pub(super) fn reviewed() -> (State, usize) {
    let state = loaded(LOST_AT_SIX).act(ReviewAction::Open);
    let review = analysing(&state).review.ready().unwrap();
    let index = review.findings.iter().position(|turn| turn.number == 6);
    (state, index.unwrap())
}

#[test]
fn a_forced_line_plays_out_numbered_and_the_game_stays_whole() {
    let (state, index) = reviewed();
    let state = state.act(ReviewAction::ShowLine(index));
    assert_eq!(state.status(), "A line from move 7");
    let state = state.play_out();
    let last = state.position().last_point().unwrap();
    assert!(
        state
            .cell_name(last)
            .ends_with("last move, winning line, move 3")
    );
    assert_eq!(state.position().winner(), Some(Stone::Black));
    assert_eq!(state.act(Action::Leave).shows(), LOST_AT_SIX);
}

#[test]
fn a_review_opens_on_the_move_that_lost_and_marks_it() {
    let (state, _) = reviewed();
    assert_eq!(state.shows(), "h8h9i8a1j8o1");
    assert_eq!(state.cell_name(point("o1")), "O1, white, last move, marked");
    assert!(
        state
            .said()
            .contains("White's O1, loses by force: Black wins in 2 moves with an open four.")
    );
}

#[test]
fn a_step_pauses_a_line_and_stays_in_it() {
    let (state, index) = reviewed();
    let state = state
        .act(ReviewAction::ShowLine(index))
        .act(Action::Step(Step::Next))
        .act(Action::AdvanceLine);
    assert_eq!(
        (
            state.position().moves().len(),
            state.line().unwrap().is_playing()
        ),
        (8, false)
    );
    let state = state.act(Action::Step(Step::First));
    assert_eq!(state.shows(), "h8h9i8a1j8o1");
    assert_eq!(
        state.clone().act(Action::Step(Step::Previous)).shows(),
        "h8h9i8a1j8"
    );
    assert!(state.act(Action::Step(Step::Last)).position().is_over());
}

#[test]
fn a_review_is_kept_until_the_game_changes() {
    let away = reviewed().0.act(Action::Go(Tab::Learn));
    assert_eq!(away.clone().reduce(ReviewAction::Open.into()).job(), None);
    let changed = away.act(Action::Leave).act(Action::Undo);
    assert!(matches!(
        changed.reduce(ReviewAction::Open.into()).job(),
        Some(Job::Review(_))
    ));
}

#[test]
fn nothing_in_a_review_changes_the_game() {
    let (state, _) = reviewed();
    let actions = [
        Action::View(3),
        Action::Place(point("c3")),
        Action::Undo,
        Action::Redo,
        Action::Hint,
    ];
    let state = actions.into_iter().fold(state, State::act);
    assert_eq!(state.shows(), "h8h9i8");
    assert_eq!(state.act(Action::Leave).shows(), LOST_AT_SIX);
}

#[test]
fn a_turning_point_is_tried_again_and_leads_back_to_its_review() {
    let (state, index) = reviewed();
    let state = state.act(ReviewAction::TryAgain(index));
    assert_eq!(
        [state.shows(), state.status()],
        ["h8h9i8a1j8", "White to defend"]
    );
    let state = state.play("g8");
    assert_eq!(state.status(), "Solved");
    let state = state.act(Action::Leave);
    assert!(analysing(&state).finding().is_some());
    assert_eq!(state.act(Action::Leave).tab(), Tab::Play);
}

#[test]
fn a_review_shows_its_progress_and_a_late_one_is_dropped() {
    let waiting = loaded(LOST_AT_SIX)
        .reduce(ReviewAction::Open.into())
        .answer(Answer::Reviewing(40));
    assert!(matches!(
        analysing(&waiting).review,
        ReviewState::Running { percent: 40, .. }
    ));
    let late = Action::Answer(waiting.ticket(), Answer::Reviewing(90));
    assert_eq!(waiting.act(Action::Leave).reduce(late).tab(), Tab::Play);
}

#[test]
fn a_failed_worker_or_an_illegal_line_is_reported() {
    let waiting = loaded(LOST_AT_SIX).reduce(ReviewAction::Open.into());
    let failure = Action::WorkerFailed(waiting.ticket());
    assert!(waiting.clone().reduce(failure).blames_the_coach());

    let mut review = Coach::new().review(waiting.position());
    review.findings[0].mistake = Mistake::LooksWeak {
        better: point("h8"),
    };
    let state = waiting
        .answer(Answer::Review(review))
        .act(ReviewAction::ShowLine(0));
    assert!(state.blames_the_coach() && state.line().is_none());
}
