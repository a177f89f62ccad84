//! The searching behind a review. Positions are numbered by the moves played.

use super::Standing;
use crate::{
    coach::{
        defence::playable_defence,
        prover::{DefenceResult, FULL_PROOF, PROOF_NODES, Prover, ProverLimits},
    },
    rules::{Game, Point},
};

/// The final attack, and whether a move let a win go, get a full proof. These are the solver's
/// and the engine's nodes for all other positions, however long the game.
const TOTAL_PROOF_NODES: u64 = 600_000;
const TOTAL_OPINION_NODES: u64 = 300_000;
/// Further back than this, a defence would have little to do with the loss.
const MOST_HOPELESS_TURNS: usize = 3;

/// What is known of one position.
#[derive(Clone)]
pub(super) struct Annotation {
    pub standing: Standing,
    /// The forced win of the side to move. It is empty once the opponent has fouled.
    pub win: Option<Vec<Point>>,
    /// How the side to move fares, where that was asked.
    pub defence: Option<DefenceResult>,
    /// The engine's choice, where it was asked.
    pub best: Option<Point>,
}

impl Annotation {
    pub fn is_lost(&self) -> bool {
        matches!(self.defence, Some(DefenceResult::Lost(_)))
    }

    /// The move that is known to save the side to move.
    pub fn saving_move(&self) -> Option<Point> {
        match (&self.win, &self.defence) {
            (Some(win), _) => win.first().copied(),
            (_, &Some(DefenceResult::Held(point))) => Some(point),
            _ => None,
        }
    }
}

/// A position in which the loser could have done better, and how.
#[derive(Clone, Copy)]
pub(super) struct Chance {
    pub at: usize,
    pub point: Point,
    /// The move holds, but the search expects a longer attack to beat it.
    pub looks_lost: bool,
}

pub(super) struct Annotations {
    pub notes: Vec<Annotation>,
    /// The position from which the winner kept a forced win to the end.
    pub decided: Option<usize>,
}

impl Annotations {
    /// With nothing known yet.
    pub fn new(game: &Game) -> Self {
        let blank = Annotation {
            standing: Standing {
                black: 50,
                proven: false,
            },
            win: None,
            defence: None,
            best: None,
        };
        Self {
            notes: vec![blank; game.moves().len() + 1],
            decided: None,
        }
    }

    /// How many positions come before the game was decided.
    pub fn undecided(&self) -> usize {
        self.decided.unwrap_or(self.notes.len())
    }

    /// The last position in which the winner, actual or proven, is to move.
    pub fn final_attack(&mut self, prover: &mut Prover, game: &Game) -> Option<usize> {
        let end = game.moves().len();
        if game.foul().is_some() {
            self.notes[end].win = Some(Vec::new());
            return Some(end);
        } else if game.winner().is_some() {
            self.notes[end].defence = Some(DefenceResult::Lost(Vec::new()));
            self.notes[end - 1].win = line_from(game, end - 1, &[]);
            return Some(end - 1);
        }
        self.notes[end].win = prover.win(game, FULL_PROOF).line();
        if self.notes[end].win.is_some() {
            return Some(end);
        }
        // The loser may have resigned on its own turn.
        let defence = prover.defend(game, &[], FULL_PROOF);
        self.settle(game, end, defence)
    }

    /// Given a win at `at`, the position two moves earlier if the win was there and was kept.
    pub fn step_back(&mut self, prover: &mut Prover, game: &Game, at: usize) -> Option<usize> {
        let earlier = at.checked_sub(2)?;
        self.notes[earlier].win = prover.win(&game.after(earlier), FULL_PROOF).line();
        let defence = self.defence_after(prover, game, earlier);
        self.settle(game, at - 1, defence)
    }

    /// Notes the defence at `at`, and returns the position before if that is a kept win.
    fn settle(&mut self, game: &Game, at: usize, defence: DefenceResult) -> Option<usize> {
        self.notes[at].defence = Some(defence.clone());
        let earlier = at.checked_sub(1)?;
        let win = &mut self.notes[earlier].win;
        if let (DefenceResult::Lost(line), None) = (&defence, &win) {
            *win = line_from(game, earlier, line);
        }
        let is_kept = win.is_some() && !matches!(defence, DefenceResult::Held(_));
        is_kept.then_some(earlier)
    }

    /// How the opponent fares after the move that was played at `at`.
    fn defence_after(&self, prover: &mut Prover, game: &Game, at: usize) -> DefenceResult {
        let played = game.moves()[at];
        if let Some([first, rest @ ..]) = self.notes[at].win.as_deref()
            && played == *first
        {
            return DefenceResult::Lost(rest.to_vec());
        }
        self.defence(prover, game, at + 1)
    }

    fn defence(&self, prover: &mut Prover, game: &Game, at: usize) -> DefenceResult {
        prover.defend(&game.after(at), &self.refuted(game, at), FULL_PROOF)
    }

    /// The move played at `at` and the opponent's win after it, or nothing if none is known.
    pub fn refuted(&self, game: &Game, at: usize) -> Vec<Point> {
        let win = self.notes.get(at + 1).and_then(|note| note.win.as_deref());
        win.and_then(|rest| line_from(game, at, rest))
            .unwrap_or_default()
    }

    pub fn look_for_missed_win(&mut self, prover: &mut Prover, game: &Game, at: usize) {
        if self.notes[at].win.is_none() && !self.notes[at].is_lost() {
            let position = game.after(at);
            self.notes[at].win = if at > 0 && self.notes[at - 1].is_lost() {
                prover.refutation(&position, FULL_PROOF)
            } else {
                let nodes = (TOTAL_PROOF_NODES / self.notes.len() as u64).min(PROOF_NODES);
                (prover.win(&position, ProverLimits::hold(nodes, nodes))).line()
            };
        }
        let is_unanswered = |next: &Annotation| next.defence.is_none();
        if self.notes[at].win.is_some() && self.notes.get(at + 1).is_some_and(is_unanswered) {
            self.notes[at + 1].defence = Some(self.defence_after(prover, game, at));
        }
    }

    /// Follows a win at `at` back to the move that allowed it.
    pub fn trace_back(&mut self, prover: &mut Prover, game: &Game, mut at: usize) {
        while let Some([before, now]) = self.notes.get(at.wrapping_sub(1)..=at)
            && now.win.is_some()
            && before.win.is_none()
            && before.defence.is_none()
        {
            let defence = self.defence(prover, game, at - 1);
            at = self.settle(game, at - 1, defence).unwrap_or(0);
        }
    }

    /// The last position up to `at` in which its mover had a saving move and played another. If
    /// the latest few all look lost, it is the last of those.
    pub fn last_chance(&self, prover: &mut Prover, game: &Game, at: usize) -> Option<Chance> {
        // Whoever overlooks a three or a four has that to practise, however the game stood.
        let is_oversight = (self.notes[at + 1].win.as_ref()).is_some_and(|line| line.len() <= 3);
        let mut hopeless = Vec::new();
        for at in (0..=at).rev().step_by(2) {
            let mut note = self.notes[at].clone();
            if note.win.is_none() && note.defence.is_none() {
                note.defence = Some(self.defence(prover, game, at));
            }
            let is_another = |point: &Point| game.moves()[at] != *point;
            let Some(saving) = note.saving_move().filter(is_another) else {
                continue;
            };
            let playable = match note.win {
                Some(_) => Some(saving),
                None => playable_defence(prover, &game.after(at), saving),
            };
            let chance = Chance {
                at,
                point: playable.filter(is_another).unwrap_or(saving),
                looks_lost: playable.filter(is_another).is_none(),
            };
            if !chance.looks_lost {
                return Some(chance);
            }
            hopeless.push(chance);
            if is_oversight || hopeless.len() == MOST_HOPELESS_TURNS {
                break;
            }
        }
        hopeless.into_iter().next()
    }

    pub fn set_standing(&mut self, prover: &mut Prover, game: &Game, at: usize) {
        let nodes = (TOTAL_OPINION_NODES / self.notes.len() as u64).min(10_000);
        let (note, position) = (&mut self.notes[at], game.after(at));
        let (mover, proven) = if note.win.is_some() {
            (100, true)
        } else if note.is_lost() {
            (0, true)
        } else if let Some(analysis) = prover.analyse(&position, nodes) {
            note.best = Some(analysis.best);
            (((analysis.chance * 100.0 + 0.5) as u8).clamp(3, 97), false)
        } else {
            (50, true)
        };
        note.standing = Standing::new(position.turn(), mover, proven);
    }
}

/// The move played at `at`, and then `rest`. No line goes through a pass.
fn line_from(game: &Game, at: usize, rest: &[Point]) -> Option<Vec<Point>> {
    Some([&[game.moves()[at].point()?], rest].concat())
}
