use yew::prelude::*;

use super::share::save_text;
use crate::{
    components::{
        controls::{Button, Look, Notice},
        handle::{Store, use_store},
        style::style,
    },
    store::{Memory, NoticeArea, RecentAction, SavedGame},
    text::t,
};

/// The games that others have displaced, each to open, review or delete.
#[component]
pub fn MyGames() -> Html {
    let store = use_store();
    let recent = store.recent();
    let mut entries = Vec::from_iter(recent.games.iter().map(|game| entry(&store, game)));
    // In the place of the game, so that no other Delete comes under the pointer.
    if let Some((index, _)) = recent.deleted {
        let put_back = html! { <Button look={Look::Link} label={t!(recent_put_back)} onclick={store.sender(RecentAction::PutBack)} /> };
        entries.insert(index.min(entries.len()), item(t!(recent_deleted), put_back));
    }
    let keeping = if store.memory() == Memory::On {
        t!(recent_kept)
    } else {
        t!(recent_not_kept)
    };
    let export =
        store.handler(|store, _| save_text(store, "gomoku-games.sgf", &store.export_games(), None));
    html! {
        <>
            if entries.is_empty() {
                <p class="panel">{ t!(recent_none) }</p>
            } else {
                <ul class={classes!("recent", "panel", STYLE)} aria-label={t!(my_games)}>{ for entries }</ul>
            }
            <p class="note">{ keeping }</p>
            if store.has_games() { <Button label={t!(export_all)} onclick={export} /> }
            <Notice area={NoticeArea::Sharing} />
        </>
    }
}

fn entry(store: &Store, game: &SavedGame) -> Html {
    let summary = game.summary();
    let buttons = [
        (
            t!(recent_open),
            store.closing_sender(RecentAction::Open(game.clone())),
        ),
        (
            t!(review),
            store.closing_sender(RecentAction::Review(game.clone())),
        ),
        (
            t!(recent_delete),
            store.sender(RecentAction::Delete(game.clone())),
        ),
    ];
    let buttons = buttons.map(|(label, onclick)| {
        html! { <Button look={Look::Link} name={t!(recent_button, label, summary)} {label} {onclick} /> }
    });
    item(summary, buttons.into_iter().collect())
}

fn item(text: String, buttons: Html) -> Html {
    html! { <li><p>{ text }</p><div>{ buttons }</div></li> }
}

style!(
    "MyGames",
    r#"
    max-height: 20rem;
    padding-block: 0;
    overflow-y: auto;

    li { padding-top: 10px; }
    li + li { border-top: 1px solid var(--line); }
    li div { margin-left: -8px; }
    "#
);
