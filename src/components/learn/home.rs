use yew::prelude::*;

use super::{
    lesson_path::LessonPath, recommendation::Recommendation, standing::Standing, tiles::Tiles,
    trend::Trend,
};
use crate::{
    components::{
        controls::{Glyph, ListRow, Notice},
        frame::Heading,
        handle::use_store,
        style::style,
    },
    store::{Action, NoticeArea, Sheet},
    text::t,
};

/// What to do next, the day's exercises, how the player is doing, and the lessons.
#[component]
pub fn Home() -> Html {
    let onclick = use_store().sender(Action::Open(Sheet::Openings));
    html! {
        <div class="home Home">
            <Heading title={t!(tab_learn)} />
            <div class="stack">
                <Notice area={NoticeArea::Game} />
                <Recommendation />
                <Tiles />
                <Trend />
                <Standing />
            </div>
            <div class="stack">
                <LessonPath />
                <div class="panel"><ListRow glyph={Glyph::Grid} label={t!(openings)} {onclick} /></div>
            </div>
        </div>
    }
}

style!(
    "Home",
    r#"
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 10px;
    padding-top: 4px;

    & > .stack { flex: 1 1 20rem; min-width: 0; gap: 10px; }
    @media (min-width: 560px) and (min-height: 540px) { &, & > .stack { gap: 16px; } }
    "#
);
