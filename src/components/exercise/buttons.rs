use yew::prelude::*;

use crate::{
    coach::Topic,
    components::{
        controls::{Button, Look},
        handle::use_store,
        moves::Stepper,
        style::style,
    },
    store::{Action, Activity, Bookmark, LearnAction, PuzzleChoice, SolveAction, Solving, Subject},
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
    let (look, (label, action)) = if exercise.is_solved() {
        (Look::Main, onwards(solving))
    } else if exercise.has_failed() || exercise.is_revealed() {
        (Look::Main, (t!(try_again), SolveAction::Retry.into()))
    } else {
        (
            Look::Plain,
            (t!(show_solution), SolveAction::ShowSolution.into()),
        )
    };
    html! {
        <div class={classes!("buttons", STYLE)}>
            <Stepper />
            <Button {look} {label} answering=true onclick={store.sender(action)} />
        </div>
    }
}

/// The way on, once the exercise is done with.
pub fn onwards(solving: &Solving) -> (String, Action) {
    match &solving.subject {
        Subject::Finding(_) => (t!(go_on), Action::Leave),
        Subject::Puzzle(_) => (
            t!(next_puzzle),
            SolveAction::ChoosePuzzle(PuzzleChoice::Onwards).into(),
        ),
        Subject::Lesson(tutor) => match tutor.bookmark {
            Bookmark { part, .. } if !tutor.is_on_the_last_part() => {
                (t!(go_on), SolveAction::Part(part + 1).into())
            }
            Bookmark {
                topic: topic @ Topic::Fouls,
                ..
            } => (t!(renju_puzzles), LearnAction::Practise(topic).into()),
            _ => (t!(next_lesson), SolveAction::Part(tutor.parts).into()),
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
