use web_sys::HtmlElement;
use yew::prelude::*;

use crate::{
    components::{
        browser::{download::save_text, load_chosen_file},
        controls::{Button, Look},
        handle::{Store, use_store},
        style::style,
    },
    store::SavedGame,
    text::t,
};

/// The ways to another device.
#[component]
pub fn Files() -> Html {
    let (store, chooser) = (use_store(), use_node_ref());
    let choose = Callback::from({
        let chooser = chooser.clone();
        move |_| chooser.cast().iter().for_each(HtmlElement::click)
    });
    let export = store.handler(|store, _| {
        let text = String::from_iter(store.library().games().map(SavedGame::sgf));
        save_text(store, "gomoku-games.sgf", &text, None);
    });
    let look = Look::Small;
    html! {
        <div class="Files">
            <Button {look} label={t!(backup_save)} onclick={store.handler(save_backup)} />
            <Button {look} label={t!(backup_restore)} onclick={choose} />
            if store.library().games().any(|game| game.facets().is_some()) {
                <Button {look} label={t!(export_all)} onclick={export} />
            }
            <input ref={chooser} type="file" hidden=true onchange={store.handler(load_chosen_file)} />
        </div>
    }
}

pub fn save_backup(store: &Store, _: MouseEvent) {
    save_text(store, "gomoku-backup.txt", &store.backup(), None);
}

style!(
    "Files",
    r#"
    display: flex;
    flex-wrap: wrap;
    gap: 6px;

    button[data-look=small] { flex: 1 1 5.25rem; min-width: min-content; min-height: 2.5rem; padding-inline: 6px; }
    "#
);
