//! A side's chance in a position: the search's opinion, or a proof where one is near.

use super::{
    Candidate, Prospect,
    challenge::{attacker_moves, moves_after_defence},
    prover::Prover,
};
use crate::rules::{Game, Point};

/// With no more chance than this, a side is as good as lost.
pub(super) const HOPELESS: u8 = 2;
/// From this chance on, a proof is looked for.
pub(super) const WINNING: u8 = 90;
/// The moves of a line that is not a proof. The search hardly looked at later ones.
const LINE: usize = 6;

/// For the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Assessment {
    /// In percent. Only a proof reaches either end.
    pub chance: u8,
    /// It begins with that side's move. A proof's goes to the end of the game.
    pub line: Vec<Point>,
}

impl Assessment {
    pub const fn is_won(&self) -> bool {
        self.chance == 100
    }

    pub const fn is_lost(&self) -> bool {
        self.chance == 0
    }

    pub const fn is_proven(&self) -> bool {
        self.is_won() || self.is_lost()
    }

    /// By a fork, or sooner.
    pub fn is_a_quick_win(&self) -> bool {
        self.is_won() && attacker_moves(&self.line) <= 3
    }

    /// Whether it is lost to a four or an open three that is on the board already.
    pub fn is_lost_at_once(&self) -> bool {
        self.is_lost() && moves_after_defence(&self.line) <= 2
    }

    /// That of the position before, were `played` the only move there.
    pub fn before(&self, played: Point) -> Self {
        Self {
            chance: 100 - self.chance,
            line: [&[played], &self.line[..]].concat(),
        }
    }

    /// Within eight points, or a third where there is little left to lose.
    pub fn is_about_as_good_as(&self, best: &Self) -> bool {
        self.chance + (best.chance / 3).min(8) >= best.chance
    }

    pub fn candidate(&self) -> Option<Candidate> {
        let (&point, rest) = self.line.split_first()?;
        let prospect = match self.chance {
            100 => Prospect::WinsIn(attacker_moves(&self.line)),
            0 => Prospect::LosesIn(attacker_moves(rest)),
            chance => Prospect::Chance(chance),
        };
        Some(Candidate {
            point,
            rest: rest.to_vec(),
            prospect,
        })
    }
}

impl Prover {
    /// After a search of `nodes`, and as many again for a proof if that sees a winner.
    pub fn assess(&mut self, game: &Game, nodes: u64) -> Assessment {
        let side = game.turn();
        let Some(mut report) = self.search(game, nodes) else {
            let chance = game
                .winner()
                .map_or(50, |winner| 100 * u8::from(winner == side));
            return Assessment {
                chance,
                line: Vec::new(),
            };
        };
        let chance = report.score.unwrap_or_default().percent(game.rule());
        let proven = match chance {
            WINNING.. => self.prove(game, side, nodes).map(|proof| (100, proof.line)),
            ..=HOPELESS => self
                .prove(game, side.opponent(), nodes)
                .map(|proof| (0, proof.line)),
            _ => None,
        };
        report.line.truncate(LINE);
        let (chance, line) = proven.unwrap_or((chance, report.line));
        Assessment { chance, line }
    }

    /// The same if the side to move plays `point`. `None` if it cannot.
    pub fn weigh(&mut self, game: &Game, point: Point, nodes: u64) -> Option<Assessment> {
        Some(
            self.assess(&game.followed_by(&[point]).ok()?, nodes)
                .before(point),
        )
    }

    /// A proof's line as the player should see it, as short as `nodes` can make it.
    pub fn polish(&mut self, game: &Game, assessment: &mut Assessment, nodes: u64) {
        if assessment.is_proven() && !game.is_over() {
            let winner = if assessment.is_won() {
                game.turn()
            } else {
                game.turn().opponent()
            };
            self.shorten(game, winner, &mut assessment.line, nodes);
        }
    }
}
