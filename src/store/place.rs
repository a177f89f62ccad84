//! Where the player is.

use serde::{Deserialize, Serialize};

use crate::coach::Topic;

/// The page's three parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tab {
    Play,
    Learn,
    Analyse,
}

impl Tab {
    pub const ALL: [Self; 3] = [Self::Play, Self::Learn, Self::Analyse];
}

/// What can lie over a screen, one at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sheet {
    Menu,
    /// The terms of the next game.
    Game,
    MyGames,
    Mistakes,
    Import,
    Share,
    Settings,
    Typing,
    Language,
    /// Analyse's rarer actions.
    Actions,
    /// The players, the event and the result.
    Details,
    /// Links to a study or a problem.
    Study,
    /// The diagram, and print.
    Paper,
    Openings,
}

/// One step of a trail, which leads from a tab to what is on the screen. The way back from each
/// is to the one before, and each is one entry in the browser's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stop {
    Tab(Tab),
    /// "How to play", below the game.
    Help,
    Lessons,
    Puzzles,
    Mistakes,
    LookedUp(Topic),
    /// With the number of the finding's move.
    TryAgain(usize),
    SetUp,
    Annotate,
    /// One that came by a link.
    Problem,
    Sheet(Sheet),
}

impl Stop {
    pub fn under_any_sheet(trail: &[Self]) -> &[Self] {
        match trail {
            [screen @ .., Self::Sheet(_)] | screen => screen,
        }
    }
}
