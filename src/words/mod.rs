//! What the rules, the records, the engine and the coach have found, in the player's language.
//! They know no words themselves, so their types get `Display` here.

mod coach;
mod explanation;
mod keywords;
mod learning;
mod opinion;
mod records;
mod rules;

pub use coach::{goal, solution, task};
pub use explanation::Explanation;
pub use opinion::{best_moves, summary, threat};
