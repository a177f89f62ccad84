use std::cell::Cell;

use web_sys::{HtmlInputElement, js_sys::JsString};
use yew::prelude::*;

use super::last_move_line;
use crate::{
    components::{controls::Button, handle::use_store, style::style},
    store::{Action, Command},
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

#[derive(PartialEq, Properties)]
pub struct TypedMoveProps {
    /// The field's.
    pub id: &'static str,
    #[prop_or_default]
    pub field: Option<NodeRef>,
}

/// The whole game through one field, for touch screen readers and braille displays.
#[component]
pub fn TypedMove(props: &TypedMoveProps) -> Html {
    let (store, own) = (use_store(), use_node_ref());
    let (id, field) = (props.id, props.field.clone().unwrap_or(own));
    let typed = field.clone();
    let enter = store.handler(move |store, ()| {
        let Some(field) = typed.cast::<HtmlInputElement>() else {
            return;
        };
        // By the browser, whose tables of accents need no download.
        let entry = JsString::from(field.value()).normalize("NFC");
        match Command::parse(&String::from(entry).to_lowercase(), store.position().size()) {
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
    let onsubmit = enter.reform(|event: SubmitEvent| event.prevent_default());
    let last_move = format!("{id}-last-move");
    html! {
        <form class="TypedMove" {onsubmit}>
            <label for={id}>{ t!(entry) }</label>
            <span id={last_move.clone()} class="note">{ last_move_line(store.position()) }</span>
            <input {id} ref={field} onkeydown={on_key_down} onkeyup={|_| IS_ENDING_A_COMPOSITION.set(false)}
                aria-describedby={last_move} autocomplete="off" autocapitalize="none" spellcheck="false" enterkeyhint="go" maxlength="40" />
            <Button label={t!(entry_submit)} onclick={enter.reform(|_| ())} />
            // A braille display drops a live message after a moment; this copy stays.
            <p id={format!("{id}-answer")}>{ &store.announcement().text }</p>
        </form>
    }
}

style!(
    "TypedMove",
    r#"
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: baseline;
    gap: 4px 8px;

    p { grid-column: 1 / -1; min-height: 1.5em; overflow-wrap: anywhere; }
    "#
);
