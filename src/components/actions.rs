use yew::prelude::*;

use super::{
    controls::{button, button_if, row},
    handle::StoreProps,
};
use crate::store::Action;

/// The buttons that are always there, then those that apply just now.
#[component]
pub fn Actions(StoreProps { store }: &StoreProps) -> Html {
    let session = store.session();
    let always = vec![
        button_if(session.can_undo(), "Undo", store.sender(Action::Undo)),
        button("New game", store.sender(Action::NewGame)),
    ];
    let mut offers = Vec::new();
    if session.game().is_over() {
        offers.push(button("Play again", store.sender(Action::NewGame)));
    }
    if store.can_restore() {
        offers.push(button(
            "Restore previous game",
            store.sender(Action::RestorePrevious),
        ));
    }
    html! {
        <div class="actions">
            { row("even", always) }
            { row("offers", offers) }
        </div>
    }
}
