//! What the player does with the list of games.

use super::State;
use crate::{
    store::{
        Activity, Filter, Library, ListAction, Mode, ReviewAction, SavedGame, Sheet,
        activity::games,
    },
    text::t,
};

impl State {
    pub fn library(&self) -> &Library {
        &self.shared.library
    }

    /// The record of the game on the board.
    pub fn filed(&self) -> Option<&SavedGame> {
        self.shared.filed.as_ref()
    }

    pub fn filter(&self) -> &Filter {
        &self.filter
    }

    pub(crate) fn is_renaming(&self, game: &SavedGame) -> bool {
        self.renaming.as_ref() == Some(game)
    }

    pub fn can_restore(&self) -> bool {
        self.shared.previous_game().is_some()
    }

    pub(super) fn use_list(&mut self, action: ListAction) {
        self.renaming = None;
        match action {
            ListAction::Filter(filter) => {
                self.shared
                    .say(t!(games_found, count = self.library().count(&filter)));
                self.filter = filter;
            }
            ListAction::StartRenaming(game) => self.renaming = Some(game),
            ListAction::Open(game) => self.change_game(|shared| games::reopen(&game, shared)),
            ListAction::Review(game) => {
                self.use_list(ListAction::Open(game));
                self.review(ReviewAction::Open);
            }
            ListAction::Rename(game, title) => {
                self.shared.library.rename(&game, &title);
                self.shared.follow_renaming();
                self.shared.say(t!(games_renamed));
            }
            ListAction::Delete(games) => {
                let is_among =
                    |game: &Option<_>| game.as_ref().is_some_and(|it| games.contains(it));
                if is_among(&self.shared.filed) {
                    self.change_game(games::play_again);
                } else if is_among(&self.shared.draft) {
                    self.change_game(|_| ());
                }
                self.shared.say(t!(games_deleted, count = games.len()));
                self.shared.library.delete(games);
            }
            ListAction::PutBack(game) => {
                let count = self.shared.library.put_back(&game);
                self.shared.say(t!(games_are_back, count));
            }
        }
    }

    /// The list opens as it was left, unless that would hide the game on the board.
    pub(super) fn open_sheet(&mut self, sheet: Sheet) {
        let hidden = self
            .filed()
            .filter(|&game| self.filter.apply([game].into_iter()).is_empty());
        if let Some(game) = hidden {
            self.filter = Filter::of_group(game.group().into());
        }
        (self.sheet, self.renaming, self.published) = (Some(sheet), None, None);
    }

    /// In place of any other sheet.
    pub(super) fn show_my_games(&mut self, group: &str) {
        self.filter = Filter::of_group(group.into());
        self.sheet = self.sheet.map(|_| Sheet::MyGames);
    }

    /// Ends each action, so that the library always holds the game and any set-up as they are.
    pub(super) fn file_work(&mut self) {
        let draft = self.activities().find_map(|activity| {
            let Activity::SettingUp(setting_up) = activity else {
                return None;
            };
            setting_up.draft(&self.shared)
        });
        let shared = &mut self.shared;
        let session = &mut shared.session;
        if session.mode() == Mode::Computer
            && session.is_worth_keeping()
            && !session.game().is_over()
        {
            session.players_mut().step = Some(shared.settings.strength);
        }
        shared.file_draft(draft.as_ref());
        shared.file_game();
    }
}
