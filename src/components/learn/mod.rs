//! Learn: its home, and what a lesson and a puzzle have besides the exercise.

mod home;
mod lesson_path;
mod lesson_ways;
mod next_lesson;
mod puzzle_pickers;
mod puzzle_tile;
mod puzzle_ways;

pub use home::Home;
pub use lesson_ways::LessonWays;
pub use puzzle_ways::PuzzleWays;
