//! Learn: its home, and what a lesson, a puzzle and a mistake have besides the exercise.

mod home;
mod lesson_path;
mod lesson_ways;
mod mistake_list;
mod mistake_ways;
mod openings;
mod puzzle_pickers;
mod puzzle_ways;
mod recommendation;
mod standing;
mod tiles;
mod trend;

pub use home::Home;
pub use lesson_ways::LessonWays;
pub use mistake_list::MistakeList;
pub use mistake_ways::MistakeWays;
pub use openings::Openings;
pub use puzzle_ways::PuzzleWays;
