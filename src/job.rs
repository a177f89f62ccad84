//! Thinking that the store asks for and the worker does.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::{
    coach::{Challenge, Goal, Hint, Opinion, Review, Ruling, Thinking},
    engine::Strength,
    print::Order,
    records::{ImportError, Note, Source},
    rules::{Game, Move, Opening, Point, Rule, Stone, Turn},
};

/// Names one request for a [`Job`], from the store to the worker and back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket(pub(crate) u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    Move(Game, Strength),
    /// The computer's turns in an opening, until the other player has one.
    Opening(Opening, Strength),
    Hint(Game),
    /// A hint for an exercise. Its solution is empty where it is not known.
    Clue(Challenge),
    Judge(Game, Goal, Point),
    /// "Why not here?"
    Question(Game, Point),
    /// Why the first of two moves was a mistake, and not the second.
    Blame(Game, Point, Point),
    /// Opinions of so many moves, ever deeper, until so many seconds in all have gone into the position.
    Analyse(Game, usize, u16),
    /// With the side that the person played, if only one was a person's, and the number of stones
    /// that its opening dealt or had placed.
    Review(Game, Option<Stone>, usize),
    /// With the rule that is selected.
    Import(Rc<Source>, Rule),
    /// A problem, from the position in its link.
    Pose(Game),
    Publish(Rc<Order>),
}

/// What a job is for. The store waits for at most one of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The computer's.
    Turn,
    Hint,
    Ruling,
    Blame,
    Opinion,
    Review,
    /// A record, or a problem.
    Import,
    Publish,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Move(Point),
    Opening(Vec<Turn>),
    Hint(Hint),
    Ruling(Rc<Ruling>),
    Blame(Rc<Ruling>),
    Opinion(Opinion),
    /// How far a review or an import has come, in percent, while it has nothing to show.
    Progress(u8),
    Review(Rc<Review>),
    Import(Result<Reading, ImportError>),
    Problem(Box<Challenge>),
    Published(Vec<String>),
}

/// What a record holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    /// Each as My games stores it.
    pub games: Vec<String>,
    /// Even one game is, if it was exported from My games.
    pub is_a_collection: bool,
    pub notes: Vec<Note>,
    /// For a library or a study, the moves to where Analyse opens it.
    pub shown: Option<Vec<Move>>,
}

impl Job {
    pub const fn purpose(&self) -> Purpose {
        match self {
            Self::Move(..) | Self::Opening(..) => Purpose::Turn,
            Self::Hint(_) | Self::Clue(_) => Purpose::Hint,
            Self::Judge(..) | Self::Question(..) => Purpose::Ruling,
            Self::Blame(..) => Purpose::Blame,
            Self::Analyse(..) => Purpose::Opinion,
            Self::Review(..) => Purpose::Review,
            Self::Import(..) | Self::Pose(_) => Purpose::Import,
            Self::Publish(_) => Purpose::Publish,
        }
    }
}

impl Answer {
    /// Whether it ends its job.
    pub fn is_last(&self) -> bool {
        match self {
            Self::Opinion(opinion) => opinion.thinking != Thinking::Deepening,
            Self::Review(review) => review.is_complete(),
            other => !matches!(other, Self::Progress(_)),
        }
    }
}
