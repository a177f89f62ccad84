use yew::prelude::*;

use super::Remember;
use crate::{
    components::{browser::sample_sound, controls::Toggle, handle::use_store},
    store::{Action, Switch},
    text::t,
};

#[component]
pub fn Settings() -> Html {
    let store = use_store();
    let switches = [
        (t!(confirm_moves), Switch::ConfirmMoves),
        (t!(move_numbers), Switch::MoveNumbers),
        (t!(show_threats), Switch::ShowThreats),
        (t!(sound), Switch::Sound),
    ];
    let set = |switch| {
        store.handler(move |store, on| {
            store.send(Action::Set(switch, on));
            if on && switch == Switch::Sound {
                sample_sound();
            }
        })
    };
    html! {
        <>
            <div class="panel">
                for (label, switch) in switches {
                    <Toggle {label} checked={store.settings().is_on(switch)} onchange={set(switch)} />
                }
            </div>
            <div class="panel"><Remember label={t!(remember)} /></div>
        </>
    }
}
