//! What the player is doing. One activity has the board at a time, with its own state and reducer.

mod analysing;
mod exercise;
mod hint;
mod playing;
mod setting_up;
mod solving;
mod studying;
#[cfg(test)]
mod testing;

pub use analysing::{AnalyseAction, Analysing, ReviewAction, ReviewState};
pub use exercise::Exercise;
pub use playing::Playing;
pub use setting_up::{SetUpAction, SettingUp};
pub(super) use solving::Attempt;
pub use solving::{Daily, Kind, PuzzleChoice, Puzzles, SolveAction, Solving};
pub use studying::{StudyAction, Studying};

use super::{Action, Line, Mark, NoticeArea, Shared, Step};
use crate::{job::Job, rules::Game, text::t};

#[derive(Clone, Debug)]
pub enum Activity {
    Playing(Playing),
    Analysing(Box<Analysing>),
    SettingUp(Box<SettingUp>),
    Solving(Box<Solving>),
    Studying(Box<Studying>),
}

/// The page's three places. Each is one entry in the browser's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Play,
    Learn,
    Analyse,
}

impl Place {
    pub const ALL: [Self; 3] = [Self::Play, Self::Learn, Self::Analyse];

    /// The activity that `next` opens on.
    pub(super) fn leave_for(self, next: Self, shared: &mut Shared) -> Activity {
        if self == Self::Analyse {
            shared.session.view(usize::MAX);
        }
        match next {
            Self::Learn => shared.open_learn(),
            Self::Analyse => {
                if shared.session.can_undo() {
                    shared.session.note_help();
                }
                Analysing::start(shared)
            }
            Self::Play => {
                shared.say(t!(back_in_game, status = shared.session.status()));
                Activity::default()
            }
        }
    }
}

/// What the page asks of an activity.
pub(super) trait Behaviour {
    /// Returns the activity that takes over, if one does.
    fn reduce(&mut self, action: Action, shared: &mut Shared) -> Option<Activity>;

    fn place(&self) -> Place;

    fn status(&self, shared: &Shared) -> String;

    /// Why no stone can be placed, whatever the point.
    fn refusal(&self, shared: &Shared) -> Option<String>;

    /// The thinking that it is waiting for.
    fn job(&self, shared: &Shared) -> Option<Job>;

    /// Whether `step` would lead anywhere.
    fn can_step(&self, step: Step, shared: &Shared) -> bool;

    /// Clears the board of anything that a person's move would replace.
    fn get_ready_for_a_move(&mut self) {}

    fn position<'a>(&'a self, shared: &'a Shared) -> &'a Game {
        shared.session.position()
    }

    /// The forced line on the board.
    fn line(&self) -> Option<&Line> {
        None
    }

    /// Its own marks, besides those that any position has.
    fn marks(&self, _: &Shared) -> Vec<Mark> {
        Vec::new()
    }
}

impl Default for Activity {
    fn default() -> Self {
        Self::Playing(Playing::default())
    }
}

impl Activity {
    pub(super) fn get(&self) -> &dyn Behaviour {
        match self {
            Self::Playing(playing) => playing,
            Self::Analysing(analysing) => &**analysing,
            Self::SettingUp(setting_up) => &**setting_up,
            Self::Solving(solving) => &**solving,
            Self::Studying(studying) => &**studying,
        }
    }

    pub(super) fn get_mut(&mut self) -> &mut dyn Behaviour {
        match self {
            Self::Playing(playing) => playing,
            Self::Analysing(analysing) => &mut **analysing,
            Self::SettingUp(setting_up) => &mut **setting_up,
            Self::Solving(solving) => &mut **solving,
            Self::Studying(studying) => &mut **studying,
        }
    }
}

/// The coach gave no answer, or one with an illegal move in it.
fn coach_failed(shared: &mut Shared) {
    shared.notify(NoticeArea::Game, t!(coach_failed));
}
