use yew::prelude::*;

use super::TypedMove;
use crate::components::{browser::use_live, style::style};

/// The field for typed moves, one jump away for a screen reader. It shows while it has the focus.
#[component]
pub fn HiddenEntry() -> Html {
    // Empty until the widget is live, which keeps hydration short.
    let is_live = use_live();
    html! { if is_live { <div class="panel HiddenEntry"><TypedMove id="entry" /></div> } }
}

style!(
    "HiddenEntry",
    r#"
    position: fixed;
    z-index: 2;
    right: 0;
    bottom: 0;
    width: min(100vw, 24rem);
    box-shadow: 0 0 0 1px var(--control-edge), 0 4px 24px #0004;

    &:not(:focus-within) { clip-path: inset(50%); }
    "#
);
