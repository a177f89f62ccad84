use yew::prelude::*;

use super::{Glyph, icon};
use crate::components::style::style;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Look {
    #[default]
    Plain,
    /// The one filled button: the thing to do next.
    Main,
    Small,
    /// An icon over its label.
    Tool,
    Link,
    /// An icon alone. Its label is only spoken.
    Icon,
}

impl Look {
    pub const fn main_if(is_main: bool) -> Self {
        if is_main { Self::Main } else { Self::Plain }
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Main => "main",
            Self::Small => "small",
            Self::Tool => "tool",
            Self::Link => "link",
            Self::Icon => "icon",
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    pub label: AttrValue,
    pub onclick: Callback<MouseEvent>,
    #[prop_or_default]
    pub look: Look,
    #[prop_or_default]
    pub glyph: Option<Glyph>,
    /// The click still arrives, and the reducer says why nothing happens.
    #[prop_or(true)]
    pub enabled: bool,
    #[prop_or_default]
    pub pressed: Option<bool>,
    /// For a button that shows less than it says.
    #[prop_or_default]
    pub name: Option<AttrValue>,
    /// A screen reader says the sentence that it answers.
    #[prop_or_default]
    pub answering: bool,
    /// Both clicks of a double click count.
    #[prop_or_default]
    pub repeating: bool,
    /// For its parent to place it by.
    #[prop_or_default]
    pub part: Option<&'static str>,
}

#[component]
pub fn Button(props: &ButtonProps) -> Html {
    let (label, is_bare) = (props.label.clone(), props.look == Look::Icon);
    let pressed = props.pressed.map(|it| if it { "true" } else { "false" });
    // Keyed by its label, so that the focus never slips to another button in its place.
    // `aria-disabled`, because `disabled` would drop the focus.
    html! {
        <button
            key={label.as_str()}
            type="button"
            class="Button"
            data-look={props.look.name()}
            data-part={props.part}
            title={is_bare.then(|| label.clone())}
            aria-label={props.name.clone().or_else(|| is_bare.then(|| label.clone()))}
            aria-disabled={(!props.enabled).then_some("true")}
            aria-pressed={pressed}
            aria-describedby={props.answering.then_some("sentence")}
            data-repeats={props.repeating.then_some("")}
            onclick={props.onclick.clone()}
        >
            if let Some(glyph) = props.glyph { { icon(glyph) } }
            if !is_bare { { label.clone() } }
        </button>
    }
}

style!(
    "Button",
    r#"
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 2px 6px;
    min-height: var(--target);
    padding: 2px var(--button-padding, 12px);
    border: 1px solid transparent;
    border-radius: 13px;
    background: var(--sunken);
    font-size: var(--button-text, 0.9rem);
    font-weight: 500;
    line-height: 1.1;

    &[data-look=main] { background: var(--accent); color: var(--on-accent); font-weight: 600; }
    &[data-look=small] { min-height: 2.125rem; padding-inline: 10px; border-radius: 10px; font-size: 0.8125rem; }
    &[data-look=tool] { --icon: 22px; flex-direction: column; min-width: auto; background: none; font-size: 0.75rem; white-space: nowrap; }
    &[data-look=link] { padding-inline: 8px; background: none; color: var(--accent); }
    &[data-look=icon] { flex: none; width: var(--target); padding: 0; background: none; }
    &[aria-pressed="true"] { border-color: var(--accent); background: var(--tint); }
    &[aria-disabled] { opacity: 0.45; cursor: default; }

    @media (hover: hover) {
        &:hover:not([aria-disabled]) { background-color: var(--line); }
        &[data-look=main]:hover:not([aria-disabled]) { background-color: var(--accent); filter: brightness(1.12); }
        &[data-look=link]:hover:not([aria-disabled]) { background: none; text-decoration: underline; }
    }
    @media (min-width: 1180px) and (min-height: 540px) {
        &[data-look=tool] { --icon: 20px; flex-direction: row; background: var(--sunken); font-size: 0.875rem; }
    }
    @media (forced-colors: active) {
        &[data-look=main], &[aria-pressed="true"] { border: 3px solid Highlight; }
        &[aria-disabled] { border-color: GrayText; color: GrayText; opacity: 1; }
    }
    "#
);
