//! Deep thinking, off the page's thread: the page's client, and the worker's host with its queue.

#[cfg(feature = "page")]
mod client;
#[cfg(feature = "worker")]
mod host;
#[cfg(feature = "worker")]
mod importer;
#[cfg(feature = "worker")]
mod queue;
#[cfg(all(test, feature = "worker"))]
mod tests;

#[cfg(feature = "page")]
pub use client::Client;
#[cfg(feature = "worker")]
pub use host::start_worker;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::job::{Answer, Job, Ticket};

// Both ends are always of one release, so these are no stored format and may change freely.

#[derive(Serialize, Deserialize)]
enum Message {
    /// With a seed.
    Ask(Ticket, Rc<Job>, u64),
    Cancel(Ticket),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
enum Reply {
    Started(Ticket),
    /// The work goes on.
    Alive,
    /// `None` if the job has none.
    Answer(Ticket, Option<Box<Answer>>),
}
