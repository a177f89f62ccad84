use yew::prelude::*;

use crate::{components::style::style, rules::Stone, text::Keyword};

/// A stone beside some words. Its size is `--disc`.
pub fn disc(side: Stone) -> Html {
    html! { <span class="Disc" data-side={side.keyword()} /> }
}

style!(
    "Disc",
    r#"
    display: inline-block;
    flex: none;
    width: var(--disc, 16px);
    height: var(--disc, 16px);
    border-radius: 50%;
    background: radial-gradient(circle at 36% 30%, #67676b, #0d0d0f 75%);
    box-shadow: 0 0 0 1px #96897388, 0 1px 2px #0004;
    forced-color-adjust: none;

    &[data-side="white"] { background: radial-gradient(circle at 36% 30%, #fff 40%, #cfc9bb); }
    "#
);
