//! The page's end. A busy worker reads no messages, so most jobs are stopped by ending it. An
//! analysis is done in slices and a download is only waited for, so a message stops those.

use std::{cell::RefCell, rc::Rc};

use gloo::{events::EventListener, timers::callback::Interval};
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, Worker, WorkerOptions, WorkerType, js_sys::Uint8Array};

use super::{Reply, Request};
use crate::{
    coach::Progress,
    job::{Advice, Answer, Job},
};

/// Waiting is counted in ticks, and not by the clock, since a page that is suspended has none.
const TICK_MS: u32 = 1000;
/// How long a worker may take to download, with any rule's weights, and start.
const LOAD_TICKS: u32 = 20;
/// How long a started worker may stay silent: several times the cap on a move.
const SILENCE_TICKS: u32 = 10;
/// A record is read with no heartbeat, so a large request gets a tick more for each so many bytes.
const BYTES_A_TICK: usize = 50_000;

/// The worker's script and its name.
type Address = fn() -> Option<(String, String)>;

/// Starts a worker when first asked, and keeps it between jobs.
#[derive(Clone, Default)]
pub struct Client(Rc<RefCell<Connection>>);

#[derive(Default)]
struct Connection {
    worker: Option<Running>,
    task: Option<Task>,
    /// Of the latest request.
    number: u32,
}

/// It is heard between jobs too, since it may fail to load after its first was stopped.
struct Running {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

struct Task {
    on_answer: Rc<dyn Fn(Option<Answer>)>,
    address: Address,
    message: Vec<u8>,
    heeds_messages: bool,
    /// Whether a second worker gets the message if the first does not load.
    has_second_try: bool,
    ticks_left: u32,
    _watchdog: Interval,
}

impl Client {
    /// `on_answer` gets `None` if the worker twice fails to load, or crashes or hangs.
    pub fn ask(
        &self,
        address: Address,
        request: Request,
        on_answer: impl Fn(Option<Answer>) + 'static,
    ) {
        self.cancel();
        let (mut connection, client) = (self.0.borrow_mut(), self.clone());
        connection.number += 1;
        connection.task = Some(Task {
            on_answer: Rc::new(on_answer),
            address,
            heeds_messages: matches!(request.job, Job::Analyse(..) | Job::Prepare(_)),
            message: postcard::to_allocvec(&(connection.number, request)).unwrap_or_default(),
            has_second_try: true,
            ticks_left: LOAD_TICKS,
            _watchdog: Interval::new(TICK_MS, move || client.tick()),
        });
        drop(connection);
        self.send();
    }

    /// Stops the job under way, if there is one.
    pub fn cancel(&self) {
        let mut connection = self.0.borrow_mut();
        match (connection.task.take(), &connection.worker) {
            (Some(task), Some(running)) if task.heeds_messages => running.post(&[]),
            (Some(_), _) => connection.worker = None,
            (None, _) => {}
        }
    }

    fn send(&self) {
        let mut connection = self.0.borrow_mut();
        let Connection { worker, task, .. } = &mut *connection;
        let Some(task) = task else { return };
        *worker = worker.take().or_else(|| self.spawn((task.address)()?));
        if let Some(running) = worker {
            return running.post(&task.message);
        }
        drop(connection);
        self.receive(None);
    }

    fn spawn(&self, (script, name): (String, String)) -> Option<Running> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        options.set_name(&name);
        let worker = Worker::new_with_options(&script, &options).ok()?;
        let listen = |kind| {
            let client = self.clone();
            EventListener::new(&worker, kind, move |event| client.receive(decode(event)))
        };
        let _listeners = [listen("message"), listen("error")];
        Some(Running { worker, _listeners })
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
        let mut connection = self.0.borrow_mut();
        if reply.is_none() {
            connection.worker = None;
        }
        let latest = connection.number;
        let Some(task) = &mut connection.task else {
            return;
        };
        // The player has waited long enough for one that was given its whole time.
        let tries_again = task.has_second_try && task.ticks_left > 0;
        let patience = SILENCE_TICKS + (task.message.len() / BYTES_A_TICK) as u32;
        (task.has_second_try, task.ticks_left) = (false, patience);
        let (answer, is_last) = match reply {
            Some(Reply::Numbered(number, advice)) if number == latest => {
                let goes_on =
                    matches!(&advice, Advice::Opinion(it) if it.progress == Progress::Deepening);
                (Some(Answer::Advice(advice)), !goes_on)
            }
            Some(Reply::Alive | Reply::Numbered(..)) => return,
            Some(Reply::Partial(answer)) => (Some(answer), false),
            Some(Reply::Done(answer)) => (Some(answer), true),
            None if tries_again => {
                task.ticks_left = LOAD_TICKS;
                drop(connection);
                return self.send();
            }
            None => (None, true),
        };
        let on_answer = task.on_answer.clone();
        if is_last {
            connection.task = None;
        }
        drop(connection);
        on_answer(answer);
    }
}

impl Running {
    fn post(&self, message: &[u8]) {
        self.worker.post_message(&Uint8Array::from(message)).ok();
    }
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
