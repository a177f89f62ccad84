use gloo::utils::document;
use yew::prelude::*;

use crate::{components::style::style, text::t};

/// The page in each language. `browser::handover` takes the game and the place along.
#[component]
pub fn Language() -> Html {
    // The build writes the links in the footer, since only it knows the other languages.
    let links = document().get_element_by_id("languages");
    let links = links.map(|it| it.inner_html()).unwrap_or_default();
    html! { <ul class="panel Language" aria-label={t!(language_choice)}>{ Html::from_html_unchecked(links.into()) }</ul> }
}

style!(
    "Language",
    r#"
    padding-block: 0;

    li + li { border-top: 1px solid var(--line); }
    a { display: flex; align-items: center; justify-content: space-between; min-height: 3rem; outline-offset: -3px; color: inherit; text-decoration: none; }
    a[aria-current] { color: var(--accent); font-weight: 600; }
    a[aria-current]::after { content: ""; width: 7px; height: 13px; margin-right: 6px; border: solid; border-width: 0 2px 2px 0; rotate: 45deg; }
    "#
);
