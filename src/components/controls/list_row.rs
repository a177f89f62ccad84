use yew::prelude::*;

use super::{Glyph, icon};
use crate::components::style::style;

#[derive(PartialEq, Properties)]
pub struct ListRowProps {
    pub glyph: Glyph,
    pub label: AttrValue,
    /// A few quiet words after the label, which are not part of its name.
    #[prop_or_default]
    pub about: Option<AttrValue>,
    #[prop_or(true)]
    pub enabled: bool,
    pub onclick: Callback<MouseEvent>,
}

/// A row of a card, all of which presses its button.
#[component]
pub fn ListRow(props: &ListRowProps) -> Html {
    html! {
        <div class="ListRow">
            { icon(props.glyph) }
            <button
                type="button"
                aria-description={props.about.clone()}
                aria-disabled={(!props.enabled).then_some("true")}
                onclick={props.onclick.clone()}
            >{ props.label.clone() }</button>
            <span aria-hidden="true">{ props.about.clone() }</span>
            { icon(Glyph::Forward) }
        </div>
    }
}

style!(
    "ListRow",
    r#"
    position: relative;
    display: flex;
    align-items: center;
    gap: 12px;
    min-height: 3rem;
    line-height: 1.2;

    & + & { border-top: 1px solid var(--line); }
    button { flex: 1 1 auto; min-height: 1.5rem; padding-block: 4px; outline: none; font-weight: 500; text-align: left; }
    button::after { content: ""; position: absolute; inset: 0 -8px; border-radius: 10px; }
    button:focus-visible::after { outline: 3px solid var(--focus); outline-offset: -3px; }
    button[aria-disabled] { opacity: 0.45; cursor: default; }
    span { overflow-wrap: anywhere; color: var(--quiet); font-size: 0.8125rem; text-align: right; }
    svg:last-child { --icon: 16px; color: var(--quiet); }
    @media (hover: hover) { button:hover:not([aria-disabled]) { color: var(--accent); } }
    "#
);
