use yew::prelude::*;

use crate::{
    components::{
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
    let name = store.suggested_lesson().topic;
    html! {
        <div class="panel UpNext">
            <ListRow glyph={Glyph::Book} label={t!(lesson_suggested, name)} onclick={store.sender(LearnAction::Lesson(name))} />
            <ListRow glyph={Glyph::Puzzle} label={t!(todays_puzzle)} onclick={store.sender(LearnAction::Daily(Daily::Easy))} />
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
