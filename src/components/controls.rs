//! Plain controls. They hold no state, and a function is far less code to download than a component.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::handle::Store;
use crate::store::NoticeArea;

pub fn button(label: String, on_click: Callback<MouseEvent>) -> Html {
    button_if(true, label, on_click)
}

/// `aria-disabled` rather than `disabled`, which would drop the focus. The click still
/// arrives, and the reducer says why nothing happens.
pub fn button_if(enabled: bool, label: String, on_click: Callback<MouseEvent>) -> Html {
    html! {
        <button type="button" key={label.clone()} aria-disabled={(!enabled).then_some("true")} onclick={on_click}>
            { label }
        </button>
    }
}

/// Buttons side by side. They are keyed, so the focus never slips to a neighbour.
pub fn row(class: &'static str, buttons: Vec<Html>) -> Html {
    html! { <div class={classes!("row", class)}>{ for buttons }</div> }
}

pub fn radio(
    group: &'static str,
    label: String,
    checked: bool,
    on_choose: Callback<Event>,
) -> Html {
    input("radio", group, label, checked, on_choose)
}

pub fn checkbox(
    name: &'static str,
    label: String,
    checked: bool,
    on_change: Callback<Event>,
) -> Html {
    input("checkbox", name, label, checked, on_change)
}

pub fn note(text: String) -> Html {
    html! { <p class="note">{ text }</p> }
}

/// The notice that belongs at `area`, if there is one. The live region has already said it.
pub fn notice(store: &Store, area: NoticeArea) -> Html {
    store
        .notice(area)
        .map(|text| html! { <p class="notice">{ text }</p> })
        .unwrap_or_default()
}

/// A drop-down list. `chosen` and the number sent to `on_choose` are places in `options`.
pub fn select(
    id: &'static str,
    label: String,
    options: Vec<String>,
    chosen: usize,
    on_choose: Callback<usize>,
) -> Html {
    let on_change = on_choose.reform(|event: Event| {
        event
            .target_unchecked_into::<HtmlSelectElement>()
            .selected_index() as usize
    });
    // Once a person has picked an option the browser ignores its `selected` attribute. A new
    // key makes a new element, so the list still follows the state.
    let option = |(place, text): (usize, String)| {
        let selected = place == chosen;
        html! { <option key={2 * place + usize::from(selected)} value={(place + 1).to_string()} {selected}>{ text }</option> }
    };
    html! {
        <div class="select" key={id}>
            <label for={id}>{ label }</label>
            <select {id} autocomplete="off" onchange={on_change}>{ for options.into_iter().enumerate().map(option) }</select>
        </div>
    }
}

fn input(
    kind: &'static str,
    name: &'static str,
    label: String,
    checked: bool,
    on_change: Callback<Event>,
) -> Html {
    // Without `autocomplete`, Firefox would bring back the last choice after a refresh.
    html! {
        <label class="choice">
            <input type={kind} {name} {checked} autocomplete="off" onchange={on_change} />
            <span>{ label }</span>
        </label>
    }
}
