//! My games: whatever has been displaced from the board.

use std::{ops::Deref, sync::Arc};

use super::{Mode, Session, saved::game_to_text};
use crate::text::{clauses, t};

/// The games that the list holds.
pub(super) const MOST_GAMES: usize = 50;

/// A game off the board. Two are the same if they are stored the same.
#[derive(Clone, Debug)]
pub struct SavedGame(Arc<(String, Session)>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Recent {
    /// From the latest. There is one too many while an import has displaced a game of the player's.
    pub games: Vec<SavedGame>,
    /// Those set aside since the last move, the latest last: what "Restore previous game" brings back.
    pub previous: Vec<SavedGame>,
    /// The game deleted last and where it was, so that it can be put back.
    pub deleted: Option<(usize, SavedGame)>,
}

impl SavedGame {
    pub(super) fn new(session: Session) -> Self {
        Self(Arc::new((game_to_text(&session), session)))
    }

    pub fn text(&self) -> &str {
        &self.0.0
    }

    /// "Casual, 23 moves, you won"
    pub fn summary(&self) -> String {
        let (players, game) = (self.players(), self.game());
        let opponent = match (self.mode(), players.strength) {
            (Mode::Computer, Some(strength)) => strength.to_string(),
            (Mode::Computer, None) => t!(recent_computer),
            _ if game.is_set_up() => t!(recent_set_up),
            _ if players.loaded => t!(recent_loaded),
            _ => t!(two_players),
        };
        let result = match game.winner() {
            _ if self.stated_result().is_some() || self.dispute().is_some() => self.standing(),
            Some(side) if self.mode() == Mode::TwoPlayers => t!(recent_side_won, side),
            Some(side) => t!(recent_against_computer, won = side == self.player()),
            None if game.is_over() => t!(draw),
            None => game.last_point().map_or_else(
                || t!(recent_unfinished),
                |point| t!(recent_stopped_at, point),
            ),
        };
        let length = t!(recent_length, count = game.moves().len());
        clauses(
            [opponent]
                .into_iter()
                .chain(self.variant())
                .chain([length, result]),
        )
    }

    /// At its latest position.
    pub(super) fn open(&self) -> Session {
        let mut session = self.0.1.clone();
        session.view(usize::MAX);
        session
    }
}

impl Deref for SavedGame {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.0.1
    }
}

impl PartialEq for SavedGame {
    fn eq(&self, other: &Self) -> bool {
        self.text() == other.text()
    }
}

impl Eq for SavedGame {}

impl Recent {
    pub(super) fn of(games: Vec<SavedGame>) -> Self {
        Self {
            games,
            ..Self::default()
        }
    }

    /// Lists a game that has left the board, and returns it if it is worth keeping.
    pub(super) fn set_aside(&mut self, session: Session) -> Option<SavedGame> {
        let game = session
            .is_worth_keeping()
            .then(|| SavedGame::new(session))?;
        self.take(&game);
        self.games.insert(0, game.clone());
        self.deleted = None;
        Some(game)
    }

    /// Lists the games of a collection, as far as no game that was played has to go. Returns those
    /// that it has listed, and how many did not fit.
    pub(super) fn import(&mut self, sessions: Vec<Session>) -> (Vec<SavedGame>, usize) {
        let mut fresh: Vec<SavedGame> = Vec::new();
        for game in sessions.into_iter().map(SavedGame::new) {
            let is_played =
                |listed: &SavedGame| !listed.is_only_imported() && listed.includes(&game);
            if !fresh.contains(&game) && !self.games.iter().any(is_played) {
                self.take(&game);
                fresh.push(game);
            }
        }
        let played = self.games.iter().filter(|game| !game.is_only_imported());
        let room = MOST_GAMES.saturating_sub(played.count()).min(fresh.len());
        let surplus = fresh.split_off(room).len();
        self.drop_imports_beyond(MOST_GAMES - room);
        self.games.splice(..0, fresh.clone());
        self.deleted = None;
        (fresh, surplus)
    }

    /// In its place, if `old` is listed.
    pub(super) fn replace(&mut self, old: &SavedGame, new: SavedGame) {
        if let Some(place) = self.take(old).filter(|_| !self.games.contains(&new)) {
            self.games.insert(place, new);
        }
    }

    /// A person has moved in `session`, so there is nothing to restore.
    pub(super) fn move_on(&mut self, session: &Session) {
        // A game played by link comes back once for each move.
        self.games.retain(|listed| !session.continues(listed));
        self.previous.clear();
    }

    /// Cuts the list to its length. While an import is on the board, the game that it displaced
    /// pushes out no other that was played.
    pub(super) fn fit(&mut self, on_the_board: &Session) {
        self.drop_imports_beyond(MOST_GAMES);
        self.trim(MOST_GAMES + usize::from(on_the_board.is_only_imported()));
    }

    /// Imports go first.
    pub(super) fn trim(&mut self, length: usize) {
        self.drop_imports_beyond(length);
        self.games.truncate(length);
    }

    pub(super) fn delete(&mut self, game: SavedGame) {
        self.previous.retain(|other| *other != game);
        self.deleted = self.take(&game).map(|place| (place, game));
    }

    pub(super) fn put_back(&mut self) {
        if let Some((place, game)) = self.deleted.take() {
            self.take(&game);
            self.games.insert(place.min(self.games.len()), game);
        }
    }

    /// Takes a game off the list, and returns where it was.
    pub(super) fn take(&mut self, game: &SavedGame) -> Option<usize> {
        let place = self.games.iter().position(|listed| listed == game)?;
        self.games.remove(place);
        Some(place)
    }

    fn drop_imports_beyond(&mut self, length: usize) {
        while self.games.len() > length
            && let Some(oldest) = self.games.iter().rposition(|game| game.is_only_imported())
        {
            self.games.remove(oldest);
        }
    }
}
