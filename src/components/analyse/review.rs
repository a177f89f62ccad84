//! The coach's review: its chart, its findings, and a finding tried again.

use yew::prelude::*;

use super::chart::chart;
use crate::{
    coach::TurningPoint,
    components::{
        app::Screen,
        controls::{Button, note},
        exercise::{exercise, how_sure},
        handle::Store,
        navigation::heading,
    },
    store::{Action, Analysing, Exercise, ReviewAction, ReviewState},
    text::t,
};

pub fn review(store: &Store, analysing: &Analysing) -> Html {
    let Some(review) = analysing.review.ready() else {
        return progress(analysing);
    };
    let current = analysing.finding().map(|(place, _)| place);
    let card = |(place, turn): (usize, &TurningPoint)| {
        let card = Button::new(
            turn.sentence.clone(),
            store.board_sender(ReviewAction::Select(place)),
        );
        let card = card
            .class(tone(turn))
            .with("aria-current", (current == Some(place)).then_some("true"));
        html! { <li>{ Html::from(card) }</li> }
    };
    html! {
        <>
            { chart(store, review, analysing.moves_shown(store.session())) }
            <ul class="findings stack" aria-label={t!(findings)}>{ for review.turning_points.iter().enumerate().map(card) }</ul>
            if review.turning_points.is_empty() {
                { note(t!(no_findings)) }
            }
            <p id="summary" class="note">{ &review.summary }</p>
            { how_sure() }
        </>
    }
}

pub fn progress(analysing: &Analysing) -> Html {
    let ReviewState::Running { percent, .. } = analysing.review else {
        return Html::default();
    };
    html! { <progress max="100" value={percent.to_string()} aria-label={t!(review_progress)} /> }
}

pub fn try_again(store: &Store, attempt: &Exercise) -> Screen {
    Screen {
        head: heading(
            store,
            t!(try_move_again, number = attempt.move_number()),
            [t!(review), t!(back_to_review)],
        ),
        more: how_sure(),
        ..exercise(
            store,
            attempt,
            Button::new(t!(go_on), store.sender(Action::Leave)),
        )
    }
}

/// Only a proof can be tried again.
pub fn tone(turn: &TurningPoint) -> &'static str {
    if turn.challenge.is_some() {
        "proof"
    } else {
        "opinion"
    }
}
