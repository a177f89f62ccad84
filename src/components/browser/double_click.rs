//! A double click is one action. Its second click would otherwise repeat the first, or land on
//! whatever the first had put under the pointer.

use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::listener::listen;

/// iOS does not count taps, so a second one is also known by its time and place.
const DOUBLE_TAP_MS: f64 = 350.0;
const DOUBLE_TAP_PX: i32 = 16;

#[hook]
pub fn use_double_click_guard() {
    use_effect_with((), |()| {
        let mut first: Option<(MouseEvent, Option<Element>)> = None;
        let listener = listen(
            "click",
            Box::new(move |event| {
                let click: &MouseEvent = event.unchecked_ref();
                // A key or a screen reader made it, and no pointer.
                if click.detail() == 0 {
                    return;
                }
                let target = event.target_unchecked_into::<Element>();
                let control = target
                    .closest("button, label, summary, td, a")
                    .ok()
                    .flatten();
                if let Some((first, earlier)) = &first
                    && is_second(click, first)
                    && !may_follow(control.as_ref(), earlier.as_ref())
                {
                    event.prevent_default();
                    return event.stop_propagation();
                }
                first = Some((click.clone(), control));
            }),
        );
        move || drop(listener)
    });
}

fn is_second(click: &MouseEvent, first: &MouseEvent) -> bool {
    let is_touch = click.unchecked_ref::<PointerEvent>().pointer_type() == "touch";
    let distance =
        (click.client_x() - first.client_x()).abs() + (click.client_y() - first.client_y()).abs();
    let is_soon = click.time_stamp() - first.time_stamp() < DOUBLE_TAP_MS;
    click.detail() > 1 || (is_touch && is_soon && distance < DOUBLE_TAP_PX)
}

/// Stones, arrows and Undo are meant to be pressed quickly, and a label passes its click on.
fn may_follow(control: Option<&Element>, earlier: Option<&Element>) -> bool {
    let is = |element: Option<&Element>, selector| {
        element.is_some_and(|it| it.matches(selector) == Ok(true))
    };
    (is(control, "td") && is(earlier, "td"))
        || (control == earlier && !is(control, "button:not([data-repeats])"))
}
