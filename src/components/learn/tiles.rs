use yew::prelude::*;

use crate::{
    components::{
        board::Thumbnail,
        controls::{Glyph, ListRow},
        handle::use_store,
        style::style,
    },
    store::{Action, Daily, LearnAction, Sheet},
    text::t,
};

/// Today's puzzle and the day's mistakes, each over the way to all the others.
#[component]
pub fn Tiles() -> Html {
    let store = use_store();
    let tile = |picture: Html, rows: [(String, String, Action); 2]| {
        html! {
            <section class="panel">
                <span onclick={store.sender(rows[0].2.clone())}>{ picture }</span>
                for (label, about, action) in rows {
                    <ListRow glyph={Glyph::Puzzle} {label} {about} onclick={store.sender(action)} />
                }
            </section>
        }
    };

    let puzzle = store.todays_puzzle();
    let task = puzzle.map(|it| match store.solved().contains(&it.id) {
        true => t!(solved),
        false => t!(side_to_win, side = it.challenge.position.turn()),
    });
    let puzzles = tile(
        html! { <Thumbnail position={puzzle.map(|it| it.challenge.position.clone())} /> },
        [
            (
                t!(todays_puzzle),
                task.unwrap_or_default(),
                LearnAction::Daily(Daily::Easy).into(),
            ),
            (
                t!(puzzles),
                t!(puzzles_solved, number = store.solved().len()),
                LearnAction::Puzzles.into(),
            ),
        ],
    );

    let (notebook, day, list) = (store.notebook(), store.day(), Action::Open(Sheet::Mistakes));
    let (due, mut waiting) = (
        notebook.due(day),
        notebook.all().iter().filter(|it| it.wait(day).is_some()),
    );
    let count = waiting.clone().count();
    let shown = due.first().copied().or(waiting.next_back());
    let (position, played) = (shown.and_then(|it| it.as_set_on(day)))
        .map(|(it, played)| (it.position, played))
        .unzip();
    let (about, action) = match due.len() {
        0 if store.awaits_mistakes() => (t!(review_progress), list.clone()),
        0 if count == 0 => (t!(mistakes_after_a_game), list.clone()),
        0 => (t!(mistakes_none_today), list.clone()),
        number => (t!(mistakes_due, number), LearnAction::Mistakes.into()),
    };
    let fate = match store.keeps_games() || count == 0 {
        true => t!(mistakes_waiting, number = count),
        false => t!(mistakes_not_kept),
    };
    let mistakes = tile(
        html! { <Thumbnail {position} {played} /> },
        [
            (t!(mistakes), about, action),
            (t!(mistakes_see_all), fate, list),
        ],
    );
    html! { <div class="Tiles">{ puzzles }{ mistakes }</div> }
}

style!(
    "Tiles",
    r#"
    display: flex;
    flex-wrap: wrap;
    gap: inherit;

    section.panel { display: grid; flex: 1 1 9rem; grid-template: auto 1fr 1fr / minmax(0, 1fr); min-width: 0; padding: 8px 10px 2px; }
    section > span { display: flex; cursor: pointer; }
    .Thumbnail { width: 100%; height: clamp(72px, 15vh, 130px); aspect-ratio: auto; }
    .ListRow { display: grid; grid-template: "name arrow" auto "about arrow" auto / minmax(0, 1fr) auto; align-content: center; gap: 0 2px; padding-block: 4px; }
    .ListRow svg:first-child { display: none; }
    .ListRow button { padding: 0; font-size: 0.9375rem; font-weight: 600; }
    .ListRow span { grid-area: about; text-align: left; }
    .ListRow svg { grid-area: arrow; }
    "#
);
