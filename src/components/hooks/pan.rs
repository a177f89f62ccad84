use gloo::{events::EventListener, utils::window};
use web_sys::{Element, ScrollBehavior, ScrollToOptions};
use yew::prelude::*;

use crate::{components::dom, rules::Point};

/// Looks after a board that scrolls sideways: keeps `watched` in view and marks the sides
/// that hide more. Returns the reference to put on the scroller.
#[hook]
pub fn use_pan(watched: Option<Point>, fitted: bool) -> NodeRef {
    let scroller = use_node_ref();
    let was_fitted = use_mut_ref(|| false);
    use_effect_with((scroller.clone(), fitted), move |(scroller, fitted)| {
        let listeners = scroller.cast::<Element>().map(|scroller| {
            if was_fitted.replace(*fitted) {
                scroller.set_scroll_left((scroller.scroll_width() - scroller.client_width()) / 2);
            }
            mark_hidden_sides(&scroller);
            let mark = |target: &web_sys::EventTarget, event| {
                let scroller = scroller.clone();
                EventListener::new(target, event, move |_| mark_hidden_sides(&scroller))
            };
            [mark(&scroller, "scroll"), mark(&window(), "resize")]
        });
        move || drop(listeners)
    });
    use_effect_with((scroller.clone(), watched), |(scroller, watched)| {
        if let (Some(scroller), Some(point)) = (scroller.cast(), watched) {
            reveal(&scroller, *point);
        }
    });
    scroller
}

fn mark_hidden_sides(scroller: &Element) {
    let left = scroller.scroll_left();
    let right = scroller.scroll_width() - scroller.client_width() - left;
    scroller
        .toggle_attribute_with_force("data-more-left", left > 1)
        .ok();
    scroller
        .toggle_attribute_with_force("data-more-right", right > 1)
        .ok();
}

/// Not `scrollIntoView`, which would move the page too.
fn reveal(scroller: &Element, point: Point) {
    let Some(cell) = dom::cell(point) else { return };
    let (cell, view) = (
        cell.get_bounding_client_rect(),
        scroller.get_bounding_client_rect(),
    );
    let room = cell.width();
    let shift = if cell.left() < view.left() {
        cell.left() - view.left() - room
    } else if cell.right() > view.right() {
        cell.right() - view.right() + room
    } else {
        return;
    };
    let options = ScrollToOptions::new();
    options.set_left(shift);
    if !dom::prefers_reduced_motion() {
        options.set_behavior(ScrollBehavior::Smooth);
    }
    scroller.scroll_by_with_scroll_to_options(&options);
}
