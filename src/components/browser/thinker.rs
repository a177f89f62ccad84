use std::{cell::Cell, rc::Rc};

use gloo::timers::callback::Timeout;
use web_sys::js_sys::{Date, Math};

use super::{after, dom};
use crate::{
    components::handle::Store,
    engine::light_move,
    job::{Answer, Job, Purpose, Ticket},
    store::{Action, Request},
    worker::Client,
};

/// The least time before a reply, so that it reads as a turn.
const PAUSE_MS: u32 = 450;

/// An answer that is being held back. To drop it cancels that.
type Pause = Rc<Cell<Option<Timeout>>>;

pub struct Thinker {
    /// Reviews have a worker of their own, so that nothing waits for one.
    clients: [Client; 2],
    started: Vec<(Ticket, Pause)>,
}

impl Thinker {
    pub fn new() -> Self {
        Self {
            clients: [(); 2].map(|()| Client::new(worker_address)),
            started: Vec::new(),
        }
    }

    /// Starts each request that the store has opened, and stops each that it has closed.
    pub fn follow(&mut self, store: &Store) {
        self.started.retain(|(ticket, pause)| {
            let is_open = store.requests().iter().any(|it| it.ticket == *ticket);
            if !is_open {
                pause.take();
                self.clients
                    .iter()
                    .for_each(|client| client.cancel(*ticket));
            }
            is_open
        });
        for request in store.requests() {
            if self.started.iter().all(|it| it.0 != request.ticket) {
                let client = &self.clients[usize::from(request.job.purpose() == Purpose::Review)];
                let pause = start(request.clone(), client, store.clone());
                self.started.push((request.ticket, pause));
            }
        }
    }
}

/// The levels that never search need no worker.
fn start(Request { ticket, job }: Request, client: &Client, store: Store) -> Pause {
    let (pause, due) = (Pause::default(), Date::now() + f64::from(PAUSE_MS));
    let is_a_reply = matches!(job.purpose(), Purpose::Turn | Purpose::Ruling);
    let held = pause.clone();
    match *job {
        Job::Move(ref game, strength) if strength.is_light() => {
            let game = game.clone();
            pause.set(Some(after(PAUSE_MS, move || {
                store.send(match light_move(&game, strength, fresh_seed()) {
                    Some(point) => Action::AiMove(ticket, point),
                    None => Action::WorkerFailed(ticket),
                });
            })))
        }
        _ => client.ask(ticket, job, fresh_seed(), move |answer| {
            if is_a_reply && answer.is_some() {
                let (store, wait) = (store.clone(), PAUSE_MS.min((due - Date::now()) as u32));
                held.set(Some(after(wait, move || {
                    store.send(action(ticket, answer))
                })));
            } else {
                store.send(action(ticket, answer));
            }
        }),
    }
    pause
}

fn action(ticket: Ticket, answer: Option<Box<Answer>>) -> Action {
    let Some(answer) = answer else {
        return Action::WorkerFailed(ticket);
    };
    match *answer {
        Answer::Move(point) => Action::AiMove(ticket, point),
        _ => Action::Answer(ticket, answer.into()),
    }
}

/// The worker's script, and the build that `start.js` chose for this browser.
fn worker_address() -> Option<(String, String)> {
    Some((dom::release_file("worker.js")?, dom::built("worker")?))
}

fn fresh_seed() -> u64 {
    (Math::random() * f64::from(u32::MAX)) as u64
}
