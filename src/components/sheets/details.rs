use yew::prelude::*;

use crate::{
    components::{
        controls::{Select, TextField},
        handle::{Store, use_store},
    },
    records::{Means, Stated, properties::info},
    rules::Stone,
    store::{Action, Edit},
    text::t,
};

const LONGEST: usize = 200;

/// Its label, its text, and the edit that typing in it makes.
type Field = (String, String, fn(String) -> Edit);

#[rustfmt::skip]
const RESULTS: [Option<Stated>; 10] = {
    use {Means::*, Stated::*, Stone::*};
    [
        None, Some(Draw),
        Some(Win(Black, Unsaid)), Some(Win(Black, Resignation)), Some(Win(Black, Time)), Some(Win(Black, Forfeit)),
        Some(Win(White, Unsaid)), Some(Win(White, Resignation)), Some(Win(White, Time)), Some(Win(White, Forfeit)),
    ]
};

/// Who played the game, where and when, and how it ended.
#[component]
pub fn Details() -> Html {
    let store = use_store();
    let tree = store.session().tree();
    let name = |side| tree.name(side).unwrap_or_default().to_owned();
    let fields: [Field; 4] = [
        (Stone::Black.to_string(), name(Stone::Black), |it| {
            Edit::Name(Stone::Black, it)
        }),
        (Stone::White.to_string(), name(Stone::White), |it| {
            Edit::Name(Stone::White, it)
        }),
        (t!(details_event), info(tree, "EV"), |it| {
            Edit::Info("EV", it)
        }),
        (t!(details_date), info(tree, "DT"), |it| {
            Edit::Info("DT", it)
        }),
    ];
    let send = |store: &Store, edit: Edit| store.send(Action::Edit(edit.into()));
    let options =
        RESULTS.map(|result| result.map_or_else(|| t!(details_no_result), |it| it.to_string()));
    let chosen = RESULTS
        .iter()
        .take_while(|&&it| it != Stated::of(tree))
        .count();
    let onchoose =
        store.handler(move |store, chosen: usize| send(store, Edit::Result(RESULTS[chosen])));
    html! {
        <>
            for (label, initial, edit) in fields {
                <TextField {label} {initial} longest={LONGEST} oninput={store.handler(move |store, text| send(store, edit(text)))} />
            }
            <Select id="result" label={t!(details_result)} options={Vec::from(options)} {chosen} {onchoose} />
        </>
    }
}
