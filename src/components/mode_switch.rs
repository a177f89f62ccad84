use yew::prelude::*;

use super::{controls::radio, handle::StoreProps};
use crate::store::{Action, Mode};

#[component]
pub fn ModeSwitch(StoreProps { store }: &StoreProps) -> Html {
    let choice = |label, mode| {
        radio(
            "mode",
            label,
            store.session().mode() == mode,
            store.sender(Action::SetMode(mode)),
        )
    };
    html! {
        <div class="modes">
            <div class="segmented" role="radiogroup" aria-label="Opponent" aria-describedby="mode-note">
                { choice("Play computer", Mode::Computer) }
                { choice("Two players", Mode::TwoPlayers) }
            </div>
            <p id="mode-note" class="note">{ "Switching clears the board." }</p>
        </div>
    }
}
