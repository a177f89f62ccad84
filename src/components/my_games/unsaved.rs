use yew::prelude::*;

use super::files::save_backup;
use crate::{
    components::{handle::use_store, style::style},
    text::t,
};

/// A line above every screen, from a write that fails until one that succeeds.
#[component]
pub fn Unsaved() -> Html {
    let store = use_store();
    html! {
        <p class="unsaved Unsaved">
            <b>{ t!(unsaved) }</b>{ " " }
            <button type="button" onclick={store.handler(save_backup)}>{ t!(backup_save) }</button>
        </p>
    }
}

style!(
    "Unsaved",
    r#"
    position: absolute;
    inset: 0 0 auto;
    background: var(--glow);
    font-size: 0.8125rem;
    line-height: 1.5rem;
    text-align: center;

    button { outline-offset: -3px; color: var(--accent); text-decoration: underline; }
    "#
);
