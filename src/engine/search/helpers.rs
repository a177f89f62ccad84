//! More threads, by "lazy SMP": each searches the same position, and they share only the table.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
};

use super::{History, Listener, Report, Search};

/// Threads that search beside the caller's. With any, a search is no longer repeatable.
pub(crate) struct Helpers {
    /// Each keeps its own from move to move.
    histories: Vec<History>,
}

impl Helpers {
    pub fn new(count: u64) -> Self {
        let histories = Vec::from_iter((0..count).map(|_| History::default()));
        Self { histories }
    }

    pub fn is_empty(&self) -> bool {
        self.histories.is_empty()
    }
}

impl Search<'_> {
    /// Runs while the helpers fill its table. One that the system refuses is done without.
    pub fn run_with_helpers(self, helpers: &mut Helpers, listener: Option<Listener>) -> Report {
        let (network, is_done) = (self.evaluator.network(), AtomicBool::new(false));
        let (position, tuning, table, limits) =
            (self.position.clone(), self.tuning, self.table, self.limits);
        let help = |history: &mut History| {
            let should_stop = || is_done.load(Relaxed);
            let mut helper = Search::new(
                position.clone(),
                Arc::clone(&network),
                tuning,
                table,
                history,
                limits,
                &should_stop,
            );
            // The table holds evaluations, so all must have the same noise.
            helper.limits = limits;
            helper.run(None)
        };
        thread::scope(|scope| {
            for history in &mut helpers.histories {
                let work = move || help(history);
                thread::Builder::new().spawn_scoped(scope, work).ok();
            }
            let report = self.run(listener);
            is_done.store(true, Relaxed);
            report
        })
    }
}
