use yew::prelude::*;

use crate::{coach::Severity, components::style::style, text::Keyword};

/// A small yellow dot, a red dot, or a dark red diamond with "!".
pub fn severity_mark(severity: Severity) -> Html {
    html! {
        <svg class="SeverityMark" viewBox="-8 -8 16 16" aria-hidden="true" data-severity={severity.keyword()}>
            { match severity {
                Severity::Slip => html! { <circle r="3.5" fill="#f2c230" stroke="#6b4e00" /> },
                Severity::Mistake => html! { <circle r="5.5" fill="#d2372b" /> },
                Severity::Losing => html! { <><path d="M0-7.5 7.5 0 0 7.5-7.5 0z" fill="#8c1410" /><path d="M0-3.5v4M0 2v1.5" stroke-width="1.6" /></> },
            } }
        </svg>
    }
}

style!(
    "SeverityMark",
    r#"
    flex: none;
    width: 16px;
    height: 16px;
    stroke: #fffdf8;
    forced-color-adjust: none;
    "#
);
