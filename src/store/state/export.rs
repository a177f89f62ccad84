//! Games on their way out, as files.

use super::State;
use crate::{
    records::{Format, write_sgf},
    rules::Tree,
    store::{SavedGame, Session, saved::tag},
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
}

impl SavedGame {
    /// As one game of a collection. Empty if it is damaged.
    pub fn sgf(&self) -> String {
        let write = |session: Session| write_sgf(session.tree(), &tag(&session));
        self.session().map(write).unwrap_or_default()
    }
}
