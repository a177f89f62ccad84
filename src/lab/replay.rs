//! Whether a game can be learned by heart: Black's moves in a won game are played again, turned or
//! mirrored to fit the replies.

use std::time::Duration;

use anyhow::{Context, Result, bail};

use crate::{
    engine::{Engine, Strength},
    rules::{Game, Point, Stone},
};

/// Black wins nearly every game, so this is only a guard.
const MOST_LOSSES: u64 = 1_000;

#[derive(clap::Args)]
pub struct Options {
    /// The step that plays White
    step: u8,
    /// The won games to learn
    #[arg(long, default_value_t = 10)]
    games: usize,
    /// How often each is played again
    #[arg(long, default_value_t = 10)]
    tries: usize,
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

pub fn run(options: &Options) -> Result<()> {
    let strength = Strength::from_number(options.step).context("there is no such step")?;
    let mut table = Table {
        engine: Engine::new(),
        strength,
        seed: u64::from(options.seed) << 32,
    };
    let mut wins = Vec::new();
    for _ in 0..options.games {
        let won = table.win()?;
        let tries =
            (0..options.tries).filter(|_| table.replay(&won).winner() == Some(Stone::Black));
        wins.push(tries.count());
    }
    let (won, tried) = (wins.iter().sum::<usize>(), options.games * options.tries);
    println!("{won} of {tried} replays beat {strength}: {wins:?}");
    Ok(())
}

struct Table {
    engine: Engine,
    strength: Strength,
    seed: u64,
}

impl Table {
    /// With a fresh seed for each move, as in the page.
    fn choose(&mut self, game: &Game, strength: Strength) -> Option<Point> {
        self.seed += 1;
        (self.engine).choose(game, strength, self.seed, &Duration::default)
    }

    /// A game that Master wins with Black.
    fn win(&mut self) -> Result<Game> {
        for _ in 0..MOST_LOSSES {
            let (mut game, players) = (Game::default(), [Strength::MASTER, self.strength]);
            while let Some(point) = self.choose(&game, players[game.turn() as usize]) {
                game.play(point)?;
            }
            if game.winner() == Some(Stone::Black) {
                return Ok(game);
            }
        }
        bail!("Master cannot beat that step")
    }

    /// Black goes on with the moves even where the replies differ, for as long as they can be played.
    fn replay(&mut self, won: &Game) -> Game {
        let mut game = Game::default();
        while let Some(next) = remembered(won, &game)
            && game.play(next).is_ok()
            && let Some(reply) = self.choose(&game, self.strength)
            && game.play(reply).is_ok()
        {}
        game
    }
}

/// Black's next move, in the view of `won` that keeps Black's stones and fits most of White's.
fn remembered(won: &Game, game: &Game) -> Option<Point> {
    let won = won.points();
    let fit = |&symmetry: &u8| {
        let pairs = game.turns().zip(&won);
        let same = pairs.filter(|&((_, played), &learned)| played == learned.reflected(symmetry));
        same.fold([0; 2], |mut counts, ((side, _), _)| {
            counts[side as usize] += 1;
            counts
        })
    };
    let symmetry = Point::SYMMETRIES.max_by_key(fit)?;
    Some(won.get(game.moves().len())?.reflected(symmetry))
}
