//! The page's end. A busy worker reads no messages, so the only way to stop one is to end it.

use std::{cell::RefCell, rc::Rc};

use gloo::{events::EventListener, timers::callback::Interval};
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, Worker, WorkerOptions, WorkerType, js_sys::Uint8Array};

use super::{Reply, Request};
use crate::job::Answer;

/// Waiting is counted in ticks, and not by the clock, since a page that is suspended has none.
const TICK_MS: u32 = 1000;
/// How long a worker may take to download and start.
const LOAD_TICKS: u32 = 20;
/// How long a started worker may stay silent: several times the cap on a move.
const SILENCE_TICKS: u32 = 10;

/// The worker's script and its name.
type Address = fn() -> Option<(String, String)>;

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
    /// What to send to a second worker if the first does not load.
    second_try: Option<(Address, Vec<u8>)>,
    ticks_left: u32,
    _watchdog: Interval,
    _listeners: [EventListener; 2],
}

impl Client {
    /// `on_answer` gets `None` if the worker twice fails to load, or crashes or hangs.
    pub fn ask(
        &self,
        address: Address,
        request: Request,
        on_answer: impl Fn(Option<Answer>) + 'static,
    ) {
        let request = postcard::to_allocvec(&request).unwrap_or_default();
        self.send(address, &request, Rc::new(on_answer));
        if let Some(task) = &mut self.0.borrow_mut().task {
            task.second_try = Some((address, request));
        }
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

    fn send(&self, address: Address, request: &[u8], on_answer: Rc<dyn Fn(Option<Answer>)>) {
        self.cancel();
        let Some(worker) = self.0.take().worker.or_else(|| spawn(address()?)) else {
            return on_answer(None);
        };
        worker.post_message(&Uint8Array::from(request)).ok();
        let listen = |kind| {
            let client = self.clone();
            EventListener::new(&worker, kind, move |event| client.receive(decode(event)))
        };
        let client = self.clone();
        let task = Task {
            on_answer,
            second_try: None,
            ticks_left: LOAD_TICKS,
            _watchdog: Interval::new(TICK_MS, move || client.tick()),
            _listeners: [listen("message"), listen("error")],
        };
        self.0.replace(Connection {
            worker: Some(worker),
            task: Some(task),
        });
    }

    fn tick(&self) {
        let is_dead = self.0.borrow_mut().task.as_mut().is_some_and(|task| {
            task.ticks_left = task.ticks_left.saturating_sub(1);
            task.ticks_left == 0
        });
        if is_dead {
            self.receive(None);
        }
    }

    fn receive(&self, reply: Option<Reply>) {
        let Some((on_answer, second_try)) = self.0.borrow_mut().task.as_mut().map(|task| {
            // The player has waited long enough for one that was given its whole time.
            let second_try = task.second_try.take().filter(|_| task.ticks_left > 0);
            task.ticks_left = SILENCE_TICKS;
            (task.on_answer.clone(), second_try)
        }) else {
            return;
        };
        match (reply, second_try) {
            (Some(Reply::Alive), _) => {}
            (Some(Reply::Partial(answer)), _) => on_answer(Some(answer)),
            (Some(Reply::Done(answer)), _) => {
                self.0.borrow_mut().task = None;
                on_answer(Some(answer));
            }
            (None, Some((address, request))) => self.send(address, &request, on_answer),
            (None, None) => {
                self.cancel();
                on_answer(None);
            }
        }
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
