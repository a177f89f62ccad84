//! The side column while a review or the puzzles have it.

use web_sys::HtmlElement;
use yew::prelude::*;

use super::{
    controls::{button, notice},
    dom,
    exercise::{exercise, puzzles},
    handle::{Store, StoreProps},
    review::review,
};
use crate::store::{Lesson, LessonAction, Spot};

/// The lesson's name and the one way back, where the mode switch otherwise is.
#[component]
pub fn LessonHeading(StoreProps { store }: &StoreProps) -> Html {
    let (title, back) = match store.lesson() {
        Some(Lesson::Reviewing(_)) => ("Review", "Cancel"),
        Some(Lesson::Review(..)) => ("Review", "Back to the game"),
        Some(Lesson::Retrying(..)) => ("Try again", "Back to the review"),
        _ => ("Puzzles", "Back to the game"),
    };
    // The button that led here is gone. On a phone this also brings the board into view.
    use_effect_with(title, |_| {
        dom::find::<HtmlElement>("#lesson")
            .into_iter()
            .for_each(|heading| drop(heading.focus()))
    });
    html! {
        <div class="modes lesson-heading">
            <h2 id="lesson" tabindex="-1">{ title }</h2>
            <button type="button" onclick={store.sender(LessonAction::Back)}>{ back }</button>
        </div>
    }
}

pub fn lesson(store: &Store, lesson: &Lesson) -> Html {
    let body = match lesson {
        Lesson::Reviewing(percent) => {
            html! { <progress max="100" value={percent.to_string()} aria-label="Reviewing the game" /> }
        }
        Lesson::Review(findings, line) => review(store, findings, line.as_ref()),
        Lesson::LoadingPuzzles => Html::default(),
        Lesson::Retrying(_, attempt) => exercise(store, attempt),
        Lesson::Puzzles(all) => {
            html! { <>{ lesson.exercise().map(|attempt| exercise(store, attempt)) }{ puzzles(store, all) }</> }
        }
    };
    html! { <div class="actions lesson">{ notice(store, Spot::Game) }{ body }</div> }
}

pub fn open_puzzles(store: &Store) -> Html {
    button("Puzzles", store.sender(LessonAction::OpenPuzzles))
}
