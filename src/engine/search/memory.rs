//! What one search leaves for the next.

use super::{TranspositionTable, history::History};

#[derive(Default)]
pub(crate) struct SearchMemory {
    pub(in crate::engine) table: TranspositionTable,
    pub(in crate::engine) history: History,
}

impl SearchMemory {
    pub(in crate::engine) fn clear(&mut self) {
        self.table.clear();
        self.history.clear();
    }
}
