use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use crate::{
    components::{
        browser::{dom, load_file},
        controls::Button,
        handle::Store,
    },
    records::Source,
    store::{Action, NoticeArea},
    text::t,
};

pub fn import(store: &Store) -> Html {
    let on_load = store.handler(|store, _| {
        if let Some(record) = dom::find::<HtmlTextAreaElement>("#record") {
            store.send(Action::Import(
                Source::record(record.value()),
                NoticeArea::Sharing,
            ));
        }
    });
    let on_file = store.handler(|store, event: Event| {
        let chooser = event.target_unchecked_into::<HtmlInputElement>();
        load_file(store, chooser.files(), NoticeArea::Sharing);
        // So that the same file can be chosen again.
        chooser.set_value("");
    });
    html! {
        <>
            <label for="record">{ t!(import_record) }</label>
            <textarea id="record" rows="3" placeholder={t!(import_example)} autocomplete="off" autocapitalize="none" spellcheck="false" />
            { Html::from(Button::new(t!(import_load), on_load)) }
            <label for="record-file" class="note">{ t!(import_file) }</label>
            <input id="record-file" type="file" onchange={on_file} />
        </>
    }
}
