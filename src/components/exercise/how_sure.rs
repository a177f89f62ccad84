use yew::prelude::*;

use crate::{coach::HOLD_DEPTH, text::t};

/// How far a claim was searched, for whoever asks.
#[component]
pub fn HowSure() -> Html {
    html! {
        <section class="panel note">
            <h3>{ t!(how_sure) }</h3>
            <p>{ t!(how_sure_answer, count = HOLD_DEPTH) }</p>
        </section>
    }
}
