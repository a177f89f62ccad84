use gloo::timers::callback::Timeout;
use web_sys::Element;
use yew::prelude::*;

use super::{cells::use_cells, keys::press};
use crate::{
    components::{
        browser::{after, dom, use_live},
        handle::{Store, use_store},
        style::style,
        watch::use_watch,
    },
    rules::{Point, Size},
    store::Action,
    text::{Keyword, t},
};

/// On entering a grid Orca reads the whole row; this much later it can be told the cell.
const ENTRY_PAUSE_MS: u32 = 150;

/// An HTML table, not SVG targets, because iOS VoiceOver misplaces its focus on those.
///
/// Orca numbers rows in the order of the document, so row 1 comes first there and is flipped to the
/// bottom. A screen reader may click the middle of a cell's text, so that wraps inside the cell, on
/// lines of no height. Only a cell in use is positioned, since each is another layer to paint.
#[component]
pub fn Grid() -> Html {
    let (store, live) = (use_store(), use_live());
    let (rows, key) = use_cells(&store);
    let follower = store.clone();
    use_watch(store.cursor(), move |&cursor| {
        let landmarks = follower.landmarks();
        if dom::focus_within(&landmarks.rows).is_some()
            && let Some(cell) = landmarks.cell(cursor)
        {
            cell.focus().ok();
        }
    });

    // Cancelled as soon as the cursor moves on or a stone is played.
    let entry = use_mut_ref(|| None::<Timeout>);

    // Only `click`: a pan sends none, and a screen reader sends one without coordinates.
    let on_click = store.handler({
        let entry = entry.clone();
        move |store, event: MouseEvent| {
            entry.take();
            if let Some(point) = point_of(store, &event) {
                let is_cramped = point.size() > Size::USUAL
                    && dom::is_too_small_to_tap(&event.target_unchecked_into());
                store.send(if is_cramped {
                    Action::Aim(point)
                } else {
                    Action::Choose(point)
                });
            }
        }
    });
    let on_key = store.handler({
        let entry = entry.clone();
        move |store, event: KeyboardEvent| {
            entry.take();
            if point_of(store, &event).is_some_and(|point| press(store, point, &event)) {
                event.prevent_default();
            }
        }
    });
    let on_focus = store.handler(move |store, event: FocusEvent| {
        let Some(point) = point_of(store, &event) else {
            return;
        };
        store.send(Action::MoveCursor(point));
        let from = event
            .related_target()
            .map(wasm_bindgen::JsCast::unchecked_into::<Element>);
        let by_key = dom::is_focused_by_key(&event.target_unchecked_into());
        if by_key && from.is_some_and(|from| !from.has_attribute("data-point")) {
            let store = store.clone();
            entry.replace(Some(after(ENTRY_PAUSE_MS, move || {
                store.send(Action::Say(store.latest().cell_name(point)))
            })));
        }
    });

    html! {
        <table
            {key}
            class="Grid"
            role="grid"
            data-ghost={store.stone_in_hand().map(|side| side.keyword())}
            aria-label={t!(board)}
            aria-busy={if live { "false" } else { "true" }}
            onclick={on_click}
            onkeydown={on_key}
            onfocusin={on_focus}
        >
            <tbody ref={&store.landmarks().rows}>{ rows }</tbody>
        </table>
    }
}

fn point_of(store: &Store, event: &Event) -> Option<Point> {
    let cell = event
        .target_unchecked_into::<Element>()
        .closest("td")
        .ok()??;
    store
        .position()
        .size()
        .parse(&cell.get_attribute("data-point")?)
        .ok()
}

style!(
    "Grid",
    r#"
    position: absolute;
    top: 0;
    left: 0;
    width: var(--span);
    height: var(--span);
    border-spacing: 0;
    table-layout: fixed;
    transform: scaleY(-1);

    td { height: var(--cell); padding: 0; outline: none; color: transparent; font: 12px/0 var(--sans); text-align: center; word-break: break-all; }
    td:hover, td:focus { position: relative; }
    td:focus-visible::after {
        content: "";
        position: absolute;
        inset: 0;
        border: 3px solid #0b4fa8;
        border-radius: 24%;
        box-shadow: 0 0 0 1.5px #fff, inset 0 0 0 1.5px #fff;
        pointer-events: none;
    }
    [data-early] { background: radial-gradient(closest-side, #16161880 86%, #0000 90%); }

    &[data-ghost="black"] { --ghost: #16161880; }
    &[data-ghost="white"] { --ghost: #ffffffb0; }
    @media (hover: hover) {
        &[data-ghost] td:not([data-taken]) { cursor: pointer; }
        &[data-ghost][aria-busy="false"] td:not([data-taken]):hover::before {
            content: "";
            position: absolute;
            inset: 6%;
            border-radius: 50%;
            background: var(--ghost);
        }
    }
    "#
);
