use std::{cell::RefCell, mem, rc::Rc};

use gloo::{events::EventListener, timers::callback::Timeout};
use web_sys::Element;
use yew::prelude::*;

use crate::{
    components::{
        browser::{after, dom},
        handle::Store,
        watch::use_watch,
    },
    rules::{Point, Size},
};

/// A board that has not scrolled for this long has come to rest.
const REST_MS: u32 = 150;

/// The leftmost and the rightmost.
type Columns = (usize, usize);

#[derive(Default)]
struct Pan {
    is_listening: bool,
    was_watching: bool,
    /// Whether a finger is on the board. It, and the glide after it, would undo any panning.
    is_held: bool,
    /// What to show once the board is at rest.
    waiting: Option<Columns>,
    rest: Option<Timeout>,
}

/// Keeps the points `watched` in view on a board that does not show whole, and centres the board
/// when there is no longer anything to watch, or on the `middle` column of an opening that has just
/// been set out.
#[hook]
pub fn use_pan(store: &Store, watched: Vec<Point>, middle: Option<usize>) {
    let (store, shared) = (store.clone(), use_mut_ref(Pan::default));
    use_watch(watched, move |watched| {
        let Some(scroller) = store.landmarks().scroller.cast() else {
            return;
        };
        let mut pan = shared.borrow_mut();
        if !mem::replace(&mut pan.is_listening, true) {
            listen(&store, &scroller, &shared);
        }
        let was_watching = mem::replace(&mut pan.was_watching, !watched.is_empty());
        let columns = || watched.iter().map(|point| point.column());
        let lines = store.latest().position().size().lines();
        pan.waiting = None;
        match (middle, columns().min().zip(columns().max())) {
            (Some(column), _) => centre_on(&scroller, column, lines),
            (_, edges @ Some(_)) if pan.is_held => pan.waiting = edges,
            (_, Some(edges)) => show(&store, edges),
            _ if was_watching => centre_on(&scroller, lines / 2, lines),
            _ => {}
        }
    });
}

/// The scroller is never removed.
fn listen(store: &Store, scroller: &Element, shared: &Rc<RefCell<Pan>>) {
    for kind in ["touchstart", "touchend", "touchcancel", "scroll"] {
        let (store, shared) = (store.clone(), shared.clone());
        let hear = move |_: &Event| {
            let mut pan = shared.borrow_mut();
            pan.is_held = kind == "touchstart" || (pan.is_held && kind == "scroll");
            let (store, shared) = (store.clone(), shared.clone());
            let catch_up = move || {
                if let Some(edges) = shared.borrow_mut().waiting.take() {
                    show(&store, edges);
                }
            };
            pan.rest = (pan.waiting.is_some() && !pan.is_held).then(|| after(REST_MS, catch_up));
        };
        EventListener::new(scroller, kind, hear).forget();
    }
}

fn show(store: &Store, (left, right): Columns) {
    let landmarks = store.landmarks();
    let cell = |column| landmarks.cell(Size::LARGEST.point(column, 0)?);
    if let (Some(scroller), Some(left), Some(right)) =
        (landmarks.scroller.cast(), cell(left), cell(right))
    {
        dom::pan_to(&scroller, &left, &right);
    }
}

fn centre_on(scroller: &Element, column: usize, lines: usize) {
    let middle = scroller.scroll_width() * (2 * column as i32 + 1) / (2 * lines as i32);
    scroller.set_scroll_left(middle - scroller.client_width() / 2);
}
