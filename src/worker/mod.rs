//! Deep thinking, off the page's thread: the page's client and the worker's host.

#[cfg(feature = "page")]
mod client;
#[cfg(feature = "worker")]
mod host;

#[cfg(feature = "page")]
pub use client::Client;
use serde::{Deserialize, Serialize};

use crate::job::{Advice, Answer, Job};

// Both ends are always of one release, so these are no stored format and may change freely.

/// It is sent after its number. An empty message only stops the job before it.
#[derive(Serialize, Deserialize)]
pub struct Request {
    pub job: Job,
    pub seed: u64,
    /// The page's messages, in which the coach answers.
    pub catalogue: String,
}

#[derive(Serialize, Deserialize)]
enum Reply {
    /// The worker has started on the job, or is still at it.
    Alive,
    Partial(Answer),
    Done(Answer),
    /// From a job that a message can stop. It has its request's number, since it may cross the
    /// next request on the way.
    Numbered(u32, Advice),
}
