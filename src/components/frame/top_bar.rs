use yew::prelude::*;

use crate::{
    components::{
        controls::{Glyph, icon},
        handle::use_store,
        style::style,
    },
    store::{Action, Sheet, Tab},
    text::t,
};

/// The name, the three places and the menu. No `aria-haspopup`, which puts Orca in focus mode.
#[component]
pub fn TopBar() -> Html {
    let store = use_store();
    let open = |sheet| store.sender(Action::Open(sheet));
    let link = |tab| {
        let (glyph, label) = match tab {
            Tab::Play => (Glyph::Play, t!(tab_play)),
            Tab::Learn => (Glyph::Book, t!(tab_learn)),
            Tab::Analyse => (Glyph::Analyse, t!(tab_analyse)),
        };
        html! {
            <button type="button" aria-current={(tab == store.tab()).then_some("page")} onclick={store.sender(Action::Go(tab))}>
                { icon(glyph) }{ label }
            </button>
        }
    };
    html! {
        <header class="top TopBar">
            <div class="title"><h1>{ t!(site_name) }</h1><p class="tagline">{ t!(site_tagline) }</p></div>
            <nav aria-label={t!(tabs)}>{ for Tab::ALL.map(link) }</nav>
            <div class="sheets">
                <button type="button" class="games" onclick={open(Sheet::MyGames)}>
                    { icon(Glyph::Games) }{ t!(my_games) }
                </button>
                <button type="button" aria-label={t!(menu)} onclick={open(Sheet::Menu)}>
                    { icon(Glyph::Menu) }<span>{ t!(menu) }</span>
                </button>
            </div>
        </header>
    }
}

style!(
    "TopBar",
    r#"
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;

    .title { display: flex; flex: 1 1 auto; align-items: baseline; gap: 12px; }
    h1 { font-size: 1.25rem; }
    .tagline { color: var(--quiet); font-size: 0.8125rem; }
    nav, .sheets { display: flex; flex-wrap: wrap; justify-content: end; }
    .sheets { margin-right: -10px; }
    button {
        position: relative;
        display: flex;
        align-items: center;
        justify-content: center;
        gap: 7px;
        min-width: 44px;
        min-height: var(--top);
        padding-inline: clamp(5px, 2vw, 16px);
        outline-offset: -5px;
        color: var(--quiet);
        font-size: 0.9375rem;
        font-weight: 500;
    }
    .sheets button { color: var(--ink); }
    [aria-current] { color: var(--ink); }
    [aria-current]::after { content: ""; position: absolute; inset: auto clamp(5px, 2vw, 16px) 5px; border-top: 2.5px solid var(--accent); border-radius: 2px; }
    @media (hover: hover) { button:hover { color: var(--accent); } }

    nav svg, .tagline, button.games, .sheets span { display: none; }
    @media (max-width: 699px) and (orientation: landscape) { h1 { position: absolute; clip-path: inset(50%); } }
    @media (min-width: 1180px) and (min-height: 540px) {
        .title, .sheets { flex: 1 1 0; }
        h1 { font-size: 1.5rem; }
        nav svg, .tagline, button.games, .sheets span { display: flex; }
    }
    "#
);
