use yew::prelude::*;

use crate::{
    components::{controls::radio, handle::Store},
    store::{Action, Mode},
    text::t,
};

pub fn mode_switch(store: &Store) -> Html {
    let choice = |label, mode| {
        radio(
            "mode",
            label,
            store.session().mode() == mode,
            store.sender(Action::SetMode(mode)),
        )
    };
    html! {
        <>
            <div class="head segmented" role="radiogroup" aria-label={t!(opponent_choice)} aria-describedby="mode-note">
                { choice(t!(play_computer), Mode::Computer) }
                { choice(t!(two_players), Mode::TwoPlayers) }
            </div>
            <p id="mode-note" class="note">{ t!(mode_note) }</p>
        </>
    }
}
