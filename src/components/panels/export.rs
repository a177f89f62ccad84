use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::js_sys::Promise;
use yew::prelude::*;

use crate::{
    components::{
        browser::{download, link_to},
        controls::{button, button_if, row},
        handle::Store,
    },
    records::Format,
    store::{Action, NoticeArea},
    text::t,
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
                return store.send(Action::Say(t!(nothing_to_export)));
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
        button(t!(copy_link), store.handler(copy_link)),
        button(t!(save_picture), store.handler(save_picture)),
    ];
    let records = vec![
        record(t!(export_text), Format::Text),
        record(t!(export_sgf), Format::Sgf),
        record(t!(export_psq), Format::Psq),
    ];
    html! { <>{ row("even ruled", share) }{ row("even", records) }</> }
}

fn copy_link(store: &Store, _: MouseEvent) {
    let (store, link) = (store.clone(), link_to(store.session().game()));
    spawn_local(async move {
        let copied = async { JsFuture::from(write_text(&link)?).await };
        let message = match copied.await {
            Ok(_) => t!(link_copied),
            Err(_) => t!(link_not_copied, link),
        };
        store.send(Action::Notify(NoticeArea::Sharing, message));
    });
}

fn save_picture(store: &Store, _: MouseEvent) {
    const NAME: &str = "gomoku.png";
    let store = store.clone();
    spawn_local(async move { report(&store, NAME, download::picture(NAME).await) });
}

fn report(store: &Store, name: &str, outcome: Result<(), JsValue>) {
    let message = match outcome {
        Ok(()) => t!(saving_file, name),
        Err(_) => t!(file_not_saved, name),
    };
    store.send(Action::Notify(NoticeArea::Sharing, message));
}
