use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::{
    controls::button,
    dom,
    handle::StoreProps,
    hooks::{load_file, load_record},
};
use crate::store::Spot;

#[component]
pub fn Import(StoreProps { store }: &StoreProps) -> Html {
    let open = use_state(|| false);
    let toggle = {
        let open = open.clone();
        move |_| open.set(!*open)
    };
    let on_load = store.handler(|store, _| {
        if let Some(record) = dom::find::<HtmlTextAreaElement>("#record") {
            load_record(store, record.value().as_bytes(), Spot::Sharing);
        }
    });
    let on_file = store.handler(|store, event: Event| {
        let chooser = event.target_unchecked_into::<HtmlInputElement>();
        load_file(store, chooser.files(), Spot::Sharing);
        // So that the same file can be chosen again.
        chooser.set_value("");
    });
    html! {
        <>
            <button type="button" aria-expanded={open.to_string()} aria-controls="import" onclick={toggle}>{ "Import" }</button>
            <div id="import" class="stack" hidden={!*open}>
                <label for="record">{ "Game record" }</label>
                <textarea id="record" rows="3" placeholder="h8 i9 g7, or SGF, or PSQ" autocomplete="off" autocapitalize="none" spellcheck="false" />
                { button("Load", on_load) }
                <label for="record-file" class="note">{ "Or choose a file, or drop one on the page" }</label>
                <input id="record-file" type="file" onchange={on_file} />
            </div>
        </>
    }
}
