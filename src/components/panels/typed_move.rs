use std::cell::Cell;

use web_sys::{HtmlInputElement, js_sys::JsString};
use yew::prelude::*;

use crate::{
    components::{browser::dom, controls::note, handle::Store, status_area::last_move_line},
    store::Action,
    text::t,
};

/// The key code of whatever an input method takes. Safari gives no other sign of it.
const COMPOSING: u32 = 229;

thread_local! {
    /// Korean and Vietnamese input methods pass on the Enter that ends a composition, as a second press.
    static IS_ENDING_A_COMPOSITION: Cell<bool> = const { Cell::new(false) };
}

fn on_key_down(event: KeyboardEvent) {
    if !event.code().ends_with("Enter") {
        return;
    }
    if event.is_composing() || event.key_code() == COMPOSING {
        IS_ENDING_A_COMPOSITION.set(true);
    }
    if IS_ENDING_A_COMPOSITION.get() {
        event.prevent_default();
    }
}

/// The whole game through one field, for touch screen readers and braille displays.
pub fn typed_move(store: &Store) -> Html {
    let on_submit = store.handler(|store, event: SubmitEvent| {
        event.prevent_default();
        let Some(field) = dom::find::<HtmlInputElement>("#entry") else {
            return;
        };
        // By the browser, whose tables of letters need no download.
        let entry = JsString::from(field.value())
            .normalize("NFC")
            .to_lower_case();
        match String::from(entry).parse() {
            Ok(command) => {
                field.set_value("");
                store.send(Action::Type(command));
            }
            Err(problem) => {
                field.select();
                store.send(Action::Say(problem));
            }
        }
    });
    let keys = store.keys().into_iter().map(|key| {
        let [word, meaning] = (key.words)();
        html! { <li><kbd class="for-keyboards">{ key.name() }</kbd><b>{ word }</b><span>{ meaning }</span></li> }
    });
    html! {
        <>
            <form class="entry" onsubmit={on_submit}>
                <label for="entry">{ t!(entry) }</label>
                <span id="entry-last-move" class="note">{ last_move_line(store.position()) }</span>
                <input id="entry" onkeydown={on_key_down} onkeyup={|_| IS_ENDING_A_COMPOSITION.set(false)}
                    aria-describedby="entry-last-move" autocomplete="off" autocapitalize="none" spellcheck="false" enterkeyhint="go" maxlength="40" />
                <button>{ t!(entry_submit) }</button>
            </form>
            // A braille display drops a live message after a moment; this copy stays.
            <p id="answer">{ &store.announcement().text }</p>
            { note(t!(entry_note)) }
            <p class="note for-keyboards">{ t!(keys_note) }</p>
            <ul class="keys" aria-label={t!(key_list)}>{ for keys }</ul>
        </>
    }
}
