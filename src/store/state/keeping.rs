//! What is kept on this device: finding it, sharing it with other tabs, backing it up and erasing it.

use std::rc::Rc;

use super::{Route, State};
use crate::{
    store::{
        Action, Activity, Changes, Contents, Filter, Found, Keeping, Notebook, NoticeArea, Profile,
        SavedGame, Session, Shared,
        activity::games,
        saved::{Backup, BackupError, Snapshot},
    },
    text::{sentences, t},
};

impl State {
    pub fn profile(&self) -> Profile {
        let shared = &self.shared;
        Profile {
            settings: shared.settings,
            progress: shared.progress.clone(),
            notebook: shared.notebook.clone(),
            name: shared.name.clone(),
            keeping: shared.library.keeping(),
        }
    }

    pub fn keeps_games(&self) -> bool {
        self.library().keeping() == Keeping::On
    }

    /// Whether "Keep my games" is on offer, for the first finished game.
    pub fn offers_keeping(&self) -> bool {
        self.offers_keeping
    }

    /// Whether something that should be stored is not.
    pub fn is_unsaved(&self) -> bool {
        self.profile_is_unsaved || self.library().has_failed()
    }

    pub fn can_undo_erasing(&self) -> bool {
        self.erased.is_some()
    }

    pub fn backup(&self) -> String {
        self.everything().text()
    }

    /// What the next page in this tab needs, as neither the storage nor a fresh page has it.
    pub fn handover(&self) -> Option<String> {
        self.handover_with(true)
    }

    /// The same, with or without the trees that may be too large for the browser to hold.
    pub fn handover_with(&self, has_libraries: bool) -> Option<String> {
        let mut snapshot = self.snapshot();
        let games = self
            .library()
            .unwritten()
            .filter(|it| has_libraries || !it.is_large());
        snapshot.unwritten = games.cloned().collect();
        if !self.keeps_games() || self.profile_is_unsaved {
            snapshot.notebook = self.shared.notebook.clone();
        }
        Some(snapshot.text()).filter(|text| *text != Snapshot::default().text())
    }

    pub(in crate::store) fn profile_is_unsaved(&self) -> bool {
        self.profile_is_unsaved
    }

    pub(in crate::store) fn snapshot(&self) -> Snapshot {
        let shared = &self.shared;
        // A library would not fit where this is stored. It is opened again from My games.
        if shared.filed.as_ref().is_some_and(SavedGame::is_large) {
            return Snapshot::default();
        }
        // A tab can be closed before its last move has been written.
        let mut unwritten = Vec::new();
        for game in shared.library.unwritten() {
            if Some(game) == shared.filed.as_ref() || Some(game) == shared.draft.as_ref() {
                unwritten.push(game.clone());
            }
        }
        Snapshot {
            session: shared.session.clone(),
            filed: shared.filed.clone(),
            previous: shared.previous.clone(),
            draft: shared.draft.clone(),
            unwritten,
            notebook: Notebook::default(),
        }
    }

    pub(super) fn recall(&mut self, found: &Found) {
        let (mut profile, old) = (found.profile.clone(), found.old_save.as_ref());
        // Otherwise it has been migrated before, and only its games may not have been written.
        if let Some(old) = old.filter(|_| profile.keeping != Keeping::On) {
            profile.merge(&old.profile);
        }
        self.set_profile(profile);
        let mut route = found.route.clone();
        if let Some(snapshot) = found.snapshot.as_ref().or(old.map(|it| &it.snapshot)) {
            let draft = snapshot.draft.as_ref().and_then(SavedGame::session);
            route = route.or(draft.map(|it| Route::to_set_up(it.game().clone())));
            self.take_over(snapshot);
        }
        if let Some(games) = old.map(|it| &it.games) {
            if games.iter().any(|game| game.facets().is_none()) {
                self.shared.notify(NoticeArea::Game, t!(save_damaged));
            }
            self.shared.library.migrate(games.clone());
        }
        self.route = route.unwrap_or_default();
    }

    /// Takes up what another tab has changed. Only erasing takes the answer to "Keep my games" away.
    pub(super) fn follow_other_tab(&mut self, profile: Profile) {
        if profile.keeping == Keeping::On && !self.keeps_games() {
            self.shared.library.join();
        } else if profile.keeping == Keeping::Unasked && self.library().keeping() != profile.keeping
        {
            self.erase(false);
        }
        self.adopt(profile);
    }

    /// A game that is under way here goes on at its own step.
    fn adopt(&mut self, profile: Profile) {
        self.set_profile(profile);
        self.adjust(|shared| {
            if !shared.session.game().is_over() {
                games::take_up_settings(shared);
            }
        });
    }

    pub(super) fn set_keeping(&mut self, is_on: bool) {
        let (was_on, shared) = (self.keeps_games(), &mut self.shared);
        let keeping = if is_on { Keeping::On } else { Keeping::Off };
        shared.library.keep(keeping);
        self.offers_keeping = false;
        let count = shared.library.games().len();
        if is_on {
            shared.say(t!(keep_turned_on));
        } else if was_on && count > 0 {
            shared.notify(NoticeArea::Settings, t!(keep_turned_off, count));
            shared.follow_up = Some(Rc::new((t!(undo_change), Action::Keep(true))));
        }
    }

    /// Once, when a game that was played here has first been finished.
    pub(super) fn offer_keeping(&mut self) {
        let session = self.session();
        let is_finished = session.game().is_over() && session.players().have_played;
        if is_finished && self.library().keeping() == Keeping::Unasked {
            self.shared.library.keep(Keeping::Off);
            self.offers_keeping = true;
            let words = sentences!(self.shared.said.take(), t!(keep_offer));
            self.shared.say(words);
        }
        self.offers_keeping &= is_finished && !self.keeps_games();
    }

    /// When the player has done with writing in a record that a refresh would take.
    pub(super) fn offer_to_keep_writing(&mut self) {
        if let Activity::Analysing(it) = &mut self.activity
            && it.pen.is_none()
            && self.sheet.is_none()
            && std::mem::take(&mut it.has_written)
            && self.library().keeping() == Keeping::Unasked
        {
            self.shared.notify(NoticeArea::Game, t!(keep_offer));
            self.shared.follow_up = Some(Rc::new((t!(keep_yes), Action::Keep(true))));
        }
    }

    pub(super) fn hear_write(&mut self, changes: &Rc<Changes>, is_written: bool) {
        self.hear_storage(|state| state.shared.library.hear_write(changes, is_written));
    }

    pub(super) fn hear_read(&mut self, contents: Option<&Contents>) {
        let link = self.take_back_early_link();
        self.hear_storage(|state| state.shared.library.hear_read(contents));
        self.shared.follow_renaming();
        link.inspect(|link| self.open_link(link));
    }

    /// A failure is said once, after what else there was to say. Its sign lasts.
    pub(super) fn hear_storage(&mut self, hear: impl FnOnce(&mut Self)) {
        let was_unsaved = self.is_unsaved();
        hear(self);
        if self.is_unsaved() && !was_unsaved && self.keeps_games() {
            let words = sentences!(self.announcement.text.clone(), t!(unsaved_about));
            self.shared.say(words);
        }
    }

    pub(super) fn erase(&mut self, clears: bool) {
        // To erase twice must not cost what the first time took.
        let mut erased = self.everything();
        if let Some(earlier) = &self.erased {
            erased.profile.merge(&earlier.profile);
            erased.games.extend(earlier.games.iter().cloned());
        }
        (self.erased, self.filter) = (Some(Rc::new(erased)), Filter::default());
        self.change_game(|shared| {
            shared.begin(Session::default());
            shared.library.erase(clears);
            shared.previous.clear();
            shared.learning.forget_the_player();
            shared.notebook = Notebook::default();
        });
        self.adopt(Profile::default());
        self.shared
            .notify(NoticeArea::Settings, t!(erased_everything));
    }

    pub(super) fn undo_erasing(&mut self) {
        if let Some(backup) = self.erased.take() {
            self.merge(&backup);
            self.shared.notify(NoticeArea::Settings, t!(erasing_undone));
        }
    }

    /// False if `text` is no backup.
    pub(super) fn restore(&mut self, text: &str, area: NoticeArea) -> bool {
        let Some((backup, error)) = Backup::read(text) else {
            return false;
        };
        if error == Some(BackupError::Newer) {
            self.shared.notify(area, t!(backup_newer));
            return true;
        }
        let (was_kept, count) = (self.keeps_games(), self.merge(&backup));
        let damaged = backup
            .games
            .iter()
            .filter(|it| it.facets().is_none())
            .count();
        let words = sentences!(
            t!(backup_restored, count),
            (damaged > 0).then(|| t!(backup_damaged, count = damaged)),
            error.map(|_| t!(backup_cut_short)),
            (self.keeps_games() && !was_kept).then(|| t!(keep_turned_on))
        );
        self.show_my_games("");
        self.shared.notify(area, words);
        true
    }

    /// Returns how many of its games were new.
    fn merge(&mut self, backup: &Backup) -> usize {
        let mut profile = self.profile();
        profile.merge(&backup.profile);
        self.adopt(profile);
        let library = &mut self.shared.library;
        backup
            .games
            .iter()
            .filter(|game| library.merge(game))
            .count()
    }

    fn everything(&self) -> Backup {
        Backup {
            profile: self.profile(),
            games: self.library().games().rev().cloned().collect(),
        }
    }

    fn set_profile(&mut self, profile: Profile) {
        let shared = &mut self.shared;
        (shared.settings, shared.progress) = (profile.settings, profile.progress);
        shared.name_the_sides();
        shared.notebook.merge_all(&profile.notebook);
        shared.name = profile.name;
        shared.library.keep(profile.keeping);
    }

    fn take_over(&mut self, snapshot: &Snapshot) {
        self.suspended.clear();
        let shared: &mut Shared = &mut self.shared;
        shared.library.take_over(snapshot.unwritten.clone());
        shared.notebook.merge_all(&snapshot.notebook);
        (shared.session, shared.filed) = (snapshot.session.clone(), snapshot.filed.clone());
        (shared.previous, shared.draft) = (snapshot.previous.clone(), snapshot.draft.clone());
        shared.link = None;
        games::take_up_settings(shared);
        self.switch_to(Activity::default());
    }
}
