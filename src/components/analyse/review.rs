//! The coach's review: its chart, its findings, and a finding tried again.

use yew::prelude::*;

use super::chart::chart;
use crate::{
    coach::Finding,
    components::{
        controls::{Button, note},
        exercise::{exercise, how_sure},
        handle::Store,
        navigation::heading,
        screen::Screen,
    },
    store::{Action, Analysing, ReviewAction, ReviewState, Solving},
    text::{sentences, t},
    words::{Explanation, summary},
};

pub fn review(store: &Store, analysing: &Analysing) -> Html {
    let Some(review) = analysing.review.ready() else {
        return progress(analysing);
    };
    let current = analysing.finding().map(|(index, _)| index);
    let card = |(index, finding): (usize, &Finding)| {
        let card = Button::new(
            Explanation::from(finding).to_string(),
            store.board_sender(ReviewAction::Select(index)),
        );
        let card = card
            .class(tone(finding))
            .with("aria-current", (current == Some(index)).then_some("true"));
        html! { <li>{ Html::from(card) }</li> }
    };
    html! {
        <>
            { chart(store, review, analysing.moves_shown(store.session())) }
            <ul class="findings stack" aria-label={t!(findings)}>{ for review.findings.iter().enumerate().map(card) }</ul>
            if review.findings.is_empty() {
                { note(t!(no_findings)) }
            }
            <p id="summary" class="note">{ sentences([summary(review, store.session().game())].into_iter().chain(store.session().ending_words())) }</p>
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

pub fn try_again(store: &Store, solving: &Solving) -> Screen {
    let number = solving.exercise.challenge().position.moves().len() + 1;
    Screen {
        head: heading(
            store,
            t!(try_move_again, number),
            [t!(review), t!(back_to_review)],
        ),
        more: how_sure(),
        ..exercise(
            store,
            solving,
            Button::new(t!(go_on), store.sender(Action::Leave)),
        )
    }
}

/// Only a proof can be tried again.
pub fn tone(finding: &Finding) -> &'static str {
    if finding.challenge.is_some() {
        "proof"
    } else {
        "opinion"
    }
}
