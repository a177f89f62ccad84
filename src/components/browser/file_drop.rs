use gloo::file::{Blob, futures::read_as_text};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{DataTransfer, FileList};
use yew::prelude::*;

use super::use_listener;
use crate::{
    components::handle::Store,
    records::MAX_BYTES,
    store::{Action, NoticeArea},
    text::t,
};

/// Loads a record that is dropped anywhere on the page.
#[hook]
pub fn use_file_drop(store: &Store) {
    use_listener(store, "dragover", |_, event| drop(accept(event)));
    use_listener(store, "drop", |store, event| {
        load_file(
            store,
            accept(event).and_then(|transfer| transfer.files()),
            NoticeArea::Game,
        );
    });
}

/// Dragged text is left to the browser, so that it can land in the text box.
fn accept(event: &Event) -> Option<DataTransfer> {
    let transfer = event.unchecked_ref::<DragEvent>().data_transfer();
    let files = transfer.filter(|transfer| transfer.types().includes(&"Files".into(), 0));
    files.inspect(|_| event.prevent_default())
}

pub fn load_file(store: &Store, files: Option<FileList>, area: NoticeArea) {
    let Some((file, count)) = files.and_then(|files| Some((files.get(0)?, files.length()))) else {
        return;
    };
    if count > 1 {
        return store.send(Action::Notify(area, t!(one_file_only)));
    }
    if file.size() > MAX_BYTES as f64 {
        return store.send(Action::Notify(area, t!(record_too_large)));
    }
    let store = store.clone();
    spawn_local(async move {
        store.send(match read_as_text(&Blob::from(file)).await {
            Ok(text) => Action::Import(text.into(), area),
            Err(_) => Action::Notify(area, t!(file_unreadable)),
        });
    });
}
