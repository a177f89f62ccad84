use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use crate::{
    components::{
        browser::{dom, load_file, load_record},
        controls::button,
        handle::StoreProps,
    },
    store::NoticeArea,
    text::t,
};

#[component]
pub fn Import(StoreProps { store }: &StoreProps) -> Html {
    let open = use_state(|| false);
    let toggle = {
        let open = open.clone();
        move |_| open.set(!*open)
    };
    let on_load = store.handler(|store, _| {
        if let Some(record) = dom::find::<HtmlTextAreaElement>("#record") {
            load_record(store, record.value().as_bytes(), NoticeArea::Sharing);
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
            <button type="button" aria-expanded={open.to_string()} aria-controls="import" onclick={toggle}>{ t!(import) }</button>
            <div id="import" class="stack" hidden={!*open}>
                <label for="record">{ t!(import_record) }</label>
                <textarea id="record" rows="3" placeholder={t!(import_example)} autocomplete="off" autocapitalize="none" spellcheck="false" />
                { button(t!(import_load), on_load) }
                <label for="record-file" class="note">{ t!(import_file) }</label>
                <input id="record-file" type="file" onchange={on_file} />
            </div>
        </>
    }
}
