use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::js_sys::Promise;
use yew::prelude::*;

use super::{
    controls::{button, button_if, row},
    download,
    handle::Store,
    hooks::link_to,
};
use crate::{
    records::Format,
    store::{Action, Spot},
};

#[wasm_bindgen]
extern "C" {
    // Not through web-sys, whose binding throws where there is no clipboard.
    #[wasm_bindgen(js_namespace = ["navigator", "clipboard"], js_name = writeText, catch)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;
}

pub fn export(store: &Store) -> Html {
    let has_moves = store.session().game().last_move().is_some();
    let record = |label, format: Format| {
        let save = store.handler(move |store, _| {
            if !has_moves {
                return store.send(Action::Say("There are no moves to export yet.".into()));
            }
            let name = format!("gomoku.{}", format.extension());
            report(
                store,
                &name,
                download::text(&name, &format.export(store.session().game())),
            );
        });
        button_if(has_moves, label, save)
    };
    let share = vec![
        button("Copy link", store.handler(copy_link)),
        button("Save picture", store.handler(save_picture)),
    ];
    let records = vec![
        record("Export text", Format::Text),
        record("Export SGF", Format::Sgf),
        record("Export PSQ", Format::Psq),
    ];
    html! { <>{ row("even ruled", share) }{ row("even", records) }</> }
}

fn copy_link(store: &Store, _: MouseEvent) {
    let (store, link) = (store.clone(), link_to(store.session().game()));
    spawn_local(async move {
        let copied = async { JsFuture::from(write_text(&link)?).await };
        let message = match copied.await {
            Ok(_) => "Link copied.".into(),
            Err(_) => format!("This browser would not copy it. The link is {link}"),
        };
        store.send(Action::Notify(Spot::Sharing, message));
    });
}

fn save_picture(store: &Store, _: MouseEvent) {
    const NAME: &str = "gomoku.png";
    let store = store.clone();
    spawn_local(async move { report(&store, NAME, download::picture(NAME).await) });
}

fn report(store: &Store, name: &str, outcome: Result<(), JsValue>) {
    let verb = if outcome.is_ok() {
        "Saving"
    } else {
        "This browser could not save"
    };
    store.send(Action::Notify(Spot::Sharing, format!("{verb} {name}.")));
}
