//! Plain controls. They hold no state, and a function is far less code to download than a component.

use yew::prelude::*;

pub fn button(label: &'static str, on_click: Callback<MouseEvent>) -> Html {
    button_if(true, label, on_click)
}

/// `aria-disabled` rather than `disabled`, which would drop the focus. The click still
/// arrives, and the reducer says why nothing happens.
pub fn button_if(enabled: bool, label: &'static str, on_click: Callback<MouseEvent>) -> Html {
    html! {
        <button type="button" key={label} aria-disabled={(!enabled).then_some("true")} onclick={on_click}>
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
    label: &'static str,
    checked: bool,
    on_choose: Callback<Event>,
) -> Html {
    input("radio", group, label, checked, on_choose)
}

fn input(
    kind: &'static str,
    name: &'static str,
    label: &'static str,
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
