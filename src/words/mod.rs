//! What the rules, the records, the engine and the coach have found, in the player's language.
//! They know no words themselves, so their types get `Display` here.

mod keywords;
mod learning;
mod records;
mod rules;
