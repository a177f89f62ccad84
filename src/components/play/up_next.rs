use yew::prelude::*;

use crate::{
    components::{
        browser::today,
        controls::{Glyph, ListRow},
        handle::use_store,
        style::style,
    },
    store::{Action, Daily, LearnAction},
    text::t,
};

/// Ways to learn, for a window with room to spare.
#[component]
pub fn UpNext() -> Html {
    let store = use_store();
    let name = store.next_lesson().topic;
    // The clock runs only in Learn.
    let todays = store.handler(|store, _| {
        store.send(Action::SetDay(today()));
        store.send(LearnAction::Daily(Daily::Easy));
    });
    html! {
        <div class={classes!("panel", STYLE)}>
            <ListRow glyph={Glyph::Book} label={t!(lesson_suggested, name)} onclick={store.sender(LearnAction::Lessons)} />
            <ListRow glyph={Glyph::Puzzle} label={t!(todays_puzzle)} onclick={todays} />
            <ListRow glyph={Glyph::Help} label={t!(how_to_play)} onclick={store.sender(Action::Help)} />
        </div>
    }
}

style!(
    "UpNext",
    r#"
    display: none;
    padding-block: 4px;

    .ListRow svg:first-child { --icon: 40px; margin-block: 6px; padding: 10px; border-radius: 50%; background: var(--tint); color: var(--accent); }
    @media (min-width: 1180px) and (min-height: 540px) { display: block; }
    "#
);
