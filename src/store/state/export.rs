//! Games on their way out, as files.

use super::State;
use crate::{
    records::{Format, write_sgf},
    rules::Tree,
    store::{Recent, SavedGame, recent::MOST_GAMES, saved::tag},
    text::t,
};

impl State {
    pub(crate) fn can_export(&self) -> bool {
        self.session().tree().has_content()
    }

    /// The session as a file, with a note of anything left out; or why there is no file.
    pub(crate) fn export(&self, format: Format) -> Result<(String, Option<String>), String> {
        let (tree, game) = (self.session().tree(), self.session().game());
        match format {
            _ if !self.can_export() => Err(t!(nothing_to_export)),
            Format::Sgf => Ok((write_sgf(tree, ""), None)),
            _ if game.moves().is_empty() && !game.is_set_up() => Err(t!(only_side_lines)),
            Format::Text | Format::Psq => {
                let is_whole = Tree::new(game.clone()).includes(tree);
                let note = (!is_whole).then(|| t!(only_the_main_line));
                Ok((format.export(game).map_err(|why| why.to_string())?, note))
            }
        }
    }

    pub(crate) fn has_games(&self) -> bool {
        self.session().is_worth_keeping() || !self.recent().games.is_empty()
    }

    /// The game on the board and the recent ones, as SGF. An empty device has room for them all.
    pub(crate) fn export_games(&self) -> String {
        let current =
            Some(SavedGame::new(self.session().clone())).filter(|game| game.is_worth_keeping());
        let mut all = Recent::of(
            current
                .into_iter()
                .chain(self.recent().games.clone())
                .collect(),
        );
        all.trim(MOST_GAMES + 1);
        let write = |game: &SavedGame| write_sgf(game.tree(), &tag(game));
        all.games.iter().map(write).collect()
    }
}
