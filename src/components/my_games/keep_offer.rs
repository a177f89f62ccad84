use yew::prelude::*;

use crate::{
    components::{
        controls::{Button, Look},
        handle::use_store,
        style::style,
    },
    store::Action,
    text::t,
};

/// "Keep my games", offered once. It lies over the end of the board that is further from the five,
/// so nothing moves, and it is not under the finger that has just played.
#[component]
pub fn KeepOffer() -> Html {
    let store = use_store();
    if !store.offers_keeping() || store.session().is_looking_back() {
        return Html::default();
    }
    let game = store.session().game();
    let ending = game.winning_line().iter().copied().chain(game.last_point());
    let rows = Vec::from_iter(ending.map(|point| point.row_from_top()));
    let is_low = 2 * rows.iter().sum::<usize>() > rows.len() * game.size().lines();
    html! {
        <div class="panel KeepOffer" data-high={is_low.then_some("")} role="group" aria-labelledby="keep-offer">
            <p id="keep-offer">{ t!(keep_offer) }</p>
            <Button look={Look::Small} part="yes" label={t!(keep_yes)} onclick={store.sender(Action::Keep(true))} />
            <Button look={Look::Small} label={t!(keep_no)} onclick={store.sender(Action::Keep(false))} />
        </div>
    }
}

// Sticky, since beside the controls the board's area runs on below the window.
style!(
    "KeepOffer",
    r#"
    position: sticky;
    inset-block: 18px calc(var(--foot) + 6px);
    z-index: 2;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    grid-area: stage;
    place-self: end center;
    gap: 6px;
    max-width: 26rem;
    margin: 18px 4px calc(var(--foot) + 6px);
    padding: 6px 8px 6px 12px;
    box-shadow: 0 2px 10px #0005;
    animation: appear 450ms ease-out;

    &[data-high] { align-self: start; }
    p { flex: 1 1 7rem; font-size: 0.875rem; font-weight: 500; line-height: 1.2; }
    button[data-look=small] { min-height: 2.5rem; }
    button[data-part=yes] { background: var(--tint); color: var(--accent); font-weight: 600; }
    "#
);
