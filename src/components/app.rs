use yew::prelude::*;

use super::{
    browser::use_browser,
    handle::{Store, use_new_store},
    page::Page,
};

/// The first render must be the empty game, or hydration fails; the rest arrives in effects.
#[component]
pub fn App() -> Html {
    let store = use_new_store();
    use_browser(&store);
    html! { <ContextProvider<Store> context={store}><Page /></ContextProvider<Store>> }
}
