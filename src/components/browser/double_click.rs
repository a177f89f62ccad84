//! A double click is one action. Its second click would otherwise repeat the first, or land on
//! whatever the first had put under the pointer.

use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::listener::listen;

/// iOS does not count taps, so a second one is also known by its time and place.
const DOUBLE_TAP_MS: f64 = 350.0;
const DOUBLE_TAP_PX: i32 = 16;

/// What is kept of a click. Not a cell, which would keep its whole grid once that is replaced.
struct Click {
    time: f64,
    at: (i32, i32),
    target: Target,
}

#[derive(PartialEq)]
enum Target {
    Cell,
    Control(Option<Element>),
}

pub fn open() {
    let mut first: Option<Click> = None;
    let guard = move |event: &Event| {
        let click: &MouseEvent = event.unchecked_ref();
        // A key or a screen reader made it, and no pointer.
        if click.detail() == 0 {
            return;
        }
        let target = target_of(event);
        if let Some(first) = &first
            && is_second(click, first)
            && !(target == first.target && may_repeat(&target))
        {
            event.prevent_default();
            return event.stop_propagation();
        }
        first = Some(Click {
            time: click.time_stamp(),
            at: (click.client_x(), click.client_y()),
            target,
        });
    };
    listen("click", Box::new(guard)).forget();
}

fn target_of(event: &Event) -> Target {
    let clicked = event.target_unchecked_into::<Element>();
    match clicked
        .closest("button, label, summary, td, a")
        .ok()
        .flatten()
    {
        Some(control) if control.local_name() == "td" => Target::Cell,
        control => Target::Control(control),
    }
}

fn is_second(click: &MouseEvent, first: &Click) -> bool {
    let is_touch = click.unchecked_ref::<PointerEvent>().pointer_type() == "touch";
    let distance = (click.client_x() - first.at.0).abs() + (click.client_y() - first.at.1).abs();
    let is_soon = click.time_stamp() - first.time < DOUBLE_TAP_MS;
    click.detail() > 1 || (is_touch && is_soon && distance < DOUBLE_TAP_PX)
}

/// Stones, arrows and Undo are meant to be pressed quickly, and a label passes its click on.
fn may_repeat(target: &Target) -> bool {
    !matches!(target, Target::Control(Some(it)) if it.matches("button:not([data-repeats])") == Ok(true))
}
