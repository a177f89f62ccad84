use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::{
    components::{
        browser::load_chosen_file,
        controls::{Button, Look, Notice},
        handle::use_store,
    },
    records::Source,
    store::{Action, NoticeArea},
    text::t,
};

#[component]
pub fn Import() -> Html {
    let (store, record) = (use_store(), use_node_ref());
    let load = store.handler({
        let record = record.clone();
        move |store, _| {
            if let Some(record) = record.cast::<HtmlTextAreaElement>() {
                store.send(Action::Import(
                    Source::text(record.value()).into(),
                    NoticeArea::Sharing,
                ));
            }
        }
    });
    html! {
        <>
            <label for="record">{ t!(import_record) }</label>
            <textarea id="record" ref={record} rows="4" placeholder={t!(import_example)} autocomplete="off" autocapitalize="none" spellcheck="false" />
            <Button look={Look::Main} label={t!(import_load)} onclick={load} />
            <label for="record-file" class="note">{ t!(import_file) }</label>
            <input id="record-file" type="file" onchange={store.handler(load_chosen_file)} />
            <Notice area={NoticeArea::Sharing} />
        </>
    }
}
