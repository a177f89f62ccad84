use yew::prelude::*;

use super::status_area::{StatusAreaProps, status_area};
use crate::components::{handle::use_store, style::style};

/// The status area of a screen with a whole board: a card, with small buttons beside the status.
#[component]
pub fn StatusCard(props: &StatusAreaProps) -> Html {
    let store = use_store();
    html! { <div class="status-area panel StatusCard">{ status_area(&store, props) }</div> }
}

style!(
    "StatusCard",
    r#"
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    align-items: center;
    column-gap: 8px;
    padding: 2px 10px;

    .status { flex: 1 1 6rem; min-height: 2.25rem; font-size: 0.9375rem; line-height: 1.1; }
    .status [data-note] { flex: 1 1 auto; }
    .status [data-note]::after { content: attr(data-note); display: inline-block; color: var(--quiet); font-size: 0.75rem; font-weight: 400; }
    .aside { --target: 2.125rem; display: flex; flex-wrap: wrap; align-items: center; gap: 4px; }
    .sentence { flex: 1 1 100%; min-width: 0; font-size: 0.875rem; line-height: 1.0625rem; }

    textarea { display: block; width: 100%; height: calc(var(--status-area) - 3.5rem); margin-top: 2px; padding-block: 4px; resize: none; }

    @media (max-width: 379px) { .aside button[data-look=small] { padding-inline: 6px; font-size: 0.75rem; } }
    @media (min-width: 380px) and (min-height: 660px) { padding-top: 4px; .sentence { font-size: 0.9375rem; line-height: 1.1875rem; } }
    @media (min-width: 560px) and (min-height: 540px) {
        padding: 8px 16px;
        .status { font-size: 1.0625rem; }
        .status [data-note]::after { float: right; margin-top: 3px; font-size: 0.8125rem; }
        .sentence { margin-top: 4px; font-size: 1rem; line-height: 1.4375rem; }
    }
    @media (min-width: 1180px) and (min-height: 540px) {
        .sentence { min-height: 8.625rem; }
        .aside { order: 1; gap: 8px; }
        .aside button[data-look=small] { min-height: 2.5rem; padding-inline: 16px; font-size: 0.875rem; }
    }
    "#
);
