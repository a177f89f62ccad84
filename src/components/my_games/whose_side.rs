use yew::prelude::*;

use crate::{
    components::{
        controls::{Segment, Segmented},
        handle::use_store,
    },
    rules::Stone,
    store::Action,
    text::t,
};

/// For a game that was imported, or that two people played here.
#[component]
pub fn WhoseSide() -> Html {
    let store = use_store();
    if !store.asks_whose_side() {
        return Html::default();
    }
    let claimed = store.claimed_side();
    let segment = |side| Segment {
        side: Some(side),
        ..Segment::new(
            t!(side_name, side),
            claimed == Some(side),
            store.sender(Action::ClaimSide(side)),
        )
    };
    let words = claimed.map_or_else(|| t!(whose_side), |side| t!(side_claimed, side));
    html! {
        <div class="stack">
            <p class="note">{ words }</p>
            <Segmented group="own-side" name={t!(whose_side)} segments={Vec::from(Stone::BOTH.map(segment))} />
        </div>
    }
}
