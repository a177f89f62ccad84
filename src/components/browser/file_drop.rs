use gloo::file::{Blob, File};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{DataTransfer, FileList, FileReader, HtmlInputElement, js_sys::Promise};
use yew::prelude::*;

use super::{dom, on};
use crate::{
    components::handle::Store,
    records::{ImportError, Source, charset, size_limit},
    store::{Action, NoticeArea, Sheet},
    text::t,
};

/// Enough of a file's start to hold its first node, which tells its limit and its charset.
const OPENING_BYTES: u64 = 1 << 16;

/// Loads a record that is dropped anywhere on the page.
pub fn open(store: &Store) {
    on(store, "dragover", |_, event| drop(accept(event)));
    on(store, "drop", |store, event| {
        let Some(transfer) = accept(event) else {
            return;
        };
        if store.latest().sheet() == Some(Sheet::Import) {
            return load_file(store, transfer.files(), NoticeArea::Sharing);
        }
        store.send(Action::CloseSheet);
        load_file(store, transfer.files(), NoticeArea::Game);
    });
}

/// Dragged text is left to the browser, so that it can land in the text box.
fn accept(event: &Event) -> Option<DataTransfer> {
    let transfer = event.unchecked_ref::<DragEvent>().data_transfer();
    let files = transfer.filter(|transfer| transfer.types().includes(&"Files".into(), 0));
    files.inspect(|_| event.prevent_default())
}

/// For a file input's `change`.
pub fn load_chosen_file(store: &Store, event: Event) {
    let chooser = event.target_unchecked_into::<HtmlInputElement>();
    load_file(store, chooser.files(), NoticeArea::Sharing);
    // So that the same file can be chosen again.
    chooser.set_value("");
}

fn load_file(store: &Store, files: Option<FileList>, area: NoticeArea) {
    let Some((file, count)) = files.and_then(|files| Some((files.get(0)?, files.length()))) else {
        return;
    };
    if count > 1 {
        return store.send(Action::Notify(area, t!(one_file_only)));
    }
    let (store, name) = (store.clone(), file.name());
    spawn_local(async move {
        store.send(match read(file.into()).await {
            Some(Ok(source)) => Action::ImportFile(name, source.into(), area),
            Some(Err(fault)) => Action::Notify(area, fault.to_string()),
            None => Action::Notify(area, t!(file_unreadable)),
        });
    });
}

/// `None` if the browser cannot read it.
async fn read(file: File) -> Option<Result<Source, ImportError>> {
    let opening = decode(&Blob::slice(&file, 0, OPENING_BYTES), None).await?;
    let (size, limit) = (
        usize::try_from(file.size()).unwrap_or(usize::MAX),
        size_limit(&opening),
    );
    let is_a_library = Source::is_library(&opening);
    Some(if size > limit {
        Err(ImportError::TooLarge(limit))
    } else if is_a_library || Source::is_pos(&file.name()) {
        let bytes = dom::bytes(web_sys::Blob::array_buffer(file.as_ref())).await?;
        Ok(match is_a_library {
            true => Source::Library(bytes, t!(code_page)),
            false => Source::Pos(bytes),
        })
    } else {
        let text = decode(&file, charset(&opening)).await?;
        Ok(Source::Record { text, size })
    })
}

/// The browser puts a byte-order mark first, and takes a charset that it does not know as UTF-8.
async fn decode(file: &Blob, charset: Option<&str>) -> Option<String> {
    let reader = FileReader::new().ok()?;
    let done = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    (reader.read_as_text_with_label(file.as_ref(), charset.unwrap_or("utf-8"))).ok()?;
    JsFuture::from(done).await.ok()?;
    reader.result().ok()?.as_string()
}
