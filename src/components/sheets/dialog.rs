use gloo::timers::callback::Timeout;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::{
    actions::Actions, game::GameSheet, import::Import, language::Language, menu::Menu,
    settings::Settings, share::Share, typing::Typing,
};
use crate::{
    components::{
        browser::dom,
        controls::{Button, Glyph, Look},
        frame::Announcer,
        handle::{Store, use_store},
        learn::MistakeList,
        my_games::MyGames,
        style::style,
    },
    store::{Action, Sheet, Stop},
    text::t,
};

/// Long enough for a screen reader to have found the live region that is now in use.
const SETTLE_MS: u32 = 500;

/// The one `<dialog>`, with whichever sheet is open. It rises from the foot of a phone's window.
#[component]
pub fn Sheets() -> Html {
    let (store, dialog, field) = (use_store(), use_node_ref(), use_node_ref());
    let title = store.landmarks().sheet_title.clone();
    use_effect_with(store.sheet(), {
        let (dialog, title, field) = (dialog.clone(), title.clone(), field.clone());
        move |sheet| {
            let Some(dialog) = dialog.cast::<HtmlDialogElement>() else {
                return;
            };
            if sheet.is_none() {
                return dialog.close();
            }
            if !dialog.open() {
                dialog.show_modal().ok();
            }
            dialog.set_scroll_top(0);
            if let Some(start) = field.cast::<HtmlElement>().or(title.cast()) {
                dom::focus_without_scrolling(&start);
            }
        }
    });

    // The browser has closed it by itself, as for Escape.
    let onclose = store.handler(|store, event: Event| {
        let dialog = event.target_unchecked_into::<HtmlDialogElement>();
        if !dialog.open() && store.latest().sheet().is_some() {
            store.send(Action::CloseSheet);
        }
    });
    // Only a press that begins on the backdrop counts, and not a selection that is dragged onto it.
    let is_outside = use_mut_ref(|| false);
    let onpointerdown = Callback::from({
        let (dialog, is_outside) = (dialog.clone(), is_outside.clone());
        move |event: PointerEvent| {
            *is_outside.borrow_mut() = event.target_dyn_into() == dialog.get()
        }
    });
    let onclick = store.handler(move |store, _| {
        if is_outside.take() {
            store.send(Action::CloseSheet);
        }
    });

    let sheet = store.sheet().map(|sheet| match sheet {
        Sheet::Menu => (t!(menu), html! { <Menu /> }),
        Sheet::Game => (t!(new_game), html! { <GameSheet /> }),
        Sheet::MyGames => (t!(my_games), html! { <MyGames /> }),
        Sheet::Mistakes => (t!(mistakes), html! { <MistakeList /> }),
        Sheet::Import => (t!(import), html! { <Import /> }),
        Sheet::Share => (t!(share_and_export), html! { <Share /> }),
        Sheet::Settings => (t!(settings), html! { <Settings /> }),
        Sheet::Typing => (t!(type_a_move), html! { <Typing {field} /> }),
        Sheet::Language => (t!(language_choice), html! { <Language /> }),
        Sheet::Actions => (t!(more_actions), html! { <Actions /> }),
    });
    use_spoken_change(&store, sheet.as_ref().map(|(name, _)| name.clone()));
    let class = classes!(
        "Sheets",
        (store.sheet() == Some(Sheet::Typing)).then_some("typing")
    );
    html! {
        <dialog id="sheet" ref={dialog} {class} aria-labelledby="sheet-title" {onclose} {onpointerdown} {onclick}>
            if let Some((name, contents)) = sheet {
                <div class="bar">
                    <h2 key={name.as_str()} id="sheet-title" tabindex="-1" ref={title}>{ name.clone() }</h2>
                    <Button key="close" look={Look::Icon} glyph={Glyph::Close} label={t!(close)} onclick={store.sender(Action::CloseSheet)} />
                </div>
                <div class="contents stack">{ contents }</div>
            }
            <Announcer is_in_the_sheet=true />
        </dialog>
    }
}

/// Says the `name` of a sheet that opens, and the status as one closes, unless something else is said.
/// Orca may not follow the focus aloud, if it learns first that the focused control has gone.
#[hook]
fn use_spoken_change(store: &Store, name: Option<String>) {
    let now = (name.clone(), store.announcement().serial);
    let (name_before, serial) = use_mut_ref(|| now.clone()).replace(now);
    let store = store.clone();
    use_effect_with(name, move |name| {
        let name = name.clone();
        let timer = (name != name_before).then(|| {
            Timeout::new(SETTLE_MS, move || {
                let state = store.latest();
                let is_in_the_help = state.trail().last() == Some(&Stop::Help);
                if state.announcement().serial == serial && !is_in_the_help {
                    let clause = name.unwrap_or_else(|| state.status());
                    store.send(Action::Say(t!(full_stop, clause)));
                }
            })
        });
        move || drop(timer)
    });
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
    &.typing { max-height: 45%; }
    &.typing::backdrop { background: none; }
    .bar { position: sticky; z-index: 1; top: 0; display: flex; align-items: center; padding: 6px 6px 0 16px; background: var(--paper); }
    h2 { flex: 1 1 auto; min-width: 0; outline: none; font-size: 1.375rem; }
    .contents { padding: 2px 14px 14px; font-size: 0.9375rem; }

    @media (max-height: 659px) { max-height: calc(100% - 8px); }
    @media (min-width: 560px) and (orientation: landscape) {
        max-height: calc(100% - 16px);
        margin: auto;
        border-radius: 22px;

        &.typing { max-width: 22rem; max-height: calc(100% - 16px); margin-right: 8px; }
    }
    @media (min-width: 700px) and (max-height: 539px) { &:has(.ladder) { max-width: 48rem; } }
    "#
);
