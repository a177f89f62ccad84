//! The thinking that has been asked for and not yet answered. It is all that the page's effects see.

use std::rc::Rc;

use crate::job::{Job, Purpose, Ticket};

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub ticket: Ticket,
    pub job: Rc<Job>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Requests {
    open: Vec<Request>,
    issued: u32,
}

impl Requests {
    /// From the oldest.
    pub fn open(&self) -> &[Request] {
        &self.open
    }

    /// `None` once it has been answered or cancelled.
    pub fn job(&self, ticket: Ticket) -> Option<Rc<Job>> {
        let request = self.open.iter().find(|request| request.ticket == ticket)?;
        Some(request.job.clone())
    }

    /// In place of any other job with its purpose. The same job goes on under its old ticket.
    pub fn ask(&mut self, job: impl Into<Rc<Job>>) {
        let job = job.into();
        if self.open.iter().all(|request| request.job != job) {
            self.cancel(job.purpose());
            self.issued = self.issued.wrapping_add(1);
            let ticket = Ticket(self.issued);
            self.open.push(Request { ticket, job });
        }
    }

    pub fn cancel(&mut self, purpose: Purpose) {
        self.open.retain(|request| request.job.purpose() != purpose);
    }

    pub fn ask_or_cancel(&mut self, purpose: Purpose, job: Option<impl Into<Rc<Job>>>) {
        match job {
            Some(job) => self.ask(job),
            None => self.cancel(purpose),
        }
    }
}
