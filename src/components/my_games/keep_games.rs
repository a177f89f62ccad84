use yew::prelude::*;

use super::files::save_backup;
use crate::{
    components::{
        controls::{Button, Look, Toggle},
        handle::use_store,
        style::style,
    },
    store::Action,
    text::t,
};

/// The switch, and the sign of a write that has failed.
#[component]
pub fn KeepGames() -> Html {
    let store = use_store();
    let is_on = store.keeps_games();
    let onchange = store.handler(|store, is_on| store.send(Action::Keep(is_on)));
    html! {
        <div class="KeepGames">
            <Toggle label={t!(keep_games)} checked={is_on} {onchange} />
            if store.is_unsaved() {
                <p class="failure">{ t!(unsaved_about) }<Button look={Look::Link} label={t!(backup_save)} onclick={store.handler(save_backup)} /></p>
            } else {
                <p class="note">{ t!(keep_about, is_on) }</p>
            }
        </div>
    }
}

style!(
    "KeepGames",
    r#"
    margin-top: -6px;

    .failure { padding: 8px 12px 0; border-radius: 12px; background: var(--glow); font-size: 0.875rem; line-height: 1.35; }
    .failure button[data-look=link] { display: flex; margin-left: -8px; text-decoration: underline; }
    "#
);
