use std::{cell::Cell, rc::Rc};

use gloo::{events::EventListener, timers::callback::Timeout};
use web_sys::Element;
use yew::prelude::*;

use crate::{
    components::{
        browser::dom,
        landmarks::{Landmarks, use_landmarks},
    },
    rules::{Point, SIZE},
};

/// A board that has not scrolled for this long has come to rest.
const REST_MS: u32 = 150;

/// Keeps the points `watched` in view on a board that does not show whole, and centres the board
/// when there is no longer anything to watch, or on the `middle` column of an opening that has just
/// been set out. Returns the reference to put on the scroller.
#[hook]
pub fn use_pan(watched: Vec<Point>, middle: Option<usize>) -> NodeRef {
    let scroller = use_node_ref();
    let landmarks = use_landmarks();
    let was_watching = use_mut_ref(|| false);
    let is_held = use_is_held(&scroller);
    use_effect_with((scroller.clone(), watched), move |(scroller, watched)| {
        let was_watching = was_watching.replace(!watched.is_empty());
        let later = scroller.cast::<Element>().and_then(|scroller| {
            let columns = || watched.iter().map(|point| point.column());
            match (middle, columns().min().zip(columns().max())) {
                (Some(column), _) => centre_on(&scroller, column),
                (_, Some(edges)) if is_held.get() => {
                    return Some(once_at_rest(scroller, is_held, move |board| {
                        show(board, &landmarks, edges)
                    }));
                }
                (_, Some(edges)) => show(&scroller, &landmarks, edges),
                _ if was_watching => centre_on(&scroller, SIZE / 2),
                _ => {}
            }
            None
        });
        move || drop(later)
    });
    scroller
}

/// Whether a finger is on the board.
#[hook]
fn use_is_held(scroller: &NodeRef) -> Rc<Cell<bool>> {
    let is_held = use_memo((), |()| Cell::new(false));
    use_effect_with(scroller.clone(), {
        let is_held = is_held.clone();
        move |scroller| {
            let listeners = scroller.get().map(|scroller| {
                ["touchstart", "touchend", "touchcancel"].map(|kind| {
                    let is_held = is_held.clone();
                    EventListener::new(&scroller, kind, move |_| is_held.set(kind == "touchstart"))
                })
            });
            move || drop(listeners)
        }
    });
    is_held
}

/// The finger, and the glide after it, would undo any panning before then. To drop them cancels it.
fn once_at_rest(
    scroller: Element,
    is_held: Rc<Cell<bool>>,
    pan: impl Fn(&Element) + Clone + 'static,
) -> [EventListener; 3] {
    let (timer, is_done) = (Rc::new(Cell::new(None)), Rc::new(Cell::new(false)));
    ["touchend", "touchcancel", "scroll"].map(|kind| {
        let pan = pan.clone();
        let (board, timer, is_done, is_held) = (
            scroller.clone(),
            timer.clone(),
            is_done.clone(),
            is_held.clone(),
        );
        EventListener::new(&scroller, kind, move |_| {
            let (board, is_done, is_held) = (board.clone(), is_done.clone(), is_held.clone());
            let pan = pan.clone();
            timer.set(Some(Timeout::new(REST_MS, move || {
                if !is_held.get() && !is_done.replace(true) {
                    pan(&board);
                }
            })));
        })
    })
}

/// The columns from `left` to `right`.
fn show(scroller: &Element, landmarks: &Landmarks, (left, right): (usize, usize)) {
    let cell = |column| landmarks.cell(Point::new(column, 0)?);
    if let (Some(left), Some(right)) = (cell(left), cell(right)) {
        dom::pan_to(scroller, &left, &right);
    }
}

fn centre_on(scroller: &Element, column: usize) {
    let middle = scroller.scroll_width() * (2 * column as i32 + 1) / (2 * SIZE as i32);
    scroller.set_scroll_left(middle - scroller.client_width() / 2);
}
