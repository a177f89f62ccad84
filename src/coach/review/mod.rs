//! Who stood better at each move of a game, and where it turned.

mod annotations;
mod finding;
mod findings;
mod standing;
mod summary;

use std::mem;

use serde::{Deserialize, Serialize};

use super::prover::Prover;
use crate::rules::Game;
use annotations::Annotations;
pub use finding::{Finding, Mistake, Severity};
pub use standing::{Outlook, Standing};
pub use summary::Stretch;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// By the number of moves played, from the start to the last position.
    pub standings: Vec<Standing>,
    /// The standings in a few stretches.
    pub summary: Vec<Stretch>,
    /// In the order of the game.
    pub findings: Vec<Finding>,
}

/// A review under way. Each slice is about one position, and between two the coach is free.
pub struct Reviewer {
    game: Game,
    annotations: Annotations,
    findings: Vec<Finding>,
    next: Slice,
}

/// In order. The numbers are of the moves played.
#[derive(Clone, Copy)]
enum Slice {
    FinalAttack,
    /// The winner has a forced win from here to the end. Had it one a turn earlier?
    StepBack(usize),
    MissedWin(usize),
    Standing(usize),
    Findings(usize),
}

impl Reviewer {
    pub fn new(game: Game) -> Self {
        Self {
            annotations: Annotations::new(&game),
            game,
            findings: Vec::new(),
            next: Slice::FinalAttack,
        }
    }

    /// The share of the positions that have been searched for wins, which is most of the work.
    pub fn percent(&self) -> u8 {
        let total = self.annotations.notes.len();
        let decided = total - self.annotations.undecided();
        let done = match self.next {
            Slice::FinalAttack | Slice::StepBack(_) => decided,
            Slice::MissedWin(at) => decided + at,
            Slice::Standing(_) | Slice::Findings(_) => total,
        };
        (100 * done / total) as u8
    }

    pub(super) fn work(&mut self, prover: &mut Prover) -> Option<Review> {
        let (game, annotations) = (&self.game, &mut self.annotations);
        let decide = |annotations: &mut Annotations, at: Option<usize>| {
            annotations.decided = at.or(annotations.decided);
            at.map_or(Slice::MissedWin(0), Slice::StepBack)
        };
        self.next = match self.next {
            Slice::FinalAttack => {
                let at = annotations.final_attack(prover, game);
                decide(annotations, at)
            }
            Slice::StepBack(at) => {
                let earlier = annotations.step_back(prover, game, at);
                decide(annotations, earlier)
            }
            Slice::MissedWin(at) if at < annotations.undecided() => {
                annotations.look_for_missed_win(prover, game, at);
                annotations.trace_back(prover, game, at);
                Slice::MissedWin(at + 1)
            }
            Slice::MissedWin(at) => {
                annotations.trace_back(prover, game, at);
                Slice::Standing(0)
            }
            Slice::Standing(at) if at < annotations.notes.len() => {
                annotations.set_standing(prover, game, at);
                Slice::Standing(at + 1)
            }
            Slice::Standing(_) => Slice::Findings(0),
            Slice::Findings(at) if at < game.moves().len() => {
                self.findings
                    .extend(findings::at(prover, game, annotations, at));
                Slice::Findings(at + 1)
            }
            Slice::Findings(_) => {
                let standings = Vec::from_iter(annotations.notes.iter().map(|note| note.standing));
                return Some(Review {
                    summary: summary::of(&standings),
                    findings: mem::take(&mut self.findings),
                    standings,
                });
            }
        };
        None
    }
}
