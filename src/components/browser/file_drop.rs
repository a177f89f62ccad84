use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::document,
};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{FileList, js_sys::Uint8Array};
use yew::prelude::*;

use crate::{
    components::handle::Store,
    records::{MAX_BYTES, import},
    store::{Action, NoticeArea},
    text::t,
};

/// Loads a record that is dropped anywhere on the page.
#[hook]
pub fn use_file_drop(store: &Store) {
    let store = store.clone();
    use_effect_with((), move |()| {
        let listeners = ["dragover", "drop"].map(|kind| {
            let store = store.clone();
            EventListener::new_with_options(
                &document(),
                kind,
                EventListenerOptions::enable_prevent_default(),
                move |event| {
                    // Dragged text is left to the browser, so that it can land in the text box.
                    let transfer = event.unchecked_ref::<DragEvent>().data_transfer();
                    if let Some(transfer) =
                        transfer.filter(|transfer| transfer.types().includes(&"Files".into(), 0))
                    {
                        event.prevent_default();
                        if kind == "drop" {
                            load_file(&store, transfer.files(), NoticeArea::Game);
                        }
                    }
                },
            )
        });
        move || drop(listeners)
    });
}

pub fn load_file(store: &Store, files: Option<FileList>, area: NoticeArea) {
    let Some(files) = files else { return };
    if files.length() > 1 {
        return store.send(Action::Notify(area, t!(one_file_only)));
    }
    // One byte past the limit is enough to be refused, however large the file.
    let Some(Ok(start)) = files
        .get(0)
        .map(|file| file.slice_with_i32_and_i32(0, MAX_BYTES as i32 + 1))
    else {
        return;
    };
    let store = store.clone();
    spawn_local(async move {
        match JsFuture::from(start.array_buffer()).await {
            Ok(buffer) => load_record(&store, &Uint8Array::new(&buffer).to_vec(), area),
            Err(_) => store.send(Action::Notify(area, t!(file_unreadable))),
        }
    });
}

pub fn load_record(store: &Store, bytes: &[u8], area: NoticeArea) {
    store.send(match import(bytes) {
        Ok(imported) => Action::Load(imported, area),
        Err(error) => Action::Notify(area, error.to_string()),
    });
}
