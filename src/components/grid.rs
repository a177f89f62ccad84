use gloo::timers::callback::Timeout;
use web_sys::Element;
use yew::prelude::*;

use super::{
    dom,
    grid_cell::GridCell,
    handle::{Store, StoreProps},
};
use crate::{
    rules::{Direction, Point},
    store::{Action, Cell},
};

/// On entering a grid Orca reads the whole row; this much later it can be told the cell.
const ENTRY_PAUSE_MS: u32 = 150;

/// An HTML table, not SVG targets, because iOS VoiceOver misplaces its focus on those.
#[component]
pub fn Grid(StoreProps { store }: &StoreProps) -> Html {
    let live = use_state(|| false);
    use_effect_with((), {
        let live = live.setter();
        move |()| live.set(true)
    });
    // Cancelled as soon as the cursor moves on or anything else is said.
    let entry = use_mut_ref(|| None::<Timeout>);

    // Only `click`: a pan sends none, and a screen reader sends one without coordinates.
    let on_click = store.handler({
        let entry = entry.clone();
        move |store, event: MouseEvent| {
            entry.take();
            if let Some(point) = point_of(&event) {
                store.send(Action::Place(point));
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
            let (store, label) = (store.clone(), Cell::of(&store.shown(), point).label());
            entry.replace(Some(Timeout::new(ENTRY_PAUSE_MS, move || {
                store.send(Action::Say(label))
            })));
        }
    });

    let game = store.shown();
    let row = |first: Point| {
        let cell = |point| html! { <GridCell cell={Cell::of(&game, point)} tab_stop={point == store.cursor()} /> };
        html! {
            <tr role="row" aria-label={format!("Row {}", first.row() + 1)}>
                { for first.line(Direction::Row).map(cell) }
            </tr>
        }
    };
    html! {
        <table
            role="grid"
            aria-label="Gomoku board"
            aria-busy={if *live { "false" } else { "true" }}
            onclick={on_click}
            onkeydown={on_key}
            onfocusin={on_focus}
        >
            <tbody>{ for Point::FIRST.line(Direction::Column).map(row) }</tbody>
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

/// Acts on a key pressed at `point`. False if the key is not the board's.
fn press(store: &Store, point: Point, event: &KeyboardEvent) -> bool {
    if event.alt_key() || event.meta_key() {
        return false;
    }
    let destination = match (event.key().as_str(), event.ctrl_key()) {
        ("Home", true) => Some(Point::FIRST),
        ("End", true) => Some(Point::LAST),
        (_, true) => return false,
        ("Home", _) => point.line(Direction::Row).next(),
        ("End", _) => point.line(Direction::Row).last(),
        ("ArrowLeft", _) => point.step(Direction::Row, -1),
        ("ArrowRight", _) => point.step(Direction::Row, 1),
        ("ArrowUp", _) => point.step(Direction::Column, -1),
        ("ArrowDown", _) => point.step(Direction::Column, 1),
        ("Enter" | " ", _) => {
            if !event.repeat() {
                store.send(Action::Place(point));
            }
            None
        }
        _ => return false,
    };
    if let Some(cell) = destination.and_then(dom::cell) {
        cell.focus().ok();
    }
    true
}
