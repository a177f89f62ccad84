//! What is known of each position of a game, and the chances that follow. Positions are numbered
//! by the moves played, and a move by the position that it is played in.

use crate::{
    coach::assessment::Assessment,
    rules::{Game, Move},
};

/// How much has gone into a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Effort {
    None,
    Skimmed,
    Searched,
    /// Its best move has been weighed as the one played was.
    Checked,
}

#[derive(Clone)]
pub(super) struct Note {
    pub best: Assessment,
    pub effort: Effort,
}

pub(super) struct Notes {
    moves: Vec<Move>,
    notes: Vec<Note>,
    /// For the side to move, in the light of what came later.
    chances: Vec<u8>,
}

impl std::ops::Index<usize> for Notes {
    type Output = Note;

    fn index(&self, at: usize) -> &Note {
        &self.notes[at]
    }
}

impl Notes {
    pub fn new(game: &Game) -> Self {
        let best = Assessment {
            chance: 50,
            line: Vec::new(),
        };
        let positions = game.moves().len() + 1;
        Self {
            moves: game.moves().to_vec(),
            notes: vec![
                Note {
                    best,
                    effort: Effort::None
                };
                positions
            ],
            chances: vec![50; positions],
        }
    }

    pub fn chances(&self) -> &[u8] {
        &self.chances
    }

    /// The mover's chance before the move, and after it.
    pub fn swing(&self, at: usize) -> [u8; 2] {
        [self.chances[at], 100 - self.chances[at + 1]]
    }

    /// The position if the move is played there. A pass is left out of the line.
    pub fn played(&self, at: usize) -> Assessment {
        let rest = self.notes[at + 1].best.line.iter().copied();
        Assessment {
            chance: self.swing(at)[1],
            line: self.moves[at].point().into_iter().chain(rest).collect(),
        }
    }

    pub fn was_best(&self, at: usize) -> bool {
        (self.notes[at].best.line.first()).is_some_and(|&best| self.moves[at] == best)
    }

    /// A proof leaves no more to find.
    pub fn set(&mut self, at: usize, best: Assessment, effort: Effort) {
        let effort = if best.is_proven() {
            Effort::Checked
        } else {
            effort
        };
        self.notes[at] = Note { best, effort };
        self.share_proofs();
        self.back_up();
    }

    fn share_proofs(&mut self) {
        let effort = Effort::Checked;
        for at in (0..self.moves.len()).rev() {
            if let Some(point) = self.moves[at].point()
                && self.notes[at + 1].best.is_lost()
                && !self.notes[at].best.is_won()
            {
                let best = self.notes[at + 1].best.before(point);
                self.notes[at] = Note { best, effort };
            }
        }
        for at in 0..self.moves.len() {
            let known = &self.notes[at].best;
            if known.is_proven() && self.was_best(at) && !self.notes[at + 1].best.is_proven() {
                let (chance, line) = (100 - known.chance, known.line[1..].to_vec());
                self.notes[at + 1] = Note {
                    best: Assessment { chance, line },
                    effort,
                };
            }
        }
    }

    /// A position is at least as good as the move played made it, and no better if that was the best.
    fn back_up(&mut self) {
        self.chances = self.notes.iter().map(|note| note.best.chance).collect();
        for at in (0..self.moves.len())
            .rev()
            .filter(|&at| !self.notes[at].best.is_proven())
        {
            let played = (100 - self.chances[at + 1]).clamp(1, 99);
            self.chances[at] = if self.was_best(at) {
                played
            } else {
                played.max(self.chances[at])
            };
        }
        for at in 0..self.moves.len() {
            if self.chances[at] == 0 {
                self.chances[at + 1] = 100;
            }
        }
    }
}
