//! The page's end. A busy worker reads no messages, so the only way to stop one is to end it.

use std::{cell::RefCell, rc::Rc};

use gloo::{events::EventListener, timers::callback::Timeout};
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, Worker, WorkerOptions, WorkerType, js_sys::Uint8Array};

use super::{Reply, Request};
use crate::job::Answer;

/// How long a worker may take to download and start.
const LOAD_LIMIT_MS: u32 = 20_000;
/// How long a started worker may stay silent: several times the cap on a move.
const SILENCE_LIMIT_MS: u32 = 10_000;

/// Starts a worker when first asked, and keeps it between jobs.
#[derive(Clone, Default)]
pub struct Client(Rc<RefCell<Connection>>);

#[derive(Default)]
struct Connection {
    worker: Option<Worker>,
    task: Option<Task>,
}

struct Task {
    on_answer: Rc<dyn Fn(Option<Answer>)>,
    watchdog: Timeout,
    _listeners: [EventListener; 2],
}

impl Client {
    /// `address` gives the worker's script and its name. `on_answer` gets `None` if the
    /// worker fails to load, crashes or hangs.
    pub fn ask(
        &self,
        address: fn() -> Option<(String, String)>,
        request: Request,
        on_answer: impl Fn(Option<Answer>) + 'static,
    ) {
        self.cancel();
        let Some(worker) = self.0.take().worker.or_else(|| spawn(address()?)) else {
            return on_answer(None);
        };
        let request = postcard::to_allocvec(&request).unwrap_or_default();
        worker.post_message(&Uint8Array::from(&request[..])).ok();

        let listen = |kind| {
            let client = self.clone();
            EventListener::new(&worker, kind, move |event| client.receive(decode(event)))
        };
        let task = Task {
            on_answer: Rc::new(on_answer),
            watchdog: self.watchdog(LOAD_LIMIT_MS),
            _listeners: [listen("message"), listen("error")],
        };
        self.0.replace(Connection {
            worker: Some(worker),
            task: Some(task),
        });
    }

    /// Stops the job under way, if there is one.
    pub fn cancel(&self) {
        let mut connection = self.0.borrow_mut();
        if connection.task.take().is_some()
            && let Some(worker) = connection.worker.take()
        {
            worker.terminate();
        }
    }

    fn receive(&self, reply: Option<Reply>) {
        let Some(on_answer) = self.0.borrow_mut().task.as_mut().map(|task| {
            task.watchdog = self.watchdog(SILENCE_LIMIT_MS);
            task.on_answer.clone()
        }) else {
            return;
        };
        match reply {
            Some(Reply::Started) => {}
            Some(Reply::Partial(answer)) => on_answer(Some(answer)),
            Some(Reply::Done(answer)) => {
                self.0.borrow_mut().task = None;
                on_answer(Some(answer));
            }
            None => {
                self.cancel();
                on_answer(None);
            }
        }
    }

    fn watchdog(&self, limit_ms: u32) -> Timeout {
        let client = self.clone();
        Timeout::new(limit_ms, move || client.receive(None))
    }
}

fn spawn((script, name): (String, String)) -> Option<Worker> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    options.set_name(&name);
    Worker::new_with_options(&script, &options).ok()
}

/// `None` for an error event, and for anything else that is not a reply.
fn decode(event: &Event) -> Option<Reply> {
    let bytes = event
        .dyn_ref::<MessageEvent>()?
        .data()
        .dyn_into::<Uint8Array>()
        .ok()?;
    postcard::from_bytes(&bytes.to_vec()).ok()
}
