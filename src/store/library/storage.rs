//! What must be written for the storage to hold the library, and what is heard from it.

use std::{mem, rc::Rc};

use super::{Key, Library, SavedGame, find};

/// "Keep my games".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Keeping {
    /// Off, and yet to be offered.
    #[default]
    Unasked,
    Off,
    On,
}

/// One transaction, in this order.
#[derive(Clone, Debug, Default)]
pub struct Changes {
    pub clears: bool,
    pub delete: Vec<Key>,
    pub put: Vec<SavedGame>,
}

/// What the storage holds: every key in order, and the games from some key on.
#[derive(Clone, Debug, Default)]
pub struct Contents {
    pub keys: Vec<Key>,
    pub games: Vec<SavedGame>,
}

impl Library {
    pub fn keeping(&self) -> Keeping {
        self.keeping
    }

    /// What there is to write. Each time that it differs, it is another `Rc`.
    pub fn changes(&self) -> Option<&Rc<Changes>> {
        let changes = &self.changes;
        (changes.clears || !changes.delete.is_empty() || !changes.put.is_empty()).then_some(changes)
    }

    /// Whether the whole of the storage is to be read.
    pub fn is_unread(&self) -> bool {
        self.is_unread
    }

    pub(in crate::store) fn has_failed(&self) -> bool {
        self.has_failed
    }

    pub(in crate::store) fn is_migrating(&self) -> bool {
        self.is_migrating
    }

    /// Those that the next page would not find in the storage.
    pub(in crate::store) fn unwritten(&self) -> impl Iterator<Item = &SavedGame> {
        let is_kept = self.keeping == Keeping::On;
        let games = if is_kept {
            &self.changes.put
        } else {
            &*self.games
        };
        games.iter().chain(&self.arrivals)
    }

    /// The games stay in the page either way. Every tab clears the storage, as it may have written last.
    pub(in crate::store) fn keep(&mut self, keeping: Keeping) {
        let is_on = keeping == Keeping::On;
        if is_on != (mem::replace(&mut self.keeping, keeping) == Keeping::On) {
            self.changes = Rc::new(Changes {
                clears: keeping == Keeping::Off,
                delete: Vec::new(),
                put: self.games.iter().filter(|_| is_on).cloned().collect(),
            });
            (self.is_unread, self.has_failed) = (is_on, false);
            self.receive(Vec::new());
        }
    }

    /// Another tab has turned the switch on, and what it has stored may be later than what is here.
    pub(in crate::store) fn join(&mut self) {
        let games = Vec::from_iter(self.unwritten().cloned());
        self.keeping = Keeping::On;
        self.take_over(games);
    }

    /// Forgets every game, and in the tab where it was asked for `clears` the storage.
    pub(in crate::store) fn erase(&mut self, clears: bool) {
        *self = Self {
            clock: self.clock,
            ..Self::default()
        };
        Rc::make_mut(&mut self.changes).clears = clears;
    }

    /// Takes the games that another page of this tab had not written, in place of its own.
    pub(in crate::store) fn take_over(&mut self, games: Vec<SavedGame>) {
        self.is_unread = self.keeping == Keeping::On;
        (self.games, self.changes, self.arrivals) = Default::default();
        self.receive(games);
    }

    pub(in crate::store) fn migrate(&mut self, games: Vec<SavedGame>) {
        self.is_migrating = true;
        self.receive(games);
    }

    pub(in crate::store) fn receive(&mut self, games: Vec<SavedGame>) {
        self.arrivals.extend(games);
        if !self.is_unread {
            for game in mem::take(&mut self.arrivals) {
                self.merge(&game);
            }
        }
    }

    /// Earlier `changes` count for nothing, since these ones hold them too.
    pub(in crate::store) fn hear_write(&mut self, changes: &Rc<Changes>, is_written: bool) {
        if Rc::ptr_eq(changes, &self.changes) {
            self.has_failed = !is_written && self.keeping == Keeping::On;
            if is_written {
                self.changes = Rc::default();
                let must_read = mem::take(&mut self.has_missed_a_read) || self.is_migrating;
                self.is_unread |= must_read && self.keeping == Keeping::On;
            }
        }
    }

    /// `None` if the storage could not be read.
    pub(in crate::store) fn hear_read(&mut self, contents: Option<&Contents>) {
        self.is_unread = false;
        let Some(Contents { keys, games }) = contents else {
            (self.has_failed, self.has_missed_a_read) = (self.keeping == Keeping::On, true);
            return self.receive(Vec::new());
        };
        let is_read_back = self.is_migrating
            && (self.games.iter()).all(|it| find(games, it.key()).is_ok_and(|at| games[at] == *it));
        let (own, changes) = (Rc::make_mut(&mut self.games), &self.changes);
        if self.keeping == Keeping::On {
            own.retain(|it| {
                keys.binary_search(&it.key()).is_ok() || find(&changes.put, it.key()).is_ok()
            });
        }
        for game in games {
            if let (Err(at), false) = (find(own, game.key()), changes.delete.contains(&game.key()))
            {
                own.insert(at, game.clone());
            }
        }
        self.receive(Vec::new());
        self.is_migrating &= !is_read_back || self.changes().is_some();
    }
}
