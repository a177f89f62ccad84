//! One conversation with a manager.

use std::{
    io::{self, Read, Write},
    time::Instant,
};

use super::{
    command::{Command, Fault, Manager, coordinates, fields, is_of_a_list, point},
    config::MatchConfig,
    input::{Input, Line},
    soosyrv::Request,
    stones::{Listing, Stones},
    thinker::Thinker,
};
use crate::{
    engine::{Strength, Swap2Choice},
    rules::{Game, Point, Size, Stone},
};

const ABOUT: &str = concat!(
    "name=\"Gomoku\", version=\"",
    env!("CARGO_PKG_VERSION"),
    "\""
);

enum Reply {
    Nothing,
    Text(String),
    Exit,
}

/// A turn of Swap2.
enum Decision {
    Take(Stone),
    Place(Vec<Point>),
}

struct Conversation<W> {
    input: Input,
    output: W,
    thinker: Thinker,
    config: MatchConfig,
    /// `None` until a `START` succeeds.
    stones: Option<Stones>,
    /// After one of Yixin-Board's commands that is unknown here, which a list may follow.
    skips_list: bool,
}

pub fn serve(
    strength: Strength,
    seed: u64,
    input: impl Read + Send + 'static,
    output: impl Write,
) -> io::Result<()> {
    let mut conversation = Conversation {
        input: Input::new(input),
        output,
        thinker: Thinker::new(strength, seed),
        config: MatchConfig::default(),
        stones: None,
        skips_list: false,
    };
    while let Some(line) = conversation.input.next()? {
        let reply = conversation.answer(line)?;
        match reply.unwrap_or_else(|fault| Reply::Text(format!("ERROR {fault}"))) {
            Reply::Nothing => {}
            Reply::Text(text) => send(&mut conversation.output, &text)?,
            Reply::Exit => break,
        }
    }
    Ok(())
}

fn send(output: &mut impl Write, line: &str) -> io::Result<()> {
    writeln!(output, "{line}")?;
    output.flush()
}

impl<W: Write> Conversation<W> {
    /// A list is read to its `DONE` first: it gets one reply, whatever faults it has.
    fn answer(&mut self, line: Line) -> io::Result<Result<Reply, Fault>> {
        if self.skips_list && line.as_deref().is_ok_and(is_of_a_list) {
            return Ok(Ok(Reply::Nothing));
        }
        let size = self.config.size;
        let command = line.and_then(|line| Command::parse(&line, size));
        self.skips_list = matches!(&command, Ok(Command::Unknown(line)) if line.starts_with("yx"));
        let mut list = Vec::new();
        while command.as_ref().is_ok_and(Command::has_list) {
            match self.input.next()? {
                Some(Ok(line)) if line == "done" => break,
                Some(Ok(line)) if matches!(Command::parse(&line, size), Ok(Command::End)) => {
                    return Ok(Ok(Reply::Exit));
                }
                // So many lines are sure to hold a fault.
                Some(_) if list.len() > size.area() => {}
                Some(line) => list.push(line),
                None => return Ok(Ok(Reply::Exit)),
            }
        }
        Ok(command.and_then(|command| self.obey(command, list)))
    }

    fn obey(&mut self, command: Command, list: Vec<Line>) -> Result<Reply, Fault> {
        let text = match command {
            Command::About => ABOUT.into(),
            Command::Start(size, manager) => {
                self.config.size = size;
                self.stones = Some(Stones::default());
                self.config.manager = manager.unwrap_or(self.config.manager);
                self.config.start();
                self.thinker.forget();
                self.thinker.prepare(size);
                "OK".into()
            }
            Command::Begin if self.stones()?.count() > 0 => {
                return Err("BEGIN needs an empty board".into());
            }
            Command::Begin => return self.reply_to(Stones::default()),
            Command::Turn(point) => return self.reply_to(self.stones_with(point)?),
            Command::Play(point) => {
                self.stones = Some(self.stones_with(point)?);
                coordinates(point)
            }
            Command::Takeback(point) => {
                self.stones = Some(self.stones()?.without(point)?);
                "OK".into()
            }
            Command::Board => return self.reply_to(self.listing(list)?.with_the_engine_to_move()?),
            Command::SetBoard => {
                self.stones = Some(self.listing(list)?.in_order_of_play()?);
                return Ok(Reply::Nothing);
            }
            Command::Swap2 => return self.swap2(list),
            Command::Swap2Open => return self.swap2_step(Stones::default()),
            Command::Swap2Step => return self.swap2_step(self.stones()?.clone()),
            Command::Soosyrv(request) => return self.soosyrv(request?, list),
            Command::Best => return self.reply_to(self.stones()?.clone()),
            Command::Query | Command::Unblock => return Ok(Reply::Nothing),
            Command::ShowInfo => {
                self.config.manager = Manager::YixinBoard;
                return Ok(Reply::Nothing);
            }
            Command::ShowFouls => fouls(self.stones()?.game(&self.config.empty_board()?).ok()),
            Command::Forget => {
                self.thinker.forget();
                return Ok(Reply::Nothing);
            }
            Command::Info { key, value } => {
                self.config.set(&key, &value);
                return Ok(Reply::Nothing);
            }
            // Any search that it was meant for has heard it.
            Command::Stop => return Ok(Reply::Nothing),
            Command::End => return Ok(Reply::Exit),
            Command::Unknown(line) => format!("UNKNOWN command {line:?}"),
        };
        Ok(Reply::Text(text))
    }

    fn stones(&self) -> Result<&Stones, Fault> {
        self.stones
            .as_ref()
            .ok_or_else(|| "there is no game: send START 15 first".into())
    }

    fn stones_with(&self, point: Point) -> Result<Stones, Fault> {
        self.stones()?.game(&self.config.empty_board()?)?;
        self.stones()?.with(point)
    }

    fn listing(&self, list: Vec<Line>) -> Result<Listing, Fault> {
        self.stones()?;
        let mut listing = Listing::default();
        list.into_iter()
            .try_for_each(|line| listing.add(&line?, self.config.size))?;
        Ok(listing)
    }

    fn swap2(&mut self, list: Vec<Line>) -> Result<Reply, Fault> {
        let (start, mut stones) = (Instant::now(), Stones::default());
        self.stones()?;
        for line in list {
            stones = stones.with(point(fields(&line?, "x,y or DONE")?, self.config.size)?)?;
        }
        Ok(match self.decide(stones.clone(), "SWAP2BOARD")? {
            None => Reply::Exit,
            Some(Decision::Take(Stone::White)) => return self.reply_since(start, stones),
            Some(Decision::Take(Stone::Black)) => Reply::Text("SWAP".into()),
            Some(Decision::Place(added)) => {
                Reply::Text(Vec::from_iter(added.into_iter().map(coordinates)).join(" "))
            }
        })
    }

    /// Yixin-Board hears the decision in messages, and asks for White's move by itself.
    fn swap2_step(&mut self, stones: Stones) -> Result<Reply, Fault> {
        let count = stones.count();
        let messages = match self.decide(stones, "a step of Swap2")? {
            None => return Ok(Reply::Exit),
            Some(Decision::Take(side)) => {
                let answer = if side == Stone::Black { "YES" } else { "NO" };
                vec![format!("MESSAGE SWAP2 SWAP{} {answer}", count / 2)]
            }
            Some(Decision::Place(added)) => {
                Vec::from_iter(added.iter().zip(count + 1..).map(|(point, number)| {
                    format!(
                        "MESSAGE SWAP2 MOVE{number} {} {}",
                        point.column(),
                        point.row()
                    )
                }))
            }
        };
        Ok(Reply::Text(messages.join("\n")))
    }

    fn soosyrv(&mut self, request: Request, list: Vec<Line>) -> Result<Reply, Fault> {
        let (start, mut points) = (Instant::now(), Vec::new());
        self.stones()?;
        if self.config.size != Size::USUAL {
            return Err("Soosyrv-8 is played on 15".into());
        }
        for line in list {
            points.push(point(fields(&line?, "x,y or DONE")?, self.config.size)?);
        }
        let (opening, count) = (request.opening(&points)?, request.decisions());
        let Some(opening) = (self.thinker).decide(opening, count, &self.config, &mut self.input)
        else {
            return Ok(Reply::Exit);
        };
        self.config.spend(start.elapsed());
        let mut placed = opening.game.points().into_iter();
        self.stones = Some(placed.try_fold(Stones::default(), |stones, point| stones.with(point))?);
        Ok(Reply::Text(request.messages(&opening)))
    }

    /// Opens, or chooses after three or five stones. `None` after an `END`.
    fn decide(&mut self, stones: Stones, command: &str) -> Result<Option<Decision>, Fault> {
        let (start, empty) = (Instant::now(), self.config.empty_board()?);
        let decision = match stones.count() {
            0 => Decision::Place(self.thinker.open(&empty)),
            3 | 5 => {
                match (self.thinker).choose(&stones.game(&empty)?, &self.config, &mut self.input) {
                    None => return Ok(None),
                    Some(Swap2Choice::TakeWhite) => Decision::Take(Stone::White),
                    Some(Swap2Choice::TakeBlack) => Decision::Take(Stone::Black),
                    Some(Swap2Choice::PlaceTwo(pair)) => Decision::Place(pair.into()),
                }
            }
            count => return Err(format!("{command} needs 0, 3 or 5 stones, not {count}")),
        };
        self.config.spend(start.elapsed());
        self.stones = Some(match &decision {
            Decision::Take(_) => stones,
            Decision::Place(added) => added
                .iter()
                .try_fold(stones, |stones, &point| stones.with(point))?,
        });
        Ok(Some(decision))
    }

    fn reply_to(&mut self, stones: Stones) -> Result<Reply, Fault> {
        self.reply_since(Instant::now(), stones)
    }

    /// Puts `stones` on the board, and moves in a turn that began at `start`.
    fn reply_since(&mut self, start: Instant, stones: Stones) -> Result<Reply, Fault> {
        let (thought, empty) = (Instant::now(), self.config.empty_board()?);
        let stones = self.stones.insert(stones);
        let game = stones.game(&empty)?;
        // If the output is broken, the reply will find that out.
        let mut tell = |text| drop(send(&mut self.output, &format!("MESSAGE {text}")));
        self.config.take_complaint().map(&mut tell);
        let best = (self.thinker).think(&game, start, &self.config, &mut self.input, &mut tell);
        self.config.spend(thought.elapsed());
        let Some(point) = best else {
            return Ok(Reply::Exit);
        };
        *stones = stones.with(point)?;
        Ok(Reply::Text(coordinates(point)))
    }
}

/// Yixin-Board's list of the points that the side to move may not play: "FORBID 07080901."
fn fouls(game: Option<Game>) -> String {
    let board = game.as_ref().filter(|game| game.turn() == Stone::Black);
    let fouls = board.into_iter().flat_map(|game| game.board().fouls());
    let digits = |point: Point| format!("{:02}{:02}", point.column(), point.row());
    let points: String = fouls.map(|(point, _)| digits(point)).collect();
    format!("FORBID {points}.")
}
