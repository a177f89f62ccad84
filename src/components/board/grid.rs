use gloo::timers::callback::Timeout;
use web_sys::Element;
use yew::prelude::*;

use super::{cells::use_cells, keys::press};
use crate::{
    components::{
        browser::{dom, use_live},
        handle::Store,
    },
    rules::Point,
    store::Action,
    text::t,
};

/// On entering a grid Orca reads the whole row; this much later it can be told the cell.
const ENTRY_PAUSE_MS: u32 = 150;

/// An HTML table, not SVG targets, because iOS VoiceOver misplaces its focus on those.
#[hook]
pub fn use_grid(store: &Store) -> Html {
    let live = use_live();
    let (rows, key) = use_cells(store);
    use_effect_with(store.cursor(), |&cursor| {
        dom::pass_focus("[data-point]", || dom::cell(cursor))
    });
    // Cancelled as soon as the cursor moves on or a stone is played.
    let entry = use_mut_ref(|| None::<Timeout>);

    // Only `click`: a pan sends none, and a screen reader sends one without coordinates.
    let on_click = store.handler({
        let entry = entry.clone();
        move |store, event: MouseEvent| {
            entry.take();
            if let Some(point) = point_of(&event) {
                store.send(Action::Choose(point));
            }
        }
    });
    let on_key = store.handler({
        let entry = entry.clone();
        move |store, event: KeyboardEvent| {
            entry.take();
            if point_of(&event).is_some_and(|point| press(store, point, &event)) {
                event.prevent_default();
            }
        }
    });
    let on_focus = store.handler(move |store, event: FocusEvent| {
        let Some(point) = point_of(&event) else {
            return;
        };
        store.send(Action::MoveCursor(point));
        let from = event
            .related_target()
            .map(wasm_bindgen::JsCast::unchecked_into::<Element>);
        let by_key = event
            .target_unchecked_into::<Element>()
            .matches(":focus-visible")
            == Ok(true);
        if by_key && from.is_some_and(|from| !from.has_attribute("data-point")) {
            let store = store.clone();
            entry.replace(Some(Timeout::new(ENTRY_PAUSE_MS, move || {
                store.send(Action::Say(store.latest().cell_name(point)))
            })));
        }
    });

    html! {
        <table
            {key}
            role="grid"
            aria-label={t!(board)}
            aria-busy={if live { "false" } else { "true" }}
            onclick={on_click}
            onkeydown={on_key}
            onfocusin={on_focus}
        >
            <tbody>{ rows }</tbody>
        </table>
    }
}

fn point_of(event: &Event) -> Option<Point> {
    let cell = event
        .target_unchecked_into::<Element>()
        .closest("td")
        .ok()??;
    cell.get_attribute("data-point")?.parse().ok()
}
