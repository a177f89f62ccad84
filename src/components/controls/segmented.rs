use yew::prelude::*;

use super::disc;
use crate::{components::style::style, rules::Stone};

#[derive(Clone, PartialEq)]
pub struct Segment {
    pub label: String,
    pub is_chosen: bool,
    pub onchange: Callback<Event>,
    pub side: Option<Stone>,
    /// Small words under the label, which the group's description says in full, and whether they
    /// show. They always have their room, so that nothing moves.
    pub warning: Option<(String, bool)>,
}

impl Segment {
    pub fn new(label: String, is_chosen: bool, onchange: Callback<Event>) -> Self {
        Self {
            label,
            is_chosen,
            onchange,
            side: None,
            warning: None,
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct SegmentedProps {
    pub group: &'static str,
    pub name: AttrValue,
    pub segments: Vec<Segment>,
    /// Each choice carries it, since Orca does not speak a group's.
    #[prop_or_default]
    pub described_by: Option<AttrValue>,
}

/// Radio buttons side by side.
#[component]
pub fn Segmented(props: &SegmentedProps) -> Html {
    html! {
        <div class="segmented Segmented" role="radiogroup" aria-label={props.name.clone()}>
            for Segment { label, is_chosen, onchange, side, warning } in props.segments.clone() {
                <label>
                    // Without `autocomplete`, Firefox would bring back the last choice after a refresh.
                    <input type="radio" name={props.group} checked={is_chosen} aria-describedby={props.described_by.clone()} autocomplete="off" {onchange} />
                    <span data-stacked={warning.is_some().then_some("")}>
                        if let Some(side) = side { { disc(side) } }
                        { label }
                        if let Some((words, shows)) = warning {
                            <small data-idle={(!shows).then_some("")} aria-hidden="true" data-words={words} />
                        }
                    </span>
                </label>
            }
        </div>
    }
}

style!(
    "Segmented",
    r#"
    display: flex;
    flex-wrap: wrap;
    border-radius: 13px;
    background: var(--sunken);

    label { position: relative; flex: 1 1 auto; padding: 2px; }
    input { position: absolute; inset: 0; width: 100%; height: 100%; margin: 0; opacity: 0; cursor: pointer; }
    label > span {
        display: flex;
        flex-wrap: wrap;
        place-content: center;
        align-items: center;
        column-gap: 6px;
        height: 100%;
        min-height: calc(var(--segment, var(--target)) - 4px);
        padding-inline: 3px;
        border: 1px solid transparent;
        border-radius: 11px;
        color: var(--quiet);
        font-size: var(--segment-text, 0.875rem);
        font-weight: 500;
        line-height: 1.1;
        text-align: center;
    }
    label > span[data-stacked] { flex-flow: column nowrap; }
    small { font-size: 0.625rem; font-weight: 400; }
    small::after { content: attr(data-words); }
    small[data-idle] { height: 0; overflow: hidden; }
    input:checked + span { border-color: var(--control-edge); background: var(--thumb); color: var(--ink); box-shadow: 0 1px 2px #0002; }
    input:focus-visible + span { outline: 3px solid var(--focus); }

    @media (forced-colors: active) {
        label > span { border-color: Canvas; }
        input:checked + span { border: 3px solid Highlight; }
    }
    "#
);
