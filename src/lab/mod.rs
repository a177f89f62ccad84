//! The workshop: self-play, training and matches. `docs/developing/training.md` gives the recipe.

mod book;
mod calibration;
mod checkpoint;
mod duel;
mod files;
mod head;
mod improve;
mod learner;
mod loss;
mod model;
mod muon;
mod openings;
mod pairs;
mod problems;
mod puzzles;
mod record;
mod replay;
mod reviews;
mod row;
mod rule_option;
mod samples;
mod selfplay;
mod sparring;
mod train;
mod tune;

use anyhow::Result;
use clap::Parser;

/// Self-play, training and matches for the Gomoku engine
#[derive(Parser)]
#[command(name = "lab")]
enum Command {
    /// Print balanced openings, one a line
    Openings(openings::Options),
    /// Write a rule's file of even three-stone openings
    Book(book::Options),
    /// Add self-play games to a file, carrying on from those that it holds
    Selfplay(selfplay::Options),
    /// Train a network on self-play games, carrying on from its last finished epoch
    Train(train::Options),
    /// Play, train and gate, round after round, carrying on from what a folder holds
    Improve(improve::Options),
    /// Play two levels, steps or networks against each other
    Duel(Box<duel::Options>),
    /// Count how often a won game, played again from memory, beats a step
    Replay(replay::Options),
    /// Adjust the search's tunables by the results of games
    Tune(tune::Options),
    /// Print a puzzle file mined from games between the levels
    Puzzles(puzzles::Options),
    /// Count the problems in a file that the solver proves
    Problems(problems::Options),
    /// Measure the coach's review and check its proofs with a larger search
    Reviews(reviews::Options),
    /// Compare the analysis board's percentages with the results of fresh self-play
    Calibration(calibration::Options),
}

/// Runs the command named by the program's arguments.
pub fn main() -> Result<()> {
    match Command::parse() {
        Command::Openings(options) => openings::run(&options),
        Command::Book(options) => book::run(&options),
        Command::Selfplay(options) => selfplay::run(&options),
        Command::Train(options) => train::run(&options),
        Command::Improve(options) => improve::run(&options),
        Command::Duel(options) => duel::run(&options),
        Command::Replay(options) => replay::run(&options),
        Command::Tune(options) => tune::run(&options),
        Command::Puzzles(options) => puzzles::run(&options),
        Command::Problems(options) => problems::run(&options),
        Command::Reviews(options) => reviews::run(&options),
        Command::Calibration(options) => calibration::run(&options),
    }
}
