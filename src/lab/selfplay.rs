//! Games of the engine against itself, labelled with its scores and choices.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, Result};
use fastrand::Rng;
use rayon::prelude::*;

use super::{
    files::{read_text, weights_or_built_in, write},
    openings,
    record::{Label, LabelledMove, Record, write_records},
    rule_option::parse_rule,
};
use crate::{
    engine::{
        Engine, Score, SearchLimits, Strength, light_move,
        training::{Evaluator, PARAMETERS, Position, Square, Weights},
    },
    rules::{Demand, Game, Rule, Size},
};

/// Longer games are nearly all dead draws.
const LONGEST: usize = 90;
/// A game stops after this many searches have seen its end.
const DECIDED_LABELS: usize = 3;
/// How often a hasty move is played, so that the network also meets the positions that a
/// search passes through and good play avoids.
const HASTY_PERCENT: u8 = 8;
const HASTY: SearchLimits = SearchLimits {
    noise: 400,
    ..SearchLimits::analysis(40)
};
/// The most moves before the network's worst mistake at which a branch leaves its game.
const BRANCH_LEAD: usize = 4;
/// A branch is cut at this many moves, to stay near the mistake.
const BRANCH_LENGTH: usize = 24;
/// The games that are played between two writes.
const AT_ONCE: usize = 200;
/// The games after which their boards repeat.
const BOARDS: u64 = 10;

#[derive(clap::Args)]
pub struct Options {
    file: PathBuf,
    #[command(flatten)]
    effort: Effort,
    /// Use these weights instead of the built-in ones
    #[arg(long)]
    weights: Option<PathBuf>,
    /// Start from nothing: Casual picks the moves, and a blank network scores them
    #[arg(long, conflicts_with = "weights")]
    casual: bool,
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

#[derive(Clone, Copy, clap::Args)]
pub struct Effort {
    /// How many games a file should hold in the end, half of them branches
    #[arg(long, default_value_t = 40_000)]
    games: u64,
    /// The search for each move
    #[arg(long, default_value_t = 5000)]
    nodes: u64,
    /// Play this rule alone. `improve` then trains only its heads
    #[arg(long, value_name = "RULE", value_parser = parse_rule)]
    pub only: Option<Rule>,
}

impl Effort {
    /// The boards of self-play that it keeps to, in turn.
    pub fn board(self, number: u64) -> Game {
        let mut boards = Vec::from_iter((0..BOARDS).map(board));
        boards.retain(|it| self.only.is_none_or(|rule| it.rule() == rule));
        boards.swap_remove((number % boards.len() as u64) as usize)
    }
}

/// The empty board of a game with this number: every rule and 20x20 in turn. Renju comes most often,
/// since it learns least from the others.
pub fn board(number: u64) -> Game {
    match number % BOARDS {
        0 | 3 | 6 => Game::default(),
        1 => Game::new(Rule::Standard),
        4 => Game::sized(Rule::Freestyle, Size::LARGEST),
        8 => Game::new(Rule::Caro),
        _ => Game::new(Rule::Renju),
    }
}

pub fn run(options: &Options) -> Result<()> {
    let weights = match options.casual {
        true => Weights::new(vec![0; PARAMETERS]),
        false => weights_or_built_in(options.weights.as_deref())?,
    };
    fill(
        &options.file,
        &weights,
        options.effort,
        options.casual,
        options.seed,
    )
}

/// Adds games to the file, each followed by its branch, until it holds enough.
pub fn fill(
    path: &Path,
    weights: &Arc<Weights>,
    effort: Effort,
    is_casual: bool,
    seed: u32,
) -> Result<()> {
    let earlier = path.exists().then(|| read_text(path)).transpose()?;
    let earlier = earlier.unwrap_or_default();
    let mut text = String::from_iter(earlier.lines().flat_map(|line| [line, "\n"])).into_bytes();
    let played = earlier.lines().count().div_ceil(2) as u64;
    let numbers = Vec::from_iter(played..effort.games.div_ceil(2));
    for numbers in numbers.chunks(AT_ONCE) {
        let play = |&number: &u64| {
            let mut player = SelfPlayer {
                weights,
                engines: [(); 2].map(|()| Engine::with_weights(Arc::clone(weights))),
                rng: Rng::with_seed(u64::from(seed) << 32 | number),
                nodes: effort.nodes,
                is_casual,
            };
            player.game_and_branch(&effort.board(number))
        };
        let records: Vec<_> = numbers.par_iter().map(play).collect::<Result<_>>()?;
        write_records(&mut text, records.as_flattened())?;
        // An interrupted append could leave part of a game.
        write(path, &text)?;
    }
    Ok(())
}

struct SelfPlayer<'a> {
    weights: &'a Weights,
    /// Hasty moves have the second, to keep their misjudgements out of the other's table.
    engines: [Engine; 2],
    rng: Rng,
    nodes: u64,
    is_casual: bool,
}

impl SelfPlayer<'_> {
    /// The branch leaves the game by a hasty move, shortly before the network was most wrong.
    fn game_and_branch(&mut self, empty: &Game) -> Result<[Record; 2]> {
        let opening = openings::balanced(
            &mut self.engines[0],
            empty,
            &mut self.rng,
            self.nodes / 8,
            0.25,
        )?;
        let first = opening.moves().len();
        self.engines[0].forget();
        let game = self.play_on(opening, LONGEST)?;
        let fork = self
            .worst_mistake(&game)
            .saturating_sub(self.rng.usize(1..=BRANCH_LEAD))
            .max(first);
        let mut start = empty.followed_by(&Vec::from_iter(
            game.moves[..fork].iter().map(|it| it.played),
        ))?;
        start.play(self.hasty_move(&start)?.best)?;
        Ok([game, self.play_on(start, fork + BRANCH_LENGTH)?])
    }

    /// The number of the move before which the network's value was furthest from the search's.
    fn worst_mistake(&self, record: &Record) -> usize {
        let mut position = Position::new(&record.empty_board());
        let mut evaluator = Evaluator::new(self.weights.network(record.rule));
        let errors = record.moves.iter().map(|labelled| {
            let value = Score::opinion(evaluator.value(&position)).chance();
            position.play(Square::of(labelled.played));
            labelled
                .label
                .map_or(0.0, |label| (label.score.chance() - value).abs())
        });
        (errors.enumerate().max_by(|a, b| a.1.total_cmp(&b.1))).map_or(0, |(number, _)| number)
    }

    fn play_on(&mut self, mut game: Game, longest: usize) -> Result<Record> {
        let (mut record, mut decided) = (Record::unlabelled(&game), 0);
        while !game.is_over() && record.moves.len() < longest && decided < DECIDED_LABELS {
            let labelled = self.next_move(&game)?;
            if let Some(Label { score, .. }) = labelled.label {
                decided = if score.is_decided() { decided + 1 } else { 0 };
            }
            game.play(labelled.played)?;
            record.moves.push(labelled);
        }
        Ok(record)
    }

    fn next_move(&mut self, game: &Game) -> Result<LabelledMove> {
        if let Demand::Block(played) = game.demand() {
            return Ok(LabelledMove {
                played,
                label: None,
            });
        }
        let limits = SearchLimits {
            keep_table: true,
            table_entries: 8 * self.nodes,
            ..SearchLimits::analysis(self.nodes)
        };
        let mut label = search(&mut self.engines[0], game, limits)?;
        let played = if self.is_casual {
            label.best = light_move(game, Strength::CASUAL, self.rng.u64(..)).unwrap_or(label.best);
            label.best
        } else if self.rng.u8(0..100) < HASTY_PERCENT {
            self.hasty_move(game)?.best
        } else {
            label.best
        };
        Ok(LabelledMove {
            played,
            label: Some(label),
        })
    }

    fn hasty_move(&mut self, game: &Game) -> Result<Label> {
        let seed = self.rng.u64(..);
        search(&mut self.engines[1], game, SearchLimits { seed, ..HASTY })
    }
}

fn search(engine: &mut Engine, game: &Game, limits: SearchLimits) -> Result<Label> {
    let report = engine.search(game, limits, &|| false, None);
    let report = report.context("the search gave no move")?;
    Ok(Label {
        score: report.score.context("the search gave no score")?,
        best: report.best,
    })
}
