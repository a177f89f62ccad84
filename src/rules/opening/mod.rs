//! How a game gets its first stones, and who gets which colour. Each system is a table of steps.

mod names;
mod systems;

use serde::{Deserialize, Serialize};

pub use names::NamedOpening;
use systems::Step;
pub use systems::System;

use super::{Game, Point, Size, Stone};

/// A reach from the centre that leaves no point out.
pub const ANYWHERE: usize = Size::USUAL.lines() / 2;

/// The two players, while they may yet exchange colours. The first begins with Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    First,
    Second,
}

/// A turn that places no stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Choice {
    Take(Stone),
    AddTwo,
    /// So many fifth moves are to be offered.
    Declare(u8),
    Offer(Point),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Turn {
    Place(Point),
    Choose(Choice),
}

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// An even opening's stones.
    Dealing,
    /// A stone of either colour, within so many lines of the centre.
    Placing(Seat, usize),
    Choosing(Seat, &'static [Choice]),
    /// So many more fifth moves.
    Offering(Seat, usize),
    /// One of the fifth moves on offer.
    Keeping(Seat),
    /// Moves. If the colours were chosen, with the first player's.
    Playing(Option<Stone>),
}

/// Why an opening does not take a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breach {
    /// It waits for another kind of turn, or the point is taken.
    NotNow,
    /// The stone must be within so many lines of the centre.
    TooFar(usize),
    /// A turn or a mirror makes it this move, which is on offer already.
    Symmetrical(Point),
    NotOffered,
}

/// Where so many moves and some choices have led.
pub struct Reached {
    pub stage: Stage,
    /// How many stones the steps before it placed.
    pub stones: usize,
    /// The first player's colour, once anybody has taken one.
    pub first: Option<Stone>,
}

/// A game under way through a system's steps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening {
    pub system: System,
    pub game: Game,
    pub choices: Vec<Choice>,
}

impl System {
    pub fn follow(self, moves: usize, choices: &[Choice]) -> Reached {
        let (mut steps, mut choices) = (self.steps().iter(), choices.iter());
        let (mut stones, mut first, mut to_offer) = (0, None, 0);
        let stage = loop {
            let Some(&(side, step)) = steps.next() else {
                break Stage::Playing(first);
            };
            let is_first = side == first.unwrap_or(Stone::Black);
            let seat = if is_first { Seat::First } else { Seat::Second };
            match step {
                Step::Deal | Step::Place(_) | Step::Keep if stones < moves => stones += 1,
                Step::Deal => break Stage::Dealing,
                Step::Place(reach) => break Stage::Placing(seat, reach),
                Step::Keep => break Stage::Keeping(seat),
                Step::Offer if choices.len() < to_offer => {
                    break Stage::Offering(seat, to_offer - choices.len());
                }
                Step::Offer => {}
                Step::Choose(options, otherwise) => match choices.next() {
                    None => break Stage::Choosing(seat, options),
                    Some(&Choice::Take(taken)) => {
                        first = Some(if is_first { taken } else { taken.opponent() });
                    }
                    Some(&other) => {
                        to_offer = other.declared().unwrap_or(0);
                        steps = otherwise.iter();
                    }
                },
            }
        };
        Reached {
            stage,
            stones,
            first,
        }
    }
}

impl Opening {
    pub fn new(system: System, game: Game) -> Self {
        let choices = Vec::new();
        Self {
            system,
            game,
            choices,
        }
    }

    pub fn stage(&self) -> Stage {
        (self.system.follow(self.game.moves().len(), &self.choices)).stage
    }

    /// The fifth moves that have been offered.
    pub fn offers(&self) -> Vec<Point> {
        let mut offers = Vec::new();
        for choice in &self.choices {
            if let Choice::Offer(point) = *choice {
                offers.push(point);
            }
        }
        offers
    }

    /// A turn that is refused changes nothing.
    pub fn take(&mut self, turn: Turn) -> Result<(), Breach> {
        match (self.stage(), turn) {
            (Stage::Placing(_, reach), Turn::Place(point))
                if reach < ANYWHERE && point.distance(Point::CENTRE) > reach =>
            {
                return Err(Breach::TooFar(reach));
            }
            (Stage::Keeping(_), Turn::Place(point)) if !self.offers().contains(&point) => {
                return Err(Breach::NotOffered);
            }
            (
                Stage::Dealing | Stage::Placing(..) | Stage::Keeping(_) | Stage::Playing(_),
                Turn::Place(point),
            ) => return self.game.play(point).or(Err(Breach::NotNow)),
            (Stage::Choosing(_, options), Turn::Choose(choice)) if options.contains(&choice) => {
                self.choices.push(choice);
            }
            (Stage::Offering(..), Turn::Choose(offer @ Choice::Offer(point)))
                if self.game.board()[point].is_none() =>
            {
                if let Some(twin) = self.twin(point, &self.offers()) {
                    return Err(Breach::Symmetrical(twin));
                }
                self.choices.push(offer);
            }
            _ => return Err(Breach::NotNow),
        }
        Ok(())
    }

    /// The one of `others` that gives the same position as a stone on `point`, turned or mirrored
    /// about the centre.
    pub fn twin(&self, point: Point, others: &[Point]) -> Option<Point> {
        let board = self.game.board();
        Point::SYMMETRIES.into_iter().find_map(|symmetry| {
            let image = point.reflected(symmetry);
            let is_kept = |at: Point| board[at] == board[at.reflected(symmetry)];
            (others.contains(&image) && board.points().all(is_kept)).then_some(image)
        })
    }
}

impl Choice {
    pub const fn declared(self) -> Option<usize> {
        match self {
            Self::Declare(count) => Some(count as usize),
            Self::Take(_) | Self::AddTwo | Self::Offer(_) => None,
        }
    }
}

impl Stage {
    pub const fn choices(self) -> &'static [Choice] {
        match self {
            Self::Choosing(_, choices) => choices,
            _ => &[],
        }
    }

    /// Who acts, while the colours are open.
    pub const fn seat(self) -> Option<Seat> {
        match self {
            Self::Placing(seat, _)
            | Self::Choosing(seat, _)
            | Self::Offering(seat, _)
            | Self::Keeping(seat) => Some(seat),
            Self::Dealing | Self::Playing(_) => None,
        }
    }

    /// Whether its turn places no stone.
    pub const fn wants_a_choice(self) -> bool {
        matches!(self, Self::Choosing(..) | Self::Offering(..))
    }
}
