//! Everything that the page knows, and the pure reducer that changes it.

// A catch-all arm would swallow the next action, or answer, that is added.
#![cfg_attr(not(test), deny(clippy::wildcard_enum_match_arm))]
// Without the widget, nothing reads the parts that only it shows.
#![cfg_attr(not(feature = "page"), allow(dead_code, unused_imports))]

mod action;
mod activity;
mod advice;
mod command;
mod describe;
mod filing;
mod learning;
mod library;
mod line;
mod marks;
mod notebook;
mod notice;
mod outline;
mod place;
mod progress;
mod requests;
mod saved;
mod session;
mod settings;
mod shared;
mod state;
mod step;
mod terms;
#[cfg(test)]
mod testing;

pub use action::{
    Action, AnalyseAction, Daily, LearnAction, ListAction, PuzzleChoice, ReviewAction, SetUpAction,
    SolveAction,
};
pub(crate) use activity::{
    Activity, Analysing, Exercise, Loading, Playing, PuzzleStart, Series, SettingUp, Solving,
    Subject,
};
pub use activity::{Edit, Pen};
pub use advice::{Advice, Task, Why};
pub use command::Command;
use learning::Learning;
pub use learning::{Bookmark, PuzzleKind};
pub(crate) use library::LONGEST_TITLE;
pub use library::{
    Changes, Contents, Continuation, Facets, Filter, Keeping, Key, Library, Opponent, SavedGame,
    Standing, read_record,
};
pub(crate) use line::Line;
pub(crate) use marks::{Mark, cell_name};
pub use notebook::{Mistake, Notebook, Rival, Tally};
pub use notice::{Announcement, NoticeArea};
pub(crate) use outline::{Item, main_line, outline};
pub use place::{Sheet, Stop, Tab};
pub(crate) use progress::Progress;
pub use requests::Request;
use requests::Requests;
pub(crate) use saved::LONGEST_NAME;
pub use saved::{Found, Profile, Scope, Storage, Synchroniser};
pub use session::{Mode, Player, Seats, Session, Start};
pub use settings::{Settings, Switch};
use shared::Shared;
pub use state::{Route, State};
pub use step::Step;
pub use terms::Terms;
