use yew::prelude::*;

use crate::{
    components::{
        controls::{Button, Look},
        handle::{Store, use_store},
        moves::Stepper,
        style::style,
    },
    store::{
        Action, Activity, Bookmark, LearnAction, PuzzleChoice, Series, SolveAction, Solving,
        Subject,
    },
    text::t,
};

/// The arrows for a line, and the thing to do next.
#[component]
pub fn ExerciseButtons() -> Html {
    let store = use_store();
    let Activity::Solving(solving) = store.activity() else {
        return Html::default();
    };
    let exercise = &solving.exercise;
    let (look, (label, action)) = if solving.is_done_with() {
        (Look::Main, onwards(&store, solving))
    } else if exercise.has_failed() || exercise.is_revealed() {
        (Look::Main, (t!(try_again), SolveAction::Retry.into()))
    } else {
        (
            Look::Plain,
            (t!(show_solution), SolveAction::ShowSolution.into()),
        )
    };
    html! {
        <div class="buttons ExerciseButtons">
            <Stepper />
            <Button {look} {label} answering=true onclick={store.sender(action)} />
        </div>
    }
}

/// The way on, once the exercise is done with.
pub fn onwards(store: &Store, solving: &Solving) -> (String, Action) {
    match &solving.subject {
        Subject::Problem if store.is_embedded() => (t!(try_again), SolveAction::Retry.into()),
        Subject::Finding(_) | Subject::Problem => (t!(go_on), Action::Leave),
        Subject::Mistake(_) => (t!(go_on), LearnAction::Mistakes.into()),
        Subject::Puzzle(puzzles) if puzzles.series().is_some_and(Series::is_on_the_last) => {
            (t!(go_on), SolveAction::Finish.into())
        }
        Subject::Puzzle(_) => (
            t!(next_puzzle),
            SolveAction::ChoosePuzzle(PuzzleChoice::Onwards).into(),
        ),
        Subject::Lesson(tutor) => match tutor.bookmark {
            Bookmark { part, .. } if !tutor.is_on_the_last_part() => {
                (t!(go_on), SolveAction::Part(part + 1).into())
            }
            _ if store.looked_up_from().is_some() => (t!(go_on), Action::Leave),
            Bookmark { topic, .. } => (t!(practise), LearnAction::Practise(topic).into()),
        },
    }
}

style!(
    "ExerciseButtons",
    r#"
    --button-padding: 4px;

    & > button { flex: 1 1 8rem; }
    & > div.stepper { flex: 0 1 max(52%, 10rem); }
    "#
);
