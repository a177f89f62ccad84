//! Deep thinking, off the page's thread: the page's client and the worker's host.

#[cfg(feature = "page")]
mod client;
#[cfg(feature = "worker")]
mod host;

#[cfg(feature = "page")]
pub use client::Client;
use serde::{Deserialize, Serialize};

use crate::{
    coach::Opinion,
    job::{Answer, Job},
};

// Both ends are always of one release, so these are no stored format and may change freely.

/// It is sent after its number. A message that is no request only stops an analysis.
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
    /// With its request's number, since it may cross the next request on the way.
    Opinion(u32, Opinion),
}
