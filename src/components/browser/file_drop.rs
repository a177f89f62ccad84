use gloo::file::{Blob, FileReadError, futures::read_as_text};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{DataTransfer, FileList};
use yew::prelude::*;

use super::use_listener;
use crate::{
    components::handle::Store,
    records::{Source, size_limit},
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
    let store = store.clone();
    spawn_local(async move {
        store.send(match read(file.into()).await {
            Ok(Some(source)) => Action::Import(source, area),
            Ok(None) => Action::Notify(area, t!(record_too_large)),
            Err(_) => Action::Notify(area, t!(file_unreadable)),
        });
    });
}

/// `None` for a file that is too large, which is told from how it begins.
async fn read(file: Blob) -> Result<Option<Source>, FileReadError> {
    let opening = read_as_text(&file.slice(0, 64)).await?;
    let size = usize::try_from(file.size()).unwrap_or(usize::MAX);
    if size > size_limit(&opening) {
        return Ok(None);
    }
    let text = read_as_text(&file).await?;
    Ok(Some(Source::Record { text, size }))
}
