//! The screen that a puzzle, a lesson and Try again share.

use yew::prelude::*;

use super::{
    controls::{Button, note, row},
    handle::Store,
    screen::Screen,
    status_area::{explained, sentence},
    stepper::stepper,
};
use crate::{
    coach::HOLD_DEPTH,
    store::{Action, Exercise, SolveAction, Solving},
    text::t,
};

/// `onwards` leads on once the exercise is done with.
pub fn exercise(store: &Store, solving: &Solving, onwards: Button) -> Screen {
    let (tone, said) = (tone(&solving.exercise), solving.sentence());
    Screen {
        // A lesson explains its own terms.
        sentence: match solving.lesson() {
            Some(_) => sentence(tone, said.to_string()),
            None => explained(store, tone, &said),
        },
        ..controls(store, &solving.exercise, onwards)
    }
}

fn tone(exercise: &Exercise) -> &'static str {
    match exercise {
        _ if exercise.is_solved() => "solved",
        _ if exercise.is_hinting() => "hint",
        _ => "",
    }
}

fn controls(store: &Store, exercise: &Exercise, onwards: Button) -> Screen {
    let retry = Button::new(t!(try_again), store.sender(SolveAction::Retry));
    let reveal = Some(Button::new(
        t!(show_solution),
        store.sender(SolveAction::ShowSolution),
    ));
    let undo = exercise
        .has_progress()
        .then(|| Button::new(t!(undo), store.sender(Action::Undo)).repeating());
    let hint = Button::new(t!(hint), store.sender(Action::Hint)).repeating();
    let (aside, main) = if exercise.is_solved() {
        ([Some(retry), None], Some(onwards.main(true)))
    } else if exercise.has_failed() {
        ([reveal, Some(hint)], Some(retry.main(true)))
    } else if exercise.is_revealed() {
        ([Some(onwards), None], Some(retry.main(true)))
    } else {
        ([undo, Some(hint)], reveal)
    };
    Screen {
        aside: row("", aside.into_iter().flatten().collect()),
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
