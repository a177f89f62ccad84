//! What a record gives.

use serde::{Deserialize, Serialize};

use super::{ImportError, Quote};
use crate::rules::{Game, Move, Rule, Size, Stone, Tree};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Collection {
    pub entries: Vec<Entry>,
    pub notes: Vec<Note>,
    /// For a library or a study, the moves to where Analyse opens it.
    pub shown: Option<Vec<Move>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// With its cursor at the end of the main line.
    pub tree: Tree,
    /// The store's own description of who played, such as `computer black 2`: short ASCII, or empty.
    pub tag: String,
}

/// What was left out of a record, or assumed. Games are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Note {
    GameLeftOut(usize, ImportError),
    VariationLeftOut(usize, ImportError),
    /// So many games and variations, besides those that are named.
    MoreLeftOut(usize),
    LastMoveLeftOut(ImportError),
    TooManyGames {
        read: usize,
        total: usize,
    },
    /// Of so many games in a link.
    OnlyFirstGame(usize),
    /// So many games name no rule and go on past six in a row, and so are under exactly five.
    PastSix(usize),
    /// A game names no rule and goes on past a five closed at both ends, and so is under Caro.
    PastClosedFive,
    /// The one game names no rule, and under this one it would have this winner.
    OtherWinner(Rule, Option<Stone>),
    UnknownRule(Quote),
    /// The text names a point past the usual board, and no size.
    SizeAssumed(Size),
    LinkShortened,
    GarbledWords,
    /// Texts were read in a charset that the file does not name.
    CodePage,
    TooManyWords,
    CommentsLeftOut,
    StrayText,
}

impl Collection {
    /// The main line of the first entry.
    pub fn first_game(&self) -> Option<&Game> {
        self.entries.first().map(|entry| entry.tree.position())
    }
}

impl From<Tree> for Entry {
    fn from(tree: Tree) -> Self {
        let tag = String::new();
        Self { tree, tag }
    }
}
