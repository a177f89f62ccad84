//! The worker's end: the queue, as `assets/worker.js` calls it.

use std::{
    cell::{Cell, RefCell},
    panic,
    time::Duration,
};

use wasm_bindgen::prelude::*;

use super::{Reply, queue::Queue};
use crate::{coach::Coach, engine};

const HEARTBEAT: Duration = Duration::from_secs(1);

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(bytes: Vec<u8>);

    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;

    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(text: &str);

    type TextDecoder;

    #[wasm_bindgen(constructor)]
    fn new(charset: &str) -> TextDecoder;

    #[wasm_bindgen(method)]
    fn decode(this: &TextDecoder, bytes: &[u8]) -> String;
}

thread_local! {
    static QUEUE: RefCell<Queue> = RefCell::new(Queue::new(Coach::with_heartbeat(beat), decode));
    static LAST_POST: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

/// After a panic the page ends this worker, and starts another for its next job.
pub fn start_worker() {
    panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
}

/// False if it is no message.
#[wasm_bindgen]
pub fn hear(bytes: &[u8]) -> bool {
    let message = postcard::from_bytes(bytes);
    message
        .map(|it| QUEUE.with_borrow_mut(|queue| queue.hear(it)))
        .is_ok()
}

/// Does a short job or a slice of a long one. False if there was none to do.
#[wasm_bindgen]
pub fn work() -> bool {
    let has_worked = QUEUE.with_borrow_mut(|queue| queue.work(&now, &mut post));
    has_worked.then(beat).is_some()
}

/// The search's fingerprint, to compare this build with the others.
#[wasm_bindgen]
pub fn bench() -> u64 {
    engine::bench()
}

fn decode(bytes: &[u8], charset: &str) -> String {
    TextDecoder::new(charset).decode(bytes)
}

fn now() -> Duration {
    Duration::from_micros((1000.0 * milliseconds()) as u64)
}

fn beat() {
    if now() >= LAST_POST.get() + HEARTBEAT {
        post(Reply::Alive);
    }
}

fn post(reply: Reply) {
    LAST_POST.set(now());
    post_message(postcard::to_allocvec(&reply).unwrap_or_default());
}
