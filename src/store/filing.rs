//! The game on the board is always in the library too, as one record that changes with it.

use super::{Key, Library, Opponent, SavedGame, Session, Shared, saved::tag};
use crate::records::notation::write_game;

/// How far back "Restore previous game" goes.
const MOST_PREVIOUS: usize = 50;

impl Shared {
    /// Puts another game on the board, and offers to restore the one that it displaces.
    pub fn begin(&mut self, session: Session) {
        let displaced = self.replace_game(session, None);
        self.learning.placed = None;
        let surplus = self.previous.len().saturating_sub(MOST_PREVIOUS - 1);
        self.previous.drain(..surplus);
        self.previous.extend(displaced);
    }

    /// The same for a game that is in the library as `filed`.
    pub fn resume(&mut self, session: Session, filed: SavedGame) {
        self.begin(session);
        self.previous.retain(|&id| id != filed.id());
        self.filed = Some(filed);
    }

    /// Returns the id of the game that it displaces, if that was worth keeping.
    pub fn replace_game(&mut self, session: Session, filed: Option<SavedGame>) -> Option<Key> {
        self.file_game();
        (self.session, self.link) = (session, None);
        Some(std::mem::replace(&mut self.filed, filed)?.id())
    }

    /// What "Restore previous game" brings back.
    pub fn previous_game(&self) -> Option<&SavedGame> {
        let mut ids = self.previous.iter().rev();
        ids.find_map(|&id| self.library.game(id).filter(|it| it.facets().is_some()))
    }

    /// A person has moved, so there is nothing to restore, and the address no longer holds the game.
    pub fn move_on(&mut self) {
        self.previous.clear();
        self.link = None;
    }

    pub fn file_game(&mut self) {
        // To write out a library only to find it unchanged would slow every step through it.
        let (tree, tag) = (self.session.tree().clone(), tag(&self.session));
        if let (Some(game), Some(last)) = (&self.filed, &self.last_filed)
            && game.key() == last.0
            && tree.is_unchanged_from(&last.1)
            && tag == last.2
        {
            return;
        }
        // An older link's position needs no entry until it has something that the later one lacks.
        let is_known = || {
            let later = self
                .same_linked_game(&self.session)
                .and_then(|it| it.session());
            later.is_some_and(|it| it.goes_on_from(&self.session) && it.has_lines_of(&self.session))
        };
        if self.filed.is_some() || !(self.awaits_the_library() || is_known()) {
            file(&mut self.library, &mut self.filed, Some(&self.session));
        }
        self.last_filed = self.filed.as_ref().map(|it| (it.key(), tree, tag).into());
    }

    /// Lists a friend's game under the id that it has for them.
    pub fn file_as(&mut self, id: Key) {
        let body = SavedGame::body_of(&self.session);
        self.filed = Some(self.library.file_as(id, &body));
    }

    /// `None` if the set-up is untouched, or has been cancelled.
    pub fn file_draft(&mut self, draft: Option<&Session>) {
        file(&mut self.library, &mut self.draft, draft);
    }

    /// Whether the board holds a link whose game may yet turn out to be in the library.
    pub fn awaits_the_library(&self) -> bool {
        let is_untouched = self.link.is_some() || self.session.is_only_imported();
        let is_a_link = is_untouched && self.session.received.is_some();
        is_a_link && self.filed.is_none() && self.library.is_unread()
    }

    /// The game, of those that came by a plain link, that `link` is an earlier or else a later position of.
    pub fn same_linked_game(&self, link: &Session) -> Option<SavedGame> {
        link.received.filter(|_| link.is_loaded())?;
        let is_linked = |it: &&SavedGame| {
            it.facets()
                .is_some_and(|it| it.opponent == Opponent::ByLink)
        };
        let (games, own) = (
            self.library.games().filter(is_linked),
            write_game(link.game()),
        );
        let later = games.clone().filter(|it| it.main_line().starts_with(&own));
        let earlier = games.filter(|it| own.starts_with(it.main_line()));
        // The texts are only a sieve: "h1" begins "h12".
        let is_same =
            |it: Session| it.is_loaded() && (it.goes_on_from(link) || link.goes_on_from(&it));
        later
            .chain(earlier)
            .find(|it| it.session().is_some_and(is_same))
            .cloned()
    }

    /// The board's record has another key once it has been renamed, here or in another tab.
    pub fn follow_renaming(&mut self) {
        for own in [&mut self.filed, &mut self.draft].into_iter().flatten() {
            let is_same = |it: &&SavedGame| it.id() == own.id() && it.body() == own.body();
            if let Some(game) = self.library.games().find(is_same) {
                *own = game.clone();
            }
        }
    }
}

/// Brings the record in `slot` up to date with `session`.
fn file(library: &mut Library, slot: &mut Option<SavedGame>, session: Option<&Session>) {
    let Some(session) = session.filter(|it| it.is_worth_keeping()) else {
        return slot.take().iter().for_each(|last| library.remove(last));
    };
    let body = SavedGame::body_of(session);
    if slot.as_ref().is_none_or(|last| last.body() != body) {
        *slot = Some(library.file(slot.as_ref(), &body));
    }
}
