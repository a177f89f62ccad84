//! What the rules, the records, the engine and the coach have found, in the player's language.
//! They know no words themselves, so their types get `Display` here.

mod challenge;
mod explanation;
mod hint;
mod keywords;
mod learning;
mod opinion;
mod records;
mod review;
mod rules;
mod ruling;

pub use challenge::{goal, solution, task};
pub use explanation::Explanation;
pub use opinion::{best_moves, threat};
pub use review::{candidate_line, summary, unsaid};
