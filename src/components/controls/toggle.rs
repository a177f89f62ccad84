use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::components::style::style;

#[derive(PartialEq, Properties)]
pub struct ToggleProps {
    pub label: AttrValue,
    pub checked: bool,
    pub onchange: Callback<bool>,
}

/// A checkbox, drawn as a switch.
#[component]
pub fn Toggle(props: &ToggleProps) -> Html {
    let onchange = (props.onchange)
        .reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! {
        <label class="Toggle">
            { props.label.clone() }
            <input type="checkbox" checked={props.checked} autocomplete="off" {onchange} />
        </label>
    }
}

style!(
    "Toggle",
    r#"
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
    min-height: var(--target);
    line-height: 1.2;
    cursor: pointer;

    input {
        appearance: none;
        flex: none;
        width: 42px;
        height: 26px;
        margin: 0;
        border: 1px solid var(--control-edge);
        border-radius: 13px;
        background: radial-gradient(circle, var(--quiet) 8.5px, #0000 9.5px) left / 24px 24px no-repeat var(--sunken);
        cursor: inherit;
        transition: background-position 120ms;
    }
    input:checked {
        border-color: var(--accent);
        background: radial-gradient(circle, var(--on-accent) 9.5px, #0000 10.5px) right / 24px 24px no-repeat var(--accent);
    }
    @media (forced-colors: active) { input { appearance: auto; } }
    "#
);
