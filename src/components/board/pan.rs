use web_sys::Element;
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
            Some(cell) => dom::pan_to(&scroller, &cell),
            None if before.is_some() => {
                scroller.set_scroll_left((scroller.scroll_width() - scroller.client_width()) / 2)
            }
            None => {}
        }
    });
    scroller
}
