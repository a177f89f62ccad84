//! What a record that is not SGF says of a game, besides its moves.

use std::collections::BTreeMap;

use super::{RuleClaim, Stated, scan::UNDECODABLE, sgf::escape};
use crate::rules::{Game, Node, Stone, Tree};

/// No name or event is longer, in bytes.
pub(super) const LONGEST: usize = 1000;

#[derive(Clone, Default)]
pub(super) struct GameInfo {
    pub rule: RuleClaim,
    pub result: Option<Stated>,
    /// By the names of SGF's properties.
    texts: BTreeMap<&'static str, String>,
}

impl GameInfo {
    pub fn under(rule: RuleClaim) -> Self {
        Self {
            rule,
            ..Self::default()
        }
    }

    /// PGN writes `?` for what it does not know.
    pub fn set(&mut self, property: &'static str, text: &str) {
        if text.len() <= LONGEST && !text.trim_matches(['?', '.', '-', ' ']).is_empty() {
            let text = text.trim().replace(char::is_control, " ");
            self.texts.insert(property, text.replace(UNDECODABLE, "?"));
        }
    }

    /// After a swap, a record's `Black` and its `1-0` may mean the player who began. They become
    /// the game's comment, as the tags had them.
    pub fn doubt_sides(&mut self) {
        let score = self.result.take().map(|it| {
            it.winner()
                .map_or("1/2-1/2", |side| ["1-0", "0-1"][side as usize])
        });
        let tags = [
            ("Black", "PB"),
            ("BlackElo", "BR"),
            ("White", "PW"),
            ("WhiteElo", "WR"),
        ];
        let mut lines = Vec::from_iter(
            tags.into_iter()
                .filter_map(|(tag, name)| Some(format!("{tag}: {}", self.texts.remove(name)?))),
        );
        lines.extend(score.map(String::from));
        if !lines.is_empty() {
            self.texts.insert("GC", lines.join("\n"));
        }
    }

    pub fn tree(self, game: Game) -> Tree {
        let mut tree = Tree::new(game);
        for (name, text) in self.texts {
            match name {
                "PB" => tree.set_name(Stone::Black, &text),
                "PW" => tree.set_name(Stone::White, &text),
                _ => tree.set_property(Node::ROOT, name, vec![escape(&text)]),
            }
        }
        Stated::set(&mut tree, self.result);
        tree
    }
}
