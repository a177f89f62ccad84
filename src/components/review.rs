use yew::prelude::*;

use super::{
    chart::chart,
    controls::{button, note, row},
    handle::Store,
    move_list::stepper,
};
use crate::{
    coach::{Review, TurningPoint},
    store::{LessonAction, Line},
};

pub fn review(store: &Store, review: &Review, shown: Option<&(usize, Line)>) -> Html {
    let turning_point = |(place, turn): (usize, &TurningPoint)| {
        let mut buttons = vec![button(
            "Show the line",
            store.board_sender(LessonAction::ShowLine(place)),
        )];
        if turn.challenge.is_some() {
            buttons.push(button(
                "Try again",
                store.sender(LessonAction::TryAgain(place)),
            ));
        }
        let line = shown
            .filter(|(shown, _)| *shown == place)
            .map(|(_, line)| note(line.words()));
        html! {
            <div class="advice stack" role="group" aria-label={format!("Move {}", turn.number)}>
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
