use yew::prelude::*;

use super::{Glyph, Icon};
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

/// A button as wide as its card, one above another.
#[component]
pub fn ListRow(props: &ListRowProps) -> Html {
    html! {
        <button
            type="button"
            class={STYLE}
            aria-label={props.about.as_ref().map(|_| props.label.clone())}
            aria-description={props.about.clone()}
            aria-disabled={(!props.enabled).then_some("true")}
            onclick={props.onclick.clone()}
        >
            <Icon glyph={props.glyph} />
            <b>{ props.label.clone() }</b>
            <span>{ props.about.clone() }</span>
            <Icon glyph={Glyph::Forward} />
        </button>
    }
}

style!(
    "ListRow",
    r#"
    display: flex;
    align-items: center;
    gap: 12px;
    width: 100%;
    min-height: 3rem;
    padding: 4px 0;
    outline-offset: -3px;
    text-align: left;
    line-height: 1.2;

    & + & { border-top: 1px solid var(--line); }
    &[aria-disabled] { opacity: 0.45; cursor: default; }
    b { flex: 1 1 auto; font-weight: 500; }
    span { color: var(--quiet); font-size: 0.8125rem; text-align: right; }
    svg:last-child { --icon: 16px; color: var(--quiet); }
    @media (hover: hover) { &:hover:not([aria-disabled]) { color: var(--accent); } }
    "#
);
