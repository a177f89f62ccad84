//! One conversation with a manager.

use std::{
    io::{self, BufRead, Write},
    time::Instant,
};

use super::{
    command::{BoardListing, Command, Fault, LineReader, coordinates},
    config::MatchConfig,
};
use crate::{
    engine::{Engine, Level, SearchLimits},
    rules::{Game, IllegalMove, Point},
};

const ABOUT: &str = concat!(
    "name=\"Gomoku\", version=\"",
    env!("CARGO_PKG_VERSION"),
    "\""
);

/// A reply, or none for a command that needs none.
type Response = Result<Option<String>, Fault>;

struct Conversation {
    engine: Engine,
    level: Level,
    seed: u64,
    config: MatchConfig,
    /// `None` until a `START` succeeds.
    game: Option<Game>,
    /// The stones so far, or the first fault in them, while a `BOARD` is open.
    listing: Option<Result<BoardListing, Fault>>,
    /// Whether the engine has moved in this game.
    is_warm: bool,
}

pub fn serve(
    level: Level,
    seed: u64,
    input: impl BufRead,
    mut output: impl Write,
) -> io::Result<()> {
    let mut conversation = Conversation {
        engine: Engine::new(),
        level,
        seed,
        config: MatchConfig::default(),
        game: None,
        listing: None,
        is_warm: false,
    };
    let mut lines = LineReader::new(input);
    while let Some(line) = lines.read()? {
        if matches!(line.as_deref().map(Command::parse), Ok(Ok(Command::End))) {
            break;
        }
        match conversation.answer(line) {
            Ok(None) => {}
            Ok(Some(reply)) => writeln!(output, "{reply}")?,
            Err(fault) => writeln!(output, "ERROR {fault}")?,
        }
        output.flush()?;
    }
    Ok(())
}

impl Conversation {
    fn answer(&mut self, line: Result<String, Fault>) -> Response {
        match self.listing.take() {
            None => self.obey(&line?),
            Some(stones) if line.as_deref() == Ok("done") => {
                self.game()?;
                self.reply_in(stones?.into_game()?)
            }
            // A list gets one reply, so a fault in it waits for `DONE`.
            Some(stones) => {
                self.listing =
                    Some(stones.and_then(|mut stones| stones.add(&line?).map(|()| stones)));
                Ok(None)
            }
        }
    }

    fn obey(&mut self, line: &str) -> Response {
        let reply = match Command::parse(line)? {
            Command::About => ABOUT.into(),
            Command::Start => {
                (self.game, self.is_warm) = (Some(Game::default()), false);
                self.config.restart_clock();
                "OK".into()
            }
            Command::Begin if self.game()?.moves().is_empty() => {
                return self.reply_in(Game::default());
            }
            Command::Begin => return Err("BEGIN needs an empty board".into()),
            Command::Turn(point) => return self.reply_in(self.game_with(point)?),
            Command::Play(point) => {
                self.game = Some(self.game_with(point)?);
                coordinates(point)
            }
            Command::Takeback(point) => {
                self.game = Some(self.game_without(point)?);
                "OK".into()
            }
            Command::Board => {
                self.listing = Some(Ok(BoardListing::default()));
                return Ok(None);
            }
            Command::Info { key, value } => return self.config.set(&key, &value).map(|()| None),
            Command::End => return Ok(None),
            Command::Unknown => format!("UNKNOWN command {line:?}"),
        };
        Ok(Some(reply))
    }

    fn game(&self) -> Result<&Game, Fault> {
        self.game
            .as_ref()
            .ok_or_else(|| "there is no game: send START 15 first".into())
    }

    fn game_with(&self, point: Point) -> Result<Game, Fault> {
        let mut game = self.game()?.clone();
        match game.play(point) {
            Ok(()) => Ok(game),
            Err(IllegalMove::Taken(_)) => Err(format!("{} is taken", coordinates(point))),
            Err(illegal) => Err(illegal.to_string()),
        }
    }

    /// `BOARD` gives stones in any order, so any stone of the side that moved last may be its last.
    fn game_without(&self, point: Point) -> Result<Game, Fault> {
        let game = self.game()?;
        let mut moves = game.moves().to_vec();
        let place = (game.turns()).position(|turn| turn == (game.turn().opponent(), point));
        let fault = || {
            format!(
                "{} is not a stone of the side that moved last",
                coordinates(point)
            )
        };
        moves.swap_remove(place.ok_or_else(fault)?);
        Game::from_moves(moves).map_err(|illegal| illegal.to_string())
    }

    /// Makes `game` the current one and moves in it.
    fn reply_in(&mut self, game: Game) -> Response {
        self.config.check_rule()?;
        let start = Instant::now();
        let point = self.think(&game, start);
        self.config.spend(start.elapsed());
        self.game = Some(game);
        let point = point.ok_or_else(|| IllegalMove::GameOver.to_string())?;
        self.game = Some(self.game_with(point)?);
        Ok(Some(coordinates(point)))
    }

    /// Master has no node budget here, and keeps what it has learned from move to move.
    fn think(&mut self, game: &Game, start: Instant) -> Option<Point> {
        let mut limits = SearchLimits::level(self.level, self.seed);
        if self.level == Level::Master {
            (limits.nodes, limits.keep_table) = (u64::MAX, self.is_warm);
        }
        self.is_warm = true;
        let (limits, time) = (self.config.restrict(limits), self.config.thinking_time());
        let is_late = || start.elapsed() >= time;
        Some(self.engine.search(game, limits, &is_late, None)?.best)
    }
}
