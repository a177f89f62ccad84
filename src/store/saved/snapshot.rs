//! What a tab opens on.

use super::{game_from_text, game_to_text};
use crate::store::{Key, Mistake, Notebook, SavedGame, Session};

#[derive(Clone, Debug, Default)]
pub(in crate::store) struct Snapshot {
    pub session: Session,
    /// The session's record, unless nobody has played in it.
    pub filed: Option<SavedGame>,
    /// The ids of the games that "Restore previous game" brings back, the next last.
    pub previous: Vec<Key>,
    /// The position that is being set up.
    pub draft: Option<SavedGame>,
    /// Games that are stored nowhere else.
    pub unwritten: Vec<SavedGame>,
    /// And mistakes.
    pub notebook: Notebook,
}

impl Snapshot {
    pub fn text(&self) -> String {
        let mut text = String::new();
        let mut add = |kind, value: String| text.extend([kind, " ", &value, "\n"]);
        match &self.filed {
            Some(game) => add("board", game.line()),
            None => add("unplayed", game_to_text(&self.session)),
        }
        (self.previous.iter()).for_each(|id| add("previous", id.to_string()));
        (self.draft.iter()).for_each(|game| add("draft", game.line()));
        (self.unwritten.iter()).for_each(|game| add("game", game.line()));
        for mistake in self.notebook.all() {
            add("mistake", format!("{} {}", mistake.id, mistake.text()));
        }
        text
    }

    /// A line that cannot be read is left out.
    pub fn read(text: &str) -> Self {
        let mut snapshot = Self::default();
        for (kind, value) in text.lines().filter_map(|line| line.split_once(' ')) {
            let game = || SavedGame::from_line(value);
            match kind {
                "board" => snapshot.open(game()),
                "unplayed" => snapshot.session = game_from_text(value).unwrap_or_default(),
                "previous" => snapshot.previous.extend(Key::read(value)),
                "draft" => snapshot.draft = Some(game()).filter(|it| it.facets().is_some()),
                "game" => snapshot.unwritten.push(game()),
                "mistake" => {
                    let mistake = value
                        .split_once(' ')
                        .and_then(|(id, text)| Mistake::read(id, text));
                    mistake
                        .into_iter()
                        .for_each(|it| snapshot.notebook.merge(it));
                }
                _ => {}
            }
        }
        snapshot
    }

    pub(super) fn open(&mut self, game: SavedGame) {
        if let Some(session) = game.session() {
            (self.session, self.filed) = (session, Some(game));
        }
    }
}
