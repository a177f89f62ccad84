//! Analyse: the review of a game.

mod chart;

use yew::prelude::*;

use self::chart::chart;
use super::{
    app::Place,
    controls::{button, note, row},
    handle::Store,
    heading::heading,
    panels::stepper,
};
use crate::{
    coach::TurningPoint,
    store::{Findings, ReviewAction, Reviewing},
    text::t,
};

pub fn place(store: &Store, reviewing: &Reviewing) -> Place {
    let (back, body) = match reviewing {
        Reviewing::Waiting(percent) => (
            t!(review_cancel),
            html! { <progress max="100" value={percent.to_string()} aria-label={t!(review_progress)} /> },
        ),
        Reviewing::Ready(findings) => (t!(back_to_game), review(store, findings)),
    };
    Place::away(store, heading(store, t!(review), back), body)
}

fn review(store: &Store, Findings { review, shown }: &Findings) -> Html {
    let turning_point = |(place, turn): (usize, &TurningPoint)| {
        let mut buttons = vec![button(
            t!(show_line),
            store.board_sender(ReviewAction::ShowLine(place)),
        )];
        if turn.challenge.is_some() {
            buttons.push(button(
                t!(try_again),
                store.sender(ReviewAction::TryAgain(place)),
            ));
        }
        let line = shown
            .as_ref()
            .filter(|(shown, _)| *shown == place)
            .map(|(_, line)| note(line.words()));
        html! {
            <div class="advice stack" role="group" aria-label={t!(turning_point, number = turn.number)}>
                <p>{ &turn.sentence }</p>
                { row("even", buttons) }
                { line }
            </div>
        }
    };
    html! {
        <>
            { chart(store, review) }
            { stepper(store) }
            <>{ for review.turning_points.iter().enumerate().map(turning_point) }</>
            <p id="summary" class="note">{ &review.summary }</p>
        </>
    }
}
