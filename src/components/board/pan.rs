use gloo::utils::window;
use web_sys::{DomRect, Element, ScrollBehavior, ScrollToOptions};
use yew::prelude::*;

use crate::{components::browser::dom, rules::Point};

/// Keeps `watched` in view on a board that does not show whole, and centres the board when
/// there is no longer anything to watch. Returns the reference to put on the scroller.
#[hook]
pub fn use_pan(watched: Option<Point>) -> NodeRef {
    let scroller = use_node_ref();
    let before = use_mut_ref(|| None);
    use_effect_with((scroller.clone(), watched), move |(scroller, watched)| {
        let (Some(scroller), before) = (scroller.cast::<Element>(), before.replace(*watched))
        else {
            return;
        };
        match watched.and_then(dom::cell) {
            Some(cell) => reveal(&scroller, &cell.get_bounding_client_rect()),
            None if before.is_some() => {
                scroller.set_scroll_left((scroller.scroll_width() - scroller.client_width()) / 2)
            }
            None => {}
        }
    });
    scroller
}

/// Scrolls the page just enough to show the board, or its top if it is too tall.
pub fn show_board() {
    if let Some(board) =
        dom::find::<Element>(".board").map(|board| board.get_bounding_client_rect())
    {
        let down = board.top().min((board.bottom() - screen_height()).max(0.0));
        window().scroll_by_with_scroll_to_options(&scroll(0.0, down));
    }
}

/// Not `scrollIntoView`, which would pull the page away from whatever the player is using.
fn reveal(scroller: &Element, cell: &DomRect) {
    let (view, screen) = (scroller.get_bounding_client_rect(), screen_height());
    let right = overshoot((cell.left(), cell.right()), (view.left(), view.right()));
    if right != 0.0 {
        scroller.scroll_by_with_scroll_to_options(&scroll(right, 0.0));
    }
    // A phone held sideways: the board is too tall, and is what the player is looking at.
    let down = overshoot((cell.top(), cell.bottom()), (0.0, screen));
    if down != 0.0
        && view.height() > screen
        && view.top() < screen / 2.0
        && view.bottom() > screen / 2.0
    {
        window().scroll_by_with_scroll_to_options(&scroll(0.0, down));
    }
}

/// How far a view must move to show a cell that it cuts off, and the next one too.
fn overshoot((start, end): (f64, f64), (first, last): (f64, f64)) -> f64 {
    if start < first {
        start - first - (end - start)
    } else if end > last {
        end - last + (end - start)
    } else {
        0.0
    }
}

fn scroll(right: f64, down: f64) -> ScrollToOptions {
    let options = ScrollToOptions::new();
    options.set_left(right);
    options.set_top(down);
    if !dom::prefers_reduced_motion() {
        options.set_behavior(ScrollBehavior::Smooth);
    }
    options
}

fn screen_height() -> f64 {
    window()
        .inner_height()
        .ok()
        .and_then(|height| height.as_f64())
        .unwrap_or_default()
}
