//! Keeps one tab and the browser's named texts in step. The games go their own way, as `Changes`.

use std::{mem, rc::Rc};

use super::{OldSave, Profile, Snapshot};
use crate::store::{Action, Keeping, Route, State};

/// Begins the name of everything but the old save, which had this name alone.
const PREFIX: &str = "gomoku ";
const OLD_SAVE: &str = "gomoku";
const BOARD: &str = "gomoku board";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// `localStorage`
    Device,
    /// `sessionStorage`
    Tab,
}

pub trait Storage {
    /// Those of the device.
    fn names(&self) -> Vec<String>;

    fn get(&self, scope: Scope, name: &str) -> Option<String>;

    /// `None` erases. Says whether it could.
    fn set(&mut self, scope: Scope, name: &str, text: Option<&str>) -> bool;

    /// Asks the browser never to evict what is stored.
    fn persist(&mut self);
}

/// What a page finds as it opens.
#[derive(Debug, Default)]
pub struct Found {
    pub(in crate::store) profile: Profile,
    pub(in crate::store) snapshot: Option<Snapshot>,
    pub(in crate::store) old_save: Option<OldSave>,
    pub(in crate::store) route: Option<Route>,
}

#[derive(Default)]
pub struct Synchroniser {
    /// What this tab had when it was last in step. Only its changes since then are written.
    base: Profile,
    /// The snapshot that it last wrote.
    snapshot: Option<String>,
    has_old_save: bool,
    /// What calls for a round whenever it changes.
    watched: Option<(Profile, String, [bool; 2])>,
}

impl Synchroniser {
    /// What a page does on opening, or on coming back. `handover` is from the page that it follows in this tab.
    pub fn open(
        &mut self,
        storage: &dyn Storage,
        handover: Option<String>,
        route: Option<Route>,
    ) -> Action {
        self.base = read_profile(storage);
        let is_kept = self.base.keeping == Keeping::On;
        let stored = |scope| storage.get(scope, BOARD).filter(|_| is_kept);
        let own = handover.or_else(|| stored(Scope::Tab));
        // A new tab opens on the game that was played last, but not on another tab's set-up.
        let last = || {
            let snapshot = Snapshot::read(&stored(Scope::Device)?);
            Some(Snapshot {
                draft: None,
                ..snapshot
            })
        };
        let old_save = storage.get(Scope::Device, OLD_SAVE);
        let old_save = old_save.as_deref().and_then(OldSave::read);
        self.has_old_save = old_save.is_some();
        Action::Recall(Rc::new(Found {
            profile: self.base.clone(),
            snapshot: own.as_deref().map(Snapshot::read).or_else(last),
            old_save,
            route,
        }))
    }

    /// Whether a round is called for since this was last asked.
    pub fn is_due(&mut self, state: &State) -> bool {
        let library = state.library();
        let writing = [library.changes().is_some(), library.is_migrating()];
        let watched = Some((state.profile(), state.snapshot().text(), writing));
        mem::replace(&mut self.watched, watched) != self.watched
    }

    /// Writes this tab's changes and takes up the others'. The actions must reach `state` before any other does.
    pub fn round(&mut self, state: &State, storage: &mut dyn Storage) -> Vec<Action> {
        let (mine, mut actions, mut state) = (state.profile(), Vec::new(), state.clone());
        let kept = mine.clone().kept();
        let is_written = kept == self.base || self.write_profile(&kept, storage);
        if is_written && mine.keeping == Keeping::On && self.base.keeping != Keeping::On {
            storage.persist();
        }
        if is_written == state.profile_is_unsaved() {
            actions.push(Action::ProfileWritten(is_written));
        }
        if is_written {
            let stored = read_profile(storage);
            let (notebook, adopt) = (stored.notebook.clone(), Action::Adopt(stored.into()));
            state = state.reduce(adopt.clone());
            self.base = state.profile();
            actions.extend((self.base != mine).then_some(adopt));
            // This tab may have mistakes that are not there.
            self.base.notebook = notebook;
        }
        let library = state.library();
        let is_kept = library.keeping() == Keeping::On;
        if self.has_old_save && (!is_kept || (is_written && !library.is_migrating())) {
            storage.set(Scope::Tab, OLD_SAVE, None);
            self.has_old_save = !storage.set(Scope::Device, OLD_SAVE, None);
        }
        self.write_snapshot(&state, storage);
        actions
    }

    /// Even what this release cannot read.
    pub fn erase(storage: &mut dyn Storage) {
        for name in storage
            .names()
            .iter()
            .filter(|&it| it == OLD_SAVE || it.starts_with(PREFIX))
        {
            storage.set(Scope::Device, name, None);
        }
    }

    fn write_profile(&self, profile: &Profile, storage: &mut dyn Storage) -> bool {
        let (before, now) = (self.base.items(), profile.items());
        let mut set = |name, text| storage.set(Scope::Device, &[PREFIX, name].concat(), text);
        let mut new = now.iter().filter(|item| !before.contains(item));
        let mut gone = before
            .iter()
            .filter(|old| now.iter().all(|it| it.0 != old.0));
        new.all(|(name, text)| set(name, Some(text.as_str())))
            && gone.all(|(name, _)| set(name, None))
    }

    fn write_snapshot(&mut self, state: &State, storage: &mut dyn Storage) {
        let (library, snapshot) = (state.library(), state.snapshot());
        let text = (library.keeping() == Keeping::On).then(|| snapshot.text());
        let mut set = |scope| {
            // An earlier one would open on the wrong position.
            let _ = storage.set(scope, BOARD, text.as_deref()) || storage.set(scope, BOARD, None);
        };
        let has_changed = text != self.snapshot;
        if has_changed {
            set(Scope::Tab);
        }
        // An empty board that has only just been opened is not the last game. A deleted game must not stay it.
        let is_news = has_changed && (self.snapshot.is_some() || snapshot.filed.is_some());
        if is_news || library.changes().is_some() {
            set(Scope::Device);
        }
        self.snapshot = text;
    }
}

fn read_profile(storage: &dyn Storage) -> Profile {
    let mut profile = Profile::default();
    for name in storage.names().iter().filter(|&name| name != BOARD) {
        if let Some(item) = name.strip_prefix(PREFIX) {
            profile.add(item, &storage.get(Scope::Device, name).unwrap_or_default());
        }
    }
    profile
}
