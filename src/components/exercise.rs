//! The screen that a puzzle and Try again share.

use yew::prelude::*;

use super::{
    app::Screen,
    controls::{Button, note},
    handle::Store,
    stepper::stepper,
    talk::sentence,
};
use crate::{
    coach::HOLD_DEPTH,
    store::{Action, Exercise, SolveAction},
    text::t,
};

/// `onwards` leads on once the exercise is done with.
pub fn exercise(store: &Store, exercise: &Exercise, onwards: Button) -> Screen {
    let retry = Button::new(t!(try_again), store.sender(SolveAction::Retry));
    let reveal = exercise
        .has_solution()
        .then(|| Button::new(t!(show_solution), store.sender(SolveAction::ShowSolution)));
    let undo = exercise
        .has_progress()
        .then(|| Button::new(t!(undo), store.sender(Action::Undo)).repeating());
    let (tone, aside, main) = if exercise.is_solved() {
        ("solved", Some(retry), Some(onwards.main(true)))
    } else if exercise.has_failed() {
        ("", reveal, Some(retry.main(true)))
    } else if exercise.is_revealed() {
        ("", Some(onwards), Some(retry.main(true)))
    } else {
        ("", undo, reveal)
    };
    Screen {
        aside: aside.map(Html::from).unwrap_or_default(),
        sentence: sentence(tone, exercise.sentence()),
        buttons: html! { <>{ stepper(store) }{ main.map(|main| Html::from(main.answering())) }</> },
        ..Screen::default()
    }
}

/// How far a claim was searched, for whoever asks.
pub fn how_sure() -> Html {
    html! {
        <details>
            <summary>{ t!(how_sure) }</summary>
            <div class="stack">{ note(t!(how_sure_answer, count = HOLD_DEPTH)) }</div>
        </details>
    }
}
