//! My games.
//!
//! A record is never rewritten. A change puts the next version and deletes the last, in one
//! transaction that reads nothing, so two tabs that change one game leave a version each.

mod explorer;
mod facets;
mod key;
mod reading;
mod saved_game;
mod storage;

use std::rc::Rc;

pub use explorer::Continuation;
pub use facets::{Facets, Filter, Opponent, Standing};
pub use key::Key;
pub use reading::read_record;
pub(crate) use saved_game::LONGEST_TITLE;
pub use saved_game::SavedGame;
pub(super) use saved_game::one_line;
pub use storage::{Changes, Contents, Keeping};

#[derive(Clone, Debug, Default)]
pub struct Library {
    /// By key, and so from the oldest. Shared, since the state is copied at every action.
    games: Rc<Vec<SavedGame>>,
    keeping: Keeping,
    /// Everything since the last write that is known to have succeeded.
    changes: Rc<Changes>,
    has_failed: bool,
    is_unread: bool,
    /// The read is tried again once a write has succeeded.
    has_missed_a_read: bool,
    /// Games that wait for the storage to be read, as it may hold later versions of them.
    arrivals: Vec<SavedGame>,
    /// Whether an old save's games have yet to be written and read back.
    is_migrating: bool,
    /// What each deletion took, so that it can be put back.
    deleted: Vec<Rc<[SavedGame]>>,
    /// In milliseconds since 1970. It never gives the same time twice.
    clock: u64,
}

impl Library {
    /// From the latest.
    pub fn games(&self) -> impl DoubleEndedIterator<Item = &SavedGame> + ExactSizeIterator + Clone {
        self.games.iter().rev()
    }

    /// Each deletion keeps the place of its first game, so that no other Delete comes under the pointer.
    pub fn filtered(&self, filter: &Filter) -> Vec<SavedGame> {
        let mut games = filter.apply(self.games());
        for game in filter.apply(self.first_of_each_deletion()) {
            if let Err(at) = games.binary_search_by(|it| game.key().cmp(&it.key())) {
                games.insert(at, game);
            }
        }
        games
    }

    /// Whether it has no game, even to put back.
    pub fn is_empty(&self) -> bool {
        self.games.is_empty() && self.deleted.is_empty()
    }

    pub fn count(&self, filter: &Filter) -> usize {
        filter.apply(self.games()).len()
    }

    /// The imported collections, from the latest.
    pub fn groups(&self) -> Vec<&str> {
        let mut groups = Vec::new();
        for group in (self.games().chain(self.first_of_each_deletion())).map(SavedGame::group) {
            if !group.is_empty() && !groups.contains(&group) {
                groups.push(group);
            }
        }
        groups
    }

    /// Its latest version.
    pub(super) fn game(&self, id: Key) -> Option<&SavedGame> {
        self.games().find(|game| game.id() == id)
    }

    /// How many games went in the deletion that began with `game`.
    pub fn deleted_with(&self, game: &SavedGame) -> Option<usize> {
        let games = self.deleted.iter().find(|it| it.first() == Some(game))?;
        find(&self.games, game.key())
            .is_err()
            .then_some(games.len())
    }

    pub(super) fn set_clock(&mut self, now: u64) {
        self.clock = self.clock.max(now);
    }

    /// Lists `body` as the version after `last`, or else as a new game.
    pub(super) fn file(&mut self, last: Option<&SavedGame>, body: &str) -> SavedGame {
        let game = match last {
            Some(last) => last.changed(self.tick(), body),
            None => SavedGame::new(self.tick(), "", body),
        };
        last.inspect(|last| self.remove(last));
        self.merge(&game);
        game
    }

    /// Lists a new game that has an `id` already.
    pub(super) fn file_as(&mut self, id: Key, body: &str) -> SavedGame {
        let game = SavedGame::write(id, self.tick(), ["", "", body]);
        self.insert(&game);
        game
    }

    /// Lists a collection's games in its order, and returns those that were not here already.
    pub(super) fn import(&mut self, group: &str, bodies: &[String]) -> Vec<SavedGame> {
        let (known, mut fresh) = (self.games.clone(), Vec::new());
        let mut seen: Vec<&str> = Vec::new();
        let mut is_new = |body| {
            seen.binary_search(&body)
                .map_err(|at| seen.insert(at, body))
                .is_err()
        };
        for game in known.iter() {
            is_new(game.body());
        }
        self.clock += bodies.len() as u64;
        for body in bodies.iter().filter(|body| is_new(body)) {
            fresh.push(SavedGame::new(self.clock - fresh.len() as u64, group, body));
        }
        fresh.iter().rev().for_each(|game| self.insert(game));
        fresh
    }

    pub(super) fn rename(&mut self, game: &SavedGame, title: &str) {
        self.remove(game);
        self.insert(&game.renamed(title));
    }

    /// Lists `game` in place of the versions that it covers. False if one of them covers it.
    pub(super) fn merge(&mut self, game: &SavedGame) -> bool {
        let versions = self.games().filter(|other| other.id() == game.id());
        let versions = Vec::from_iter(versions.cloned());
        // A damaged copy of a sound record is no use.
        let is_there = |other: &SavedGame| other.key() == game.key() && other.facets().is_some();
        let is_covered = |other: &SavedGame| other == game || other.covers(game);
        if find(&self.games, game.key()).is_ok_and(|at| is_there(&self.games[at]))
            || versions.iter().any(is_covered)
        {
            return false;
        }
        for other in versions.iter().filter(|other| game.covers(other)) {
            self.remove(other);
        }
        self.insert(game);
        true
    }

    pub(super) fn remove(&mut self, game: &SavedGame) {
        take(Rc::make_mut(&mut self.games), game.key());
        if self.keeping == Keeping::On {
            let changes = Rc::make_mut(&mut self.changes);
            take(&mut changes.put, game.key());
            changes.delete.push(game.key());
        }
    }

    pub(super) fn delete(&mut self, games: Rc<[SavedGame]>) {
        games.iter().for_each(|game| self.remove(game));
        self.deleted.retain(|it| it.first() != games.first());
        self.deleted.push(games);
    }

    /// Takes back the deletion that began with `first`, and returns how many games it took.
    pub(super) fn put_back(&mut self, first: &SavedGame) -> usize {
        let at = self.deleted.iter().position(|it| it.first() == Some(first));
        let games = at.map(|at| self.deleted.remove(at)).unwrap_or_default();
        for game in games.iter().rev() {
            self.merge(game);
        }
        games.len()
    }

    fn first_of_each_deletion(&self) -> impl Iterator<Item = &SavedGame> {
        self.deleted.iter().filter_map(|games| games.first())
    }

    fn tick(&mut self) -> u64 {
        self.clock += 1;
        self.clock
    }

    fn insert(&mut self, game: &SavedGame) {
        put(Rc::make_mut(&mut self.games), game);
        if self.keeping == Keeping::On {
            put(&mut Rc::make_mut(&mut self.changes).put, game);
        }
    }
}

fn find(games: &[SavedGame], key: Key) -> Result<usize, usize> {
    games.binary_search_by_key(&key, SavedGame::key)
}

fn put(games: &mut Vec<SavedGame>, game: &SavedGame) {
    match find(games, game.key()) {
        Ok(at) => games[at] = game.clone(),
        Err(at) => games.insert(at, game.clone()),
    }
}

fn take(games: &mut Vec<SavedGame>, key: Key) {
    if let Ok(at) = find(games, key) {
        games.remove(at);
    }
}
