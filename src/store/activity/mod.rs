//! What the player is doing. One activity has the board at a time.

mod analysing;
mod behaviour;
mod hint;
mod home;
mod loading;
mod playing;
mod setting_up;
mod solving;

pub use analysing::{Analysing, Edit, Pen};
pub(super) use behaviour::Behaviour;
pub(super) use home::Home;
pub use loading::{Loading, PuzzleStart};
pub use playing::Playing;
pub(super) use playing::{games, ladder};
pub use setting_up::SettingUp;
pub use solving::{Drill, Exercise, Puzzles, Series, Solving, Subject};

use super::Bookmark;

#[derive(Clone, Debug)]
pub enum Activity {
    Playing(Playing),
    Home(Home),
    Analysing(Box<Analysing>),
    SettingUp(Box<SettingUp>),
    Solving(Box<Solving>),
    Loading(Loading),
}

impl Default for Activity {
    fn default() -> Self {
        Self::Playing(Playing::default())
    }
}

impl Activity {
    /// The lesson that is open or on its way.
    pub fn lesson(&self) -> Option<Bookmark> {
        match self {
            Self::Solving(solving) => solving.lesson(),
            Self::Loading(Loading::Lesson(bookmark)) => Some(*bookmark),
            Self::Playing(_)
            | Self::Home(_)
            | Self::Analysing(_)
            | Self::SettingUp(_)
            | Self::Loading(_) => None,
        }
    }

    pub fn analysing(&self) -> Option<&Analysing> {
        let Self::Analysing(analysing) = self else {
            return None;
        };
        Some(analysing)
    }

    /// The puzzles, and the player's way through the one on the board.
    pub fn puzzle(&self) -> Option<(&Puzzles, &Exercise)> {
        let Self::Solving(solving) = self else {
            return None;
        };
        let Subject::Puzzle(puzzles) = &solving.subject else {
            return None;
        };
        Some((puzzles, &solving.exercise))
    }

    /// The mistake of the player's that is on the board.
    pub fn drill(&self) -> Option<&Drill> {
        let Self::Solving(solving) = self else {
            return None;
        };
        solving.drill()
    }

    pub(super) fn get(&self) -> &dyn Behaviour {
        match self {
            Self::Playing(playing) => playing,
            Self::Home(home) => home,
            Self::Analysing(analysing) => &**analysing,
            Self::SettingUp(setting_up) => &**setting_up,
            Self::Solving(solving) => &**solving,
            Self::Loading(loading) => loading,
        }
    }

    pub(super) fn get_mut(&mut self) -> &mut dyn Behaviour {
        match self {
            Self::Playing(playing) => playing,
            Self::Home(home) => home,
            Self::Analysing(analysing) => &mut **analysing,
            Self::SettingUp(setting_up) => &mut **setting_up,
            Self::Solving(solving) => &mut **solving,
            Self::Loading(loading) => loading,
        }
    }
}
