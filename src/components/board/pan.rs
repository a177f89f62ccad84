use web_sys::Element;
use yew::prelude::*;

use crate::{
    components::browser::dom,
    rules::{Point, SIZE},
};

/// Keeps `watched` in view on a board that does not show whole, and centres the board when
/// there is no longer anything to watch, or on the `middle` column of an opening that has just been
/// set out. Returns the reference to put on the scroller.
#[hook]
pub fn use_pan(watched: Option<Point>, middle: Option<usize>) -> NodeRef {
    let scroller = use_node_ref();
    let before = use_mut_ref(|| None);
    use_effect_with((scroller.clone(), watched), move |(scroller, watched)| {
        let (Some(scroller), before) = (scroller.cast::<Element>(), before.replace(*watched))
        else {
            return;
        };
        let centre_on = |column: usize| {
            let middle = scroller.scroll_width() * (2 * column as i32 + 1) / (2 * SIZE as i32);
            scroller.set_scroll_left(middle - scroller.client_width() / 2);
        };
        match (middle, watched.and_then(dom::cell)) {
            (Some(column), _) => centre_on(column),
            (_, Some(cell)) => dom::pan_to(&scroller, &cell),
            _ if before.is_some() => centre_on(SIZE / 2),
            _ => {}
        }
    });
    scroller
}
