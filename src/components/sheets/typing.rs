use yew::prelude::*;

use crate::{
    components::{frame::TypedMove, handle::use_store, style::style},
    text::t,
};

/// The field for typed moves, and every key and word.
#[component]
pub fn Typing() -> Html {
    let store = use_store();
    let keys = store.keys().into_iter().map(|key| {
        let [word, meaning] = (key.words)();
        html! { <li><kbd class="for-keyboards">{ key.name() }</kbd><b>{ word }</b><span>{ meaning }</span></li> }
    });
    html! {
        <>
            <TypedMove id="typed" field={store.landmarks().typing.clone()} />
            <p class="note">{ t!(entry_note) }</p>
            <p class="note for-keyboards">{ t!(keys_note) }</p>
            <ul class="keys panel Typing" aria-label={t!(key_list)}>{ for keys }</ul>
        </>
    }
}

style!(
    "Typing",
    r#"
    display: grid;
    gap: 4px;
    font-size: 0.8125rem;

    li { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 8px; }
    span { color: var(--quiet); }
    "#
);
