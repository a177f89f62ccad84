//! What the worker lends to a record's reader.

use std::cell::{Cell, RefCell};

use super::Reply;
use crate::{
    job::{Answer, Ticket},
    records::Host,
};

/// A smaller record is read before its progress could be seen.
const LEAST_BYTES: usize = 200_000;
/// The rest of the time goes to trying the other rules, and to opening the tree.
const READERS_SHARE: u64 = 90;

/// From bytes and a charset's label.
pub(super) type Decoder = fn(&[u8], &str) -> String;

pub(super) struct Importer<'a> {
    ticket: Ticket,
    decoder: Decoder,
    post: RefCell<&'a mut dyn FnMut(Reply)>,
    percent: Cell<u8>,
}

impl<'a> Importer<'a> {
    pub fn new(ticket: Ticket, decoder: Decoder, post: &'a mut dyn FnMut(Reply)) -> Self {
        Self {
            ticket,
            decoder,
            post: RefCell::new(post),
            percent: Cell::new(0),
        }
    }
}

impl Host for Importer<'_> {
    fn decode(&self, bytes: &[u8], charset: &str) -> String {
        (self.decoder)(bytes, charset)
    }

    fn progress(&self, done: usize, total: usize) {
        if total >= LEAST_BYTES {
            let percent = (READERS_SHARE * done as u64 / total as u64) as u8;
            if self.percent.replace(percent) != percent {
                let answer = Some(Answer::Progress(percent).into());
                (self.post.borrow_mut())(Reply::Answer(self.ticket, answer));
            }
        }
    }
}
