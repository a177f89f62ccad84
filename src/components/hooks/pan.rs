use web_sys::{Element, ScrollBehavior, ScrollToOptions};
use yew::prelude::*;

use crate::{components::dom, rules::Point};

/// Keeps `watched` in view on a board that scrolls sideways. Returns the reference to put on
/// the scroller.
#[hook]
pub fn use_pan(watched: Option<Point>) -> NodeRef {
    let scroller = use_node_ref();
    use_effect_with((scroller.clone(), watched), |(scroller, watched)| {
        if let (Some(scroller), Some(point)) = (scroller.cast(), watched) {
            reveal(&scroller, *point);
        }
    });
    scroller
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
