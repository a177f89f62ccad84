use yew::prelude::*;

use crate::{
    components::{
        controls::{Glyph, ListRow, icon},
        handle::use_store,
        style::style,
    },
    store::{Action, Sheet},
    text::t,
};

#[component]
pub fn Menu() -> Html {
    let store = use_store();
    let open = |sheet| store.sender(Action::Open(sheet));
    let tiles = [
        (Glyph::Games, t!(my_games), Sheet::MyGames),
        (Glyph::Import, t!(import), Sheet::Import),
        (Glyph::Share, t!(share_and_export), Sheet::Share),
    ];
    html! {
        <div class="stack Menu">
            <div class="tiles">
                for (glyph, label, sheet) in tiles {
                    <button type="button" class="panel" onclick={open(sheet)}>{ icon(glyph) }{ label }</button>
                }
            </div>
            <div class="rows panel">
                <ListRow glyph={Glyph::Settings} label={t!(settings)} onclick={open(Sheet::Settings)} />
                <ListRow glyph={Glyph::Keyboard} label={t!(type_a_move)} about={t!(type_a_move_about)} onclick={open(Sheet::Typing)} />
                <ListRow glyph={Glyph::Globe} label={t!(language_choice)} about={t!(language_name)} onclick={open(Sheet::Language)} />
                <ListRow glyph={Glyph::Help} label={t!(how_to_play)} onclick={store.closing_sender(Action::Help)} />
            </div>
            <p class="note">{ icon(Glyph::Lock) }{ t!(site_promise) }</p>
        </div>
    }
}

style!(
    "Menu",
    r#"
    .tiles { display: flex; flex-wrap: wrap; gap: 8px; }
    .tiles button { display: flex; flex: 1 1 5.5rem; flex-direction: column; align-items: center; gap: 6px; padding: 12px 4px; font-size: 0.875rem; font-weight: 500; line-height: 1.15; }
    .tiles svg { --icon: 42px; padding: 11px; border-radius: 50%; background: var(--tint); color: var(--accent); }
    .rows { padding-block: 0; }
    p { --icon: 16px; display: flex; align-items: center; justify-content: center; gap: 6px; padding-top: 4px; }
    "#
);
