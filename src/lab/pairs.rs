//! An opening played from both sides: the unit of a match and of tuning.

use std::sync::Arc;

use anyhow::{Context, Result};

use super::record::{Label, LabelledMove, Record};
use crate::{
    engine::{
        Engine, SearchLimits, SearchMode, Strength,
        training::{Tuning, Weights},
    },
    rules::{Game, Stone},
};

/// A game this long is called a draw, as in matches against other engines.
const LONGEST: usize = 120;

#[derive(Clone)]
pub struct Player {
    weights: Arc<Weights>,
    limits: SearchLimits,
    pub tuning: Tuning,
}

impl Player {
    pub fn at_step(strength: Strength) -> Self {
        Self {
            limits: SearchLimits::step(strength, 0),
            ..Self::new(Weights::built_in(), 0)
        }
    }

    /// It keeps its table through a game, as `pbrain-gomoku` does.
    pub fn new(weights: Arc<Weights>, nodes: u64) -> Self {
        Self {
            weights,
            limits: SearchLimits {
                mode: SearchMode::Play,
                weighs_nodes: true,
                keep_table: true,
                table_entries: 2 * nodes,
                ..SearchLimits::analysis(nodes)
            },
            tuning: Tuning::BUILT_IN,
        }
    }

    fn engine(&self) -> Engine {
        let mut engine = Engine::with_weights(Arc::clone(&self.weights));
        engine.tuning = self.tuning;
        engine
    }
}

pub struct Pair {
    /// The first player's half points with Black, and with White.
    pub halves: [u8; 2],
    pub records: [Record; 2],
}

pub fn play_pair(players: &[Player; 2], opening: &Game, seed: u64) -> Result<Pair> {
    let [black, white] = Stone::BOTH.map(|side| play(players, side, opening.clone(), seed));
    let (black, white) = (black?, white?);
    Ok(Pair {
        halves: [black.0, white.0],
        records: [black.1, white.1],
    })
}

/// The first player has `side`.
fn play(players: &[Player; 2], side: Stone, mut game: Game, seed: u64) -> Result<(u8, Record)> {
    let (mut engines, mut record) = (
        players.each_ref().map(Player::engine),
        Record::unlabelled(&game),
    );
    while !game.is_over() && record.moves.len() < LONGEST {
        let mover = usize::from(game.turn() != side);
        let limits = SearchLimits {
            seed,
            ..players[mover].limits
        };
        let report = engines[mover].search(&game, limits, &|| false, None);
        let report = report.context("a player has no move")?;
        let best = report.best;
        game.play(best)?;
        record.moves.push(LabelledMove {
            played: best,
            label: report.score.map(|score| Label { score, best }),
        });
    }
    let halves = game
        .winner()
        .map_or(1, |winner| 2 * u8::from(winner == side));
    Ok((halves, record))
}
