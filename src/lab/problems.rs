//! Measures the proof-number search on a file of problems, and refutes those that it can.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::files;
use crate::{
    engine::{Attack, Solver, SolverLimits, SolverResult},
    records::notation::read_game,
    rules::Game,
};

/// More than any board has room for.
const ANY_DEPTH: u8 = 200;

#[derive(clap::Args)]
pub struct Options {
    /// A position on each line, which the side to move should win, and then any name
    file: PathBuf,
    #[arg(long, default_value_t = 3_000_000)]
    nodes: u64,
    /// The problems ask for a win by fours alone
    #[arg(long)]
    fours: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let (mut solver, text) = (Solver::new(), files::read_text(&options.file)?);
    let (mut proven, mut quiet) = (0, 0);
    for line in text.lines() {
        let position = line.split(' ').next().unwrap_or_default();
        let Some(game) = read_game(position) else {
            println!("{line}: not a position that can be played");
            continue;
        };
        let proof = solver.prove(&game, game.turn(), ANY_DEPTH, options.nodes);
        if let Some(proof) = &proof {
            let end = game.followed_by(&proof.line).context(line.to_owned())?;
            ensure!(
                end.winner() == Some(game.turn()),
                "{line}: the proof's line does not win"
            );
            (proven, quiet) = (proven + 1, quiet + usize::from(proof.is_quiet));
        }
        match flaw(&mut solver, &game, proof.is_some(), options) {
            Some(flaw) => println!("{line}: {flaw}"),
            None if proof.is_none() => println!("{line}: not proven"),
            None => {}
        }
    }
    println!(
        "{proven} of {} proven, {quiet} with a quiet move",
        text.lines().count()
    );
    Ok(())
}

fn flaw(solver: &mut Solver, game: &Game, is_won: bool, options: &Options) -> Option<&'static str> {
    let (attack, depth, nodes) = (Attack::Fours, ANY_DEPTH, options.nodes);
    if !is_won && (solver.prove(game, game.turn().opponent(), depth, nodes)).is_some() {
        Some("refuted, as the other side wins")
    } else if options.fours
        && solver.win(
            game,
            SolverLimits {
                attack,
                depth,
                nodes,
            },
        ) == SolverResult::NoWin
    {
        Some("refuted, as fours alone do not win")
    } else {
        None
    }
}
