use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{
    controls::{checkbox, note, notice, radio},
    handle::Store,
    hooks::set_remember,
};
use crate::{
    rules::Stone,
    store::{Action, Memory, Spot, Switch},
};

pub fn settings(store: &Store) -> Html {
    let colour = |label, side| {
        radio(
            "colour",
            label,
            store.session().player() == side,
            store.sender(Action::PlayAs(side)),
        )
    };
    let switch = |label, switch| {
        let on_change =
            store.handler(move |store, event| store.send(Action::Set(switch, is_checked(&event))));
        checkbox(label, store.settings().is_on(switch), on_change)
    };
    let on_remember = store.handler(|store, event| set_remember(store, is_checked(&event)));
    let remember_note = match store.memory() {
        Memory::Unreadable => "Turning this on replaces the save that could not be read.",
        _ => {
            "Keeps the game, settings and solved puzzles in this browser. Turning it off erases them."
        }
    };
    html! {
        <>
            <div class="segmented" role="radiogroup" aria-label="Your colour against the computer">
                { colour("Play as Black", Stone::Black) }
                { colour("Play as White", Stone::White) }
            </div>
            { note("Changing colour starts a new game against the computer.") }
            <div>
                { switch("Confirm moves", Switch::ConfirmMoves) }
                { switch("Move numbers", Switch::MoveNumbers) }
                { switch("Show threats", Switch::ShowThreats) }
                { checkbox("Remember my game on this device", store.memory() == Memory::On, on_remember) }
                { note(remember_note) }
            </div>
            { notice(store, Spot::Settings) }
        </>
    }
}

fn is_checked(event: &Event) -> bool {
    event.target_unchecked_into::<HtmlInputElement>().checked()
}
