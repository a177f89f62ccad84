//! The page's end. A client keeps one worker, and ends it only when it has failed.

use std::{cell::RefCell, rc::Rc};

use gloo::{events::EventListener, timers::callback::Interval};
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, Worker, WorkerOptions, WorkerType, js_sys::Uint8Array};

use super::{Message, Reply};
use crate::job::{Answer, Job, Ticket};

/// Waiting is counted in ticks, and not by the clock, since a page that is suspended has none.
const TICK_MS: u32 = 1000;
/// How long a worker may take to download and start.
const LOAD_TICKS: u32 = 20;
/// How long a started worker may stay silent: several times the cap on a move.
const SILENCE_TICKS: u32 = 10;
/// Part of a record's reading has no heartbeat, so a large request gets a tick more for each so many bytes.
const BYTES_A_TICK: usize = 50_000;

/// The worker's script and its name.
type Address = fn() -> Option<(String, String)>;

/// Starts a worker when first asked.
#[derive(Clone)]
pub struct Client(Rc<RefCell<Connection>>);

struct Connection {
    address: Address,
    worker: Option<Running>,
    tasks: Vec<Task>,
}

/// It is heard between jobs too, since it may fail to load after its first was cancelled.
struct Running {
    worker: Worker,
    _listeners: [EventListener; 2],
}

struct Task {
    ticket: Ticket,
    message: Vec<u8>,
    on_answer: Rc<dyn Fn(Option<Box<Answer>>)>,
    /// Whether another worker gets the message if this one fails before it has started on it.
    has_second_try: bool,
    ticks_left: u32,
    _watchdog: Interval,
}

impl Client {
    pub fn new(address: Address) -> Self {
        Self(Rc::new(RefCell::new(Connection {
            address,
            worker: None,
            tasks: Vec::new(),
        })))
    }

    /// `on_answer` gets `None` if the job fails, or the worker twice fails to load, crashes or hangs.
    pub fn ask(
        &self,
        ticket: Ticket,
        job: Rc<Job>,
        seed: u64,
        on_answer: impl Fn(Option<Box<Answer>>) + 'static,
    ) {
        let (message, client) = (encode(&Message::Ask(ticket, job, seed)), self.clone());
        // An earlier job that still waits for the download must not use up this one's time.
        for task in self
            .0
            .borrow_mut()
            .tasks
            .iter_mut()
            .filter(|it| it.has_second_try)
        {
            task.ticks_left = task.ticks_left.max(LOAD_TICKS);
        }
        self.0.borrow_mut().tasks.push(Task {
            ticket,
            message: message.clone(),
            on_answer: Rc::new(on_answer),
            has_second_try: true,
            ticks_left: LOAD_TICKS,
            _watchdog: Interval::new(TICK_MS, move || client.tick(ticket)),
        });
        self.send(&[message]);
    }

    /// A long job stops between slices. A short one that has begun goes on, and is not heard.
    pub fn cancel(&self, ticket: Ticket) {
        let mut connection = self.0.borrow_mut();
        if let (Some(_), Some(running)) = (connection.take(ticket), &connection.worker) {
            running.post(&encode(&Message::Cancel(ticket)));
        }
    }

    fn send(&self, messages: &[Vec<u8>]) {
        let mut connection = self.0.borrow_mut();
        let Connection {
            address, worker, ..
        } = &mut *connection;
        *worker = worker.take().or_else(|| self.spawn(address()?));
        if let Some(running) = worker {
            return messages.iter().for_each(|message| running.post(message));
        }
        drop(connection);
        self.start_afresh();
    }

    fn spawn(&self, (script, name): (String, String)) -> Option<Running> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        options.set_name(&name);
        let worker = Worker::new_with_options(&script, &options).ok()?;
        let listen = |kind| {
            let client = self.clone();
            EventListener::new(&worker, kind, move |event| match decode(event) {
                Some(reply) => client.receive(reply),
                None => client.start_afresh(),
            })
        };
        let _listeners = [listen("message"), listen("error")];
        Some(Running { worker, _listeners })
    }

    fn tick(&self, ticket: Ticket) {
        let is_overdue = self.0.borrow_mut().task(ticket).is_some_and(|task| {
            task.ticks_left = task.ticks_left.saturating_sub(1);
            task.ticks_left == 0
        });
        if is_overdue {
            self.start_afresh();
        }
    }

    fn receive(&self, reply: Reply) {
        let mut connection = self.0.borrow_mut();
        let patience = connection.patience();
        for task in &mut connection.tasks {
            task.ticks_left = task.ticks_left.max(patience);
        }
        match reply {
            Reply::Alive => {}
            Reply::Started(ticket) => {
                if let Some(task) = connection.task(ticket) {
                    (task.has_second_try, task.ticks_left) = (false, patience);
                }
            }
            Reply::Answer(ticket, answer) => {
                let on_answer = connection.task(ticket).map(|task| task.on_answer.clone());
                if answer.as_ref().is_none_or(|answer| answer.is_last()) {
                    connection.take(ticket);
                }
                drop(connection);
                on_answer.inspect(|on_answer| on_answer(answer));
            }
        }
    }

    /// Ends a worker that has failed. If it hung, the player has waited long enough.
    fn start_afresh(&self) {
        let mut connection = self.0.borrow_mut();
        connection.worker = None;
        let is_overdue = connection.tasks.iter().any(|task| task.ticks_left == 0);
        let is_lost = |task: &mut Task| is_overdue || !task.has_second_try;
        let lost = Vec::from_iter(connection.tasks.extract_if(.., is_lost));
        let again = Vec::from_iter(connection.tasks.iter_mut().map(|task| {
            (task.has_second_try, task.ticks_left) = (false, LOAD_TICKS);
            task.message.clone()
        }));
        drop(connection);
        if !again.is_empty() {
            self.send(&again);
        }
        lost.iter().for_each(|task| (task.on_answer)(None));
    }
}

impl Connection {
    fn task(&mut self, ticket: Ticket) -> Option<&mut Task> {
        self.tasks.iter_mut().find(|task| task.ticket == ticket)
    }

    fn take(&mut self, ticket: Ticket) -> Option<Task> {
        self.tasks.extract_if(.., |it| it.ticket == ticket).next()
    }

    /// How many ticks the worker may now stay silent.
    fn patience(&self) -> u32 {
        let bytes: usize = self.tasks.iter().map(|task| task.message.len()).sum();
        SILENCE_TICKS + (bytes / BYTES_A_TICK) as u32
    }
}

impl Running {
    fn post(&self, message: &[u8]) {
        self.worker.post_message(&Uint8Array::from(message)).ok();
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

fn encode(message: &Message) -> Vec<u8> {
    postcard::to_allocvec(message).unwrap_or_default()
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
