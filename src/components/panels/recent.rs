use yew::prelude::*;

use super::export::save_text;
use crate::{
    components::{
        controls::{Button, note, row},
        handle::Store,
    },
    store::{Memory, RecentAction, SavedGame},
    text::t,
};

/// Recent games, each to open, review or delete.
pub fn recent(store: &Store) -> Html {
    let recent = store.recent();
    let mut entries: Vec<Html> = recent.games.iter().map(|game| entry(store, game)).collect();
    // In the place of the game, so that no other Delete comes under the pointer.
    if let Some((index, _)) = recent.deleted {
        let put_back = Button::new(t!(recent_put_back), store.sender(RecentAction::PutBack));
        entries.insert(
            index.min(entries.len()),
            item(t!(recent_deleted), vec![put_back.class("link")]),
        );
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
            { note(keeping) }
            if entries.is_empty() {
                <p>{ t!(recent_none) }</p>
            } else {
                <ul class="recent" aria-label={t!(recent_games)}>{ for entries }</ul>
            }
            { store.has_games().then(|| Html::from(Button::new(t!(export_all), export))) }
        </>
    }
}

fn entry(store: &Store, game: &SavedGame) -> Html {
    let summary = game.summary();
    let button = |label: String, action: fn(SavedGame) -> RecentAction| {
        let name = t!(recent_button, label, summary);
        let action = action(game.clone());
        let on_click = if matches!(action, RecentAction::Delete(_)) {
            store.sender(action)
        } else {
            store.board_sender(action)
        };
        Button::new(label, on_click).class("link").named(name)
    };
    let buttons = vec![
        button(t!(recent_open), RecentAction::Open),
        button(t!(review), RecentAction::Review),
        button(t!(recent_delete), RecentAction::Delete),
    ];
    item(summary, buttons)
}

fn item(text: String, buttons: Vec<Button>) -> Html {
    html! { <li><p>{ text }</p>{ row("", buttons) }</li> }
}
