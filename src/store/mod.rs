//! Everything that the page knows, and the pure reducer that changes it.

// Without the widget, nothing reads the parts that only it shows.
#![cfg_attr(not(feature = "page"), allow(dead_code, unused_imports))]

mod action;
mod activity;
mod command;
mod describe;
mod import_export;
mod keys;
mod learn;
mod line;
mod marks;
mod outline;
mod progress;
mod recent;
mod reducer;
mod saved;
mod session;
mod settings;
mod shared;
mod state;

pub use action::Action;
pub(crate) use action::Step;
pub(crate) use activity::{
    Activity, AnalyseAction, Analysing, Kind, Place, Playing, ReviewAction, ReviewState,
    SetUpAction, SettingUp, SolveAction, Solving, StudyAction, Studying,
};
pub use activity::{Daily, Exercise, PuzzleChoice, Puzzles};
pub use command::Command;
use learn::Bookmarks;
pub(crate) use learn::LearnAction;
pub use line::Line;
pub(crate) use marks::{Mark, cell_name};
pub(crate) use outline::{Item, main_line, outline};
pub(crate) use progress::Progress;
pub(crate) use recent::{Kept, Recent, RecentAction};
pub(crate) use saved::Synchroniser;
pub use saved::{Memory, Saved, SavedError};
pub(crate) use session::{Choice, Seat, Stage, Start};
pub use session::{Mode, Session};
pub use settings::{Settings, Switch};
use shared::Shared;
pub use shared::{Announcement, NoticeArea};
pub use state::{State, Ticket};
