use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    components::{
        browser::download,
        controls::{Button, row},
        handle::Store,
    },
    records::Format,
    store::{Action, NoticeArea},
    text::{sentences, t},
};

pub fn export(store: &Store) -> Html {
    let record = |label, format: Format| {
        let name = ["gomoku.", format.extension()].concat();
        let save = store.handler(move |store, _| match store.export(format) {
            Ok((text, note)) => save_text(store, &name, &text, note),
            Err(reason) => store.send(Action::Notify(NoticeArea::Sharing, reason)),
        });
        Button::new(label, save).enabled(store.can_export())
    };
    let buttons = vec![
        record(t!(export_text), Format::Text),
        record(t!(export_sgf), Format::Sgf),
        record(t!(export_psq), Format::Psq),
        Button::new(t!(save_picture), store.handler(save_picture)),
    ];
    row("pairs", buttons)
}

pub fn save_text(store: &Store, name: &str, text: &str, note: Option<String>) {
    report(store, name, download::text(name, text).is_ok(), note);
}

fn save_picture(store: &Store, _: MouseEvent) {
    const NAME: &str = "gomoku.png";
    let store = store.clone();
    spawn_local(async move { report(&store, NAME, download::picture(NAME).await.is_ok(), None) });
}

fn report(store: &Store, name: &str, is_saved: bool, note: Option<String>) {
    let message = if is_saved {
        sentences([t!(saving_file, name)].into_iter().chain(note))
    } else {
        t!(file_not_saved, name)
    };
    store.send(Action::Notify(NoticeArea::Sharing, message));
}
