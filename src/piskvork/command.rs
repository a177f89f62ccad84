//! The manager's lines, read and understood.

use std::io::{self, BufRead, Read};

use crate::rules::{Game, Point, SIZE};

/// Room for any real command, a long `INFO folder` included.
const LONGEST_LINE: usize = 8192;

/// What went wrong, in words for an `ERROR` reply.
pub type Fault = String;

pub enum Command {
    About,
    Start,
    Begin,
    Turn(Point),
    Play(Point),
    Takeback(Point),
    Board,
    Info { key: String, value: String },
    End,
    Unknown,
}

impl Command {
    pub fn parse(line: &str) -> Result<Self, Fault> {
        let (name, rest) = first_word(line);
        Ok(match name {
            "about" => Self::About,
            "start" => start(&[rest])?,
            "rectstart" => start(&fields::<2>(rest, "width,height")?)?,
            "restart" => Self::Start,
            "begin" => Self::Begin,
            "turn" => Self::Turn(point(fields(rest, "x,y")?)?),
            "play" => Self::Play(point(fields(rest, "x,y")?)?),
            "takeback" => Self::Takeback(point(fields(rest, "x,y")?)?),
            "board" => Self::Board,
            "info" => {
                let (key, value) = first_word(rest);
                Self::Info {
                    key: key.into(),
                    value: value.into(),
                }
            }
            "end" => Self::End,
            _ => Self::Unknown,
        })
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim())
}

fn fields<'a, const N: usize>(text: &'a str, form: &str) -> Result<[&'a str; N], Fault> {
    let fields: Vec<&str> = text.split(',').map(str::trim).collect();
    fields
        .try_into()
        .map_err(|_| format!("expected {form} but got {text:?}"))
}

fn start(sides: &[&str]) -> Result<Command, Fault> {
    match sides.iter().find(|side| side.parse() != Ok(SIZE)) {
        Some(side) => Err(format!(
            "unsupported board size {side:?}: only 15 is played"
        )),
        None => Ok(Command::Start),
    }
}

fn point([x, y]: [&str; 2]) -> Result<Point, Fault> {
    let point = || Point::new(x.parse().ok()?, y.parse().ok()?);
    point().ok_or_else(|| {
        format!(
            "{:?} is not on the board: x and y run from 0 to 14",
            format!("{x},{y}")
        )
    })
}

pub fn coordinates(point: Point) -> String {
    format!("{},{}", point.column(), point.row())
}

/// The stones listed between `BOARD` and `DONE`.
#[derive(Default)]
pub struct BoardListing {
    own: Vec<Point>,
    theirs: Vec<Point>,
}

impl BoardListing {
    pub fn add(&mut self, line: &str) -> Result<(), Fault> {
        let [x, y, owner] = fields(line, "x,y,owner or DONE")?;
        let point = point([x, y])?;
        if self.own.contains(&point) || self.theirs.contains(&point) {
            return Err(format!("{} is listed twice", coordinates(point)));
        }
        match owner {
            "1" => self.own.push(point),
            "2" => self.theirs.push(point),
            _ => return Err(format!("a stone's owner is 1 or 2, not {owner:?}")),
        }
        Ok(())
    }

    /// A game that leads to these stones with the engine to move.
    pub fn into_game(self) -> Result<Game, Fault> {
        let (own, theirs) = (self.own.len(), self.theirs.len());
        let sides = match theirs.checked_sub(own) {
            Some(0) => [self.own, self.theirs],
            Some(1) => [self.theirs, self.own],
            _ => {
                return Err(format!(
                    "it is not my turn with {own} of my stones and {theirs} of yours"
                ));
            }
        };
        let (mut game, mut sides) = (Game::default(), sides.map(Vec::into_iter));
        while let Some(point) = sides[game.turn() as usize].next() {
            game.play(point).map_err(|illegal| illegal.to_string())?;
        }
        Ok(game)
    }
}

/// The lines that are not blank, trimmed and in lower case.
pub struct LineReader<R> {
    input: R,
    /// An overlong line is refused at once, and its tail skipped afterwards.
    in_long_line: bool,
}

impl<R: BufRead> LineReader<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            in_long_line: false,
        }
    }

    /// `None` at the end of the input.
    pub fn read(&mut self) -> io::Result<Option<Result<String, Fault>>> {
        if std::mem::take(&mut self.in_long_line) {
            self.input.skip_until(b'\n')?;
        }
        loop {
            let mut bytes = Vec::new();
            let mut limited = self.input.by_ref().take(LONGEST_LINE as u64 + 1);
            if limited.read_until(b'\n', &mut bytes)? == 0 {
                return Ok(None);
            }
            if bytes.len() > LONGEST_LINE && !bytes.ends_with(b"\n") {
                self.in_long_line = true;
                return Ok(Some(Err(format!(
                    "a line is longer than {LONGEST_LINE} bytes"
                ))));
            }
            let text = String::from_utf8_lossy(&bytes).to_ascii_lowercase();
            let line = text.trim_start_matches('\u{feff}').trim();
            if !line.is_empty() {
                return Ok(Some(Ok(line.into())));
            }
        }
    }
}
