//! An opening played from both sides: the unit of a duel and of tuning.

use std::{fs::File, path::Path, sync::Arc};

use anyhow::{Context, Result};

use super::{
    files::append_to,
    label::{Label, LabelledMove, write_game},
};
use crate::{
    engine::{Engine, SearchLimits, SearchMode, Strength, training::Network},
    rules::{Game, Stone},
};

/// A game this long is called a draw, as in matches against other engines.
const LONGEST: usize = 120;

pub struct Player {
    pub engine: Engine,
    limits: SearchLimits,
}

impl Player {
    pub fn at_step(strength: Strength) -> Self {
        Self {
            engine: Engine::new(),
            limits: SearchLimits::step(strength, 0),
        }
    }

    /// It keeps its table through a game, as `pbrain-gomoku` does.
    pub fn with_network(network: Option<Arc<Network>>, nodes: u64) -> Self {
        Self {
            engine: Engine::with_network(network),
            limits: SearchLimits {
                mode: SearchMode::Play,
                keep_table: true,
                table_entries: 4 * nodes,
                ..SearchLimits::analysis(nodes)
            },
        }
    }

    fn choose(&mut self, game: &Game, seed: u64) -> Option<LabelledMove> {
        let limits = SearchLimits {
            seed,
            ..self.limits
        };
        let report = self.engine.search(game, limits, &|| false, None)?;
        let best = report.best;
        Some(LabelledMove {
            played: best,
            label: report.score.map(|score| Label { score, best }),
        })
    }
}

pub struct Referee {
    record: Option<File>,
}

impl Referee {
    pub fn new(record: Option<&Path>) -> Result<Self> {
        let record = record.map(append_to).transpose()?;
        Ok(Self { record })
    }

    /// The first player's half points with Black, and with White.
    pub fn play_pair(
        &mut self,
        players: &mut [Player; 2],
        opening: &Game,
        seed: u64,
    ) -> Result<[u8; 2]> {
        let mut pair = [0; 2];
        for (halves, side) in pair.iter_mut().zip(Stone::BOTH) {
            players.iter_mut().for_each(|player| player.engine.forget());
            let mut game = opening.clone();
            let mut moves = LabelledMove::unlabelled(&game.points());
            while !game.is_over() && moves.len() < LONGEST {
                let player = &mut players[usize::from(game.turn() != side)];
                let labelled = player.choose(&game, seed).context("a player has no move")?;
                game.play(labelled.played)?;
                moves.push(labelled);
            }
            if let Some(file) = &mut self.record {
                write_game(file, &moves)?;
            }
            *halves = game
                .winner()
                .map_or(1, |winner| 2 * u8::from(winner == side));
        }
        Ok(pair)
    }
}
