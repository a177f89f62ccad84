use yew::prelude::*;

use crate::{
    components::{
        browser::{erase_everything, sample_sound},
        controls::{Button, Notice, Toggle},
        handle::use_store,
        my_games::KeepGames,
    },
    store::{Action, NoticeArea, Switch},
    text::t,
};

#[component]
pub fn Settings() -> Html {
    let store = use_store();
    let switches = [
        (t!(confirm_moves), Switch::ConfirmMoves),
        (t!(move_numbers), Switch::MoveNumbers),
        (t!(show_threats), Switch::ShowThreats),
        (t!(x_and_o), Switch::XAndO),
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
            // A phone's sheet grows upwards, so nothing below these moves under the finger.
            <Notice area={NoticeArea::Settings} />
            <Notice area={NoticeArea::Sharing} />
            <div class="panel stack"><KeepGames /></div>
            <div class="panel stack">
                <p class="note">{ t!(erase_about) }</p>
                <div class="pairs">
                    <Button label={t!(erase_everything)} onclick={store.handler(|store, _| erase_everything(store))} />
                    if store.can_undo_erasing() {
                        <Button label={t!(undo_erasing)} onclick={store.sender(Action::UndoErase)} />
                    }
                </div>
            </div>
        </>
    }
}
