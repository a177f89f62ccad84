use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::{
    controls::{button_if, note, row},
    dom,
    handle::{Store, StoreProps},
};
use crate::{
    rules::{Point, Stone},
    store::{Action, Command},
};

/// The moves so far, and the ways to step through them. The list is one tab stop.
#[component]
pub fn MoveList(StoreProps { store }: &StoreProps) -> Html {
    let session = store.session();
    let (moves, shown) = (session.game().moves(), session.moves_shown());
    use_effect_with(shown, |&shown| {
        if shown > 0 {
            follow_current_move();
        }
    });

    let on_key = store.handler(|store, event: KeyboardEvent| {
        store.send(match event.key().as_str() {
            "ArrowLeft" | "ArrowUp" => Action::Press(Command::Back),
            "ArrowRight" | "ArrowDown" => Action::Press(Command::Forward),
            "Home" => Action::View(0),
            "End" => Action::View(usize::MAX),
            _ => return,
        });
        event.prevent_default();
    });
    let entry = |(index, point): (usize, &Point)| {
        let number = index + 1;
        let side = Stone::to_move_after(index);
        html! {
            <li key={index}>
                <button
                    type="button"
                    data-side={side.colour()}
                    aria-label={format!("{number}. {point}, {}", side.colour())}
                    aria-current={(number == shown).then_some("step")}
                    tabindex={if number == shown.max(1) { "0" } else { "-1" }}
                    onclick={store.sender(Action::View(number))}
                >{ format!("{number}. {point}") }</button>
            </li>
        }
    };
    let onwards = vec![
        button_if(session.can_redo(), "Redo", store.sender(Action::Redo)),
        button_if(
            session.is_looking_back(),
            "Play from here",
            store.sender(Action::PlayFromHere),
        ),
        button_if(
            !store.shown().is_over(),
            "Play the computer from here",
            store.sender(Action::PlayComputerFromHere),
        ),
    ];
    html! {
        <>
            { stepper(store) }
            { row("even", onwards) }
            if moves.is_empty() {
                { note("No moves yet.") }
            } else {
                <ol class="move-list" aria-label="Moves" onkeydown={on_key}>{ for moves.iter().enumerate().map(entry) }</ol>
            }
        </>
    }
}

pub fn stepper(store: &Store) -> Html {
    let (back, forward) = (
        store.session().moves_shown() > 0,
        store.session().is_looking_back(),
    );
    let buttons = vec![
        button_if(back, "First", store.sender(Action::View(0))),
        button_if(back, "Previous", store.sender(Action::Press(Command::Back))),
        button_if(
            forward,
            "Next",
            store.sender(Action::Press(Command::Forward)),
        ),
        button_if(forward, "Latest", store.sender(Action::View(usize::MAX))),
    ];
    row("even", buttons)
}

fn follow_current_move() {
    let current = || dom::find::<HtmlElement>(".move-list [aria-current]");
    dom::pass_focus(".move-list button", current);
    if let (Some(list), Some(current)) = (dom::find::<Element>("[open] .move-list"), current()) {
        list.set_scroll_top(
            current.offset_top() - (list.client_height() - current.offset_height()) / 2,
        );
    }
}
