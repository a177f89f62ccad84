//! Thinking that the store waits for and the worker does. Neither knows the other.

use serde::{Deserialize, Serialize};

use crate::{
    coach::{Challenge, Feedback, Goal, Hint, Opinion, Review},
    engine::{Strength, Swap2Choice},
    records::{Collection, ImportError, Source},
    rules::{Game, Point, Rule},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    Move(Game, Strength),
    Hint(Game),
    Review(Game),
    Judge(Game, Goal, Point),
    /// Opinions, ever deeper, until so many seconds in all have gone into the position.
    Analyse(Game, u16),
    Import(Source),
    /// Only fetches the rule's weights, as any job under it would, and keeps them offline.
    Prepare(Rule),
    /// Three stones with even chances. It needs no weights.
    Opening(Rule),
    /// What the computer does with Swap2's first three or five stones.
    Swap2(Game, Strength),
    /// A hint for an exercise. Its solution is empty where it is not known.
    Clue(Challenge),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Move(Point),
    Advice(Advice),
}

/// What the coach has to say.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Advice {
    Hint(Hint),
    /// How far a review has come, in percent. More answers follow.
    Progress(u8),
    Review(Review),
    Judgement(Feedback),
    Opinion(Opinion),
    Import(Result<Collection, ImportError>),
    Prepared,
    Opening(Box<Game>),
    Swap2(Swap2Choice),
}
