use yew::prelude::*;

use crate::{
    components::{
        board::Thumbnail,
        controls::{Glyph, ListRow},
        handle::use_store,
        style::style,
    },
    store::{Daily, LearnAction},
    text::t,
};

/// Today's puzzle, and the way to all the others.
#[component]
pub fn PuzzleTile() -> Html {
    let store = use_store();
    let (puzzle, onclick) = (
        store.todays_puzzle(),
        store.sender(LearnAction::Daily(Daily::Easy)),
    );
    let about = puzzle.map(|it| {
        if store.solved().contains(&it.id) {
            t!(solved)
        } else {
            t!(side_to_win, side = it.challenge.position.turn())
        }
    });
    html! {
        <section class={classes!("panel", STYLE)}>
            <span onclick={onclick.clone()}><Thumbnail position={puzzle.map(|it| it.challenge.position.clone())} /></span>
            <div>
                <ListRow glyph={Glyph::Puzzle} label={t!(todays_puzzle)} about={about.map(AttrValue::from)} {onclick} />
                <ListRow glyph={Glyph::Puzzle} label={t!(puzzles)} about={t!(puzzles_solved, number = store.solved().len())} onclick={store.sender(LearnAction::Puzzles)} />
            </div>
        </section>
    }
}

style!(
    "PuzzleTile",
    r#"
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 12px 12px 12px 14px;

    & > div { flex: 1 1 0; min-width: 0; }
    & > span { display: flex; cursor: pointer; }
    .ListRow { display: grid; grid-template: "name arrow" auto "about arrow" auto / minmax(0, 1fr) auto; align-content: center; gap: 0 4px; min-height: 3.5rem; }
    .ListRow svg:first-child { display: none; }
    .ListRow button { padding: 0; font-weight: 600; }
    .ListRow span { grid-area: about; text-align: left; }
    .ListRow svg { grid-area: arrow; }
    "#
);
