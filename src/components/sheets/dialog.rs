use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::{
    actions::Actions, details::Details, game::GameSheet, import::Import, language::Language,
    menu::Menu, paper::Paper, settings::Settings, share::Share, study::Study, typing::Typing,
};
use crate::{
    components::{
        browser::{after, dom},
        controls::{Button, Glyph, Look},
        frame::Announcer,
        handle::{Store, use_store},
        learn::{MistakeList, Openings},
        my_games::MyGames,
        style::style,
        watch::use_watch,
    },
    store::{Action, Sheet, Stop},
    text::t,
};

/// Long enough for a screen reader to have found the live region that is now in use.
const SETTLE_MS: u32 = 500;

/// The one `<dialog>`, with whichever sheet is open. It rises from the foot of a phone's window.
#[component]
pub fn Sheets() -> Html {
    let store = use_store();
    use_sheet_change(&store);
    // The browser has closed it by itself, as for Escape.
    let onclose = store.handler(|store, event: Event| {
        let dialog = event.target_unchecked_into::<HtmlDialogElement>();
        if !dialog.open() && store.latest().sheet().is_some() {
            store.send(Action::CloseSheet);
        }
    });
    // Only a press that begins on the backdrop counts, and not a selection that is dragged onto it.
    let is_outside = use_mut_ref(|| false);
    let onpointerdown = store.handler({
        let is_outside = is_outside.clone();
        move |store, event: PointerEvent| {
            is_outside.replace(event.target_dyn_into() == store.landmarks().sheet.get());
        }
    });
    let onclick = store.handler(move |store, _| {
        if is_outside.take() {
            store.send(Action::CloseSheet);
        }
    });

    let sheet = store.sheet().map(|sheet| (name(sheet), contents(sheet)));
    let typing = (store.sheet() == Some(Sheet::Typing)).then_some("");
    html! {
        <dialog id="sheet" ref={&store.landmarks().sheet} class="Sheets" data-typing={typing} aria-labelledby="sheet-title" {onclose} {onpointerdown} {onclick}>
            if let Some((name, contents)) = sheet {
                <div class="bar">
                    <h2 key={name.as_str()} id="sheet-title" tabindex="-1" ref={&store.landmarks().sheet_title}>{ name.clone() }</h2>
                    <Button key="close" look={Look::Icon} glyph={Glyph::Close} label={t!(close)} onclick={store.sender(Action::CloseSheet)} />
                </div>
                <div class="contents stack">{ contents }</div>
            }
            <Announcer is_in_the_sheet=true />
        </dialog>
    }
}

fn name(sheet: Sheet) -> String {
    match sheet {
        Sheet::Menu => t!(menu),
        Sheet::Game => t!(new_game),
        Sheet::MyGames => t!(my_games),
        Sheet::Mistakes => t!(mistakes),
        Sheet::Import => t!(import),
        Sheet::Share => t!(share_and_export),
        Sheet::Settings => t!(settings),
        Sheet::Typing => t!(type_a_move),
        Sheet::Language => t!(language_choice),
        Sheet::Actions => t!(more_actions),
        Sheet::Details => t!(details),
        Sheet::Study => t!(study),
        Sheet::Paper => t!(paper),
        Sheet::Openings => t!(openings),
    }
}

fn contents(sheet: Sheet) -> Html {
    match sheet {
        Sheet::Menu => html! { <Menu /> },
        Sheet::Game => html! { <GameSheet /> },
        Sheet::MyGames => html! { <MyGames /> },
        Sheet::Mistakes => html! { <MistakeList /> },
        Sheet::Import => html! { <Import /> },
        Sheet::Share => html! { <Share /> },
        Sheet::Settings => html! { <Settings /> },
        Sheet::Typing => html! { <Typing /> },
        Sheet::Language => html! { <Language /> },
        Sheet::Actions => html! { <Actions /> },
        Sheet::Details => html! { <Details /> },
        Sheet::Study => html! { <Study /> },
        Sheet::Paper => html! { <Paper /> },
        Sheet::Openings => html! { <Openings /> },
    }
}

/// Opens or closes the dialog. Then it says the sheet's name, or the status, unless something else is
/// said: Orca may not follow the focus aloud, if it learns first that the focused control has gone.
#[hook]
fn use_sheet_change(store: &Store) {
    let (sheet, store) = (store.sheet(), store.clone());
    let (before, serial) = use_mut_ref(|| (None, 0)).replace((sheet, store.announcement().serial));
    use_watch(sheet, move |_| {
        show(&store);
        let say = move || {
            let state = store.latest();
            let is_in_the_help = state.trail().last() == Some(&Stop::Help);
            if state.announcement().serial == serial && !is_in_the_help {
                let clause = sheet.map_or_else(|| state.status(), name);
                store.send(Action::Say(t!(full_stop, clause)));
            }
        };
        (sheet != before).then(|| after(SETTLE_MS, say))
    });
}

fn show(store: &Store) {
    let landmarks = store.landmarks();
    let Some(dialog) = landmarks.sheet.cast::<HtmlDialogElement>() else {
        return;
    };
    dom::set_paper("");
    if store.sheet().is_none() {
        return dialog.close();
    }
    if !dialog.open() {
        dialog.show_modal().ok();
    }
    dialog.set_scroll_top(0);
    if let Some(start) = landmarks
        .typing
        .cast::<HtmlElement>()
        .or(landmarks.sheet_title.cast())
    {
        dom::focus_without_scrolling(&start);
    }
}

style!(
    "Sheets",
    r#"
    width: 100%;
    max-width: 28rem;
    max-height: calc(100% - 2.5rem);
    margin: auto auto 0;
    padding: 0;
    border: 1px solid transparent;
    border-bottom: 0;
    border-radius: 22px 22px 0 0;
    background: var(--paper);
    box-shadow: 0 0 32px #0005;
    color: inherit;
    overscroll-behavior: contain;
    scroll-padding-block: 3.5rem 4.5rem;
    animation: rise 160ms ease-out;

    &::backdrop { background: #14100c99; }
    &[data-typing] { max-height: 45%; }
    &[data-typing]::backdrop { background: none; }
    .bar { position: sticky; z-index: 1; top: 0; display: flex; align-items: center; padding: 6px 6px 0 16px; background: var(--paper); }
    h2 { flex: 1 1 auto; min-width: 0; outline: none; font-size: 1.375rem; }
    .contents { padding: 2px 14px 14px; font-size: 0.9375rem; }

    @media (max-height: 659px) { max-height: calc(100% - 8px); }
    @media (min-width: 560px) and (orientation: landscape) {
        max-height: calc(100% - 16px);
        margin: auto;
        border-radius: 22px;

        &[data-typing] { max-width: 22rem; max-height: calc(100% - 16px); margin-right: 8px; }
    }
    @media (min-width: 700px) and (max-height: 539px) {
        &:has(.ladder), &:has(.actions) { max-width: 48rem; }
        .actions { display: grid; grid-template-columns: repeat(3, 1fr); column-gap: 20px; padding-block: 0; }
        .actions > .ListRow.ListRow { border: 0; }
    }
    "#
);
