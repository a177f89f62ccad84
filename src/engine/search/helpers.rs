//! More threads, by "lazy SMP": each searches the same position, and they share only the table.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
};

use super::{History, Listener, Report, Search};

impl Search<'_> {
    /// Runs while `count` helpers fill its table. One that the system refuses is done without.
    pub fn run_with_helpers(self, count: usize, listener: Option<Listener>) -> Report {
        let (network, is_done) = (self.evaluator.network(), AtomicBool::new(false));
        let (position, tuning, table, limits) =
            (self.position.clone(), self.tuning, self.table, self.limits);
        let help = || {
            let should_stop = || is_done.load(Relaxed);
            let mut history = History::default();
            let mut helper = Search::new(
                position.clone(),
                Arc::clone(&network),
                tuning,
                table,
                &mut history,
                limits,
                &should_stop,
            );
            // The table holds evaluations, so all must have the same noise.
            helper.limits = limits;
            helper.run(None)
        };
        thread::scope(|scope| {
            for _ in 0..count {
                thread::Builder::new().spawn_scoped(scope, help).ok();
            }
            let report = self.run(listener);
            is_done.store(true, Relaxed);
            report
        })
    }
}
