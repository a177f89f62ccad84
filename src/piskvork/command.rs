//! The manager's commands.

use super::soosyrv::Request;
use crate::rules::{Point, Size};

/// What went wrong, in words for an `ERROR` reply.
pub type Fault = String;

/// They give `INFO rule 2` different meanings.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manager {
    Gomocup,
    YixinBoard,
}

pub enum Command {
    About,
    /// With the manager, if its form shows who sends it.
    Start(Size, Option<Manager>),
    Begin,
    Turn(Point),
    Play(Point),
    Takeback(Point),
    Board,
    SetBoard,
    Swap2,
    /// Yixin-Board's Swap2: open, or choose after the stones that it has set.
    Swap2Open,
    Swap2Step,
    /// A fault in it is told once its list has been read.
    Soosyrv(Result<Request, Fault>),
    /// There is no database to answer from.
    Query,
    /// A move for the position that is set. Only the best is given, however many are asked for.
    Best,
    /// No point is ever blocked.
    Unblock,
    /// Either Yixin-Board sends it first.
    ShowInfo,
    ShowFouls,
    Forget,
    Info {
        key: String,
        value: String,
    },
    Stop,
    End,
    Unknown(String),
}

impl Command {
    /// On a board of `size`.
    pub fn parse(line: &str, size: Size) -> Result<Self, Fault> {
        let (name, rest) = first_word(line);
        let step = name.strip_prefix("yxsoosorvstep");
        if let Some(request) = step.and_then(|step| Request::parse(step, rest)) {
            return Ok(Self::Soosyrv(request));
        }
        Ok(match name {
            "about" => Self::About,
            "start" => match first_word(rest) {
                (side, "") => start([side; 2], None)?,
                (width, height) => start([width, height], Some(Manager::YixinBoard))?,
            },
            "rectstart" => start(fields(rest, "width,height")?, None)?,
            "restart" => Self::Start(size, None),
            "begin" => Self::Begin,
            "turn" => Self::Turn(point(fields(rest, "x,y")?, size)?),
            "play" => Self::Play(point(fields(rest, "x,y")?, size)?),
            "takeback" => Self::Takeback(point(fields(rest, "x,y")?, size)?),
            "board" => Self::Board,
            "swap2board" => Self::Swap2,
            "yxboard" => Self::SetBoard,
            "yxswap2step1" => Self::Swap2Open,
            "yxswap2step2" | "yxswap2step3" => Self::Swap2Step,
            _ if name.starts_with("yxquerydatabase") => Self::Query,
            "yxnbest" => Self::Best,
            "yxblockreset" | "yxblockpathreset" => Self::Unblock,
            "yxshowinfo" => Self::ShowInfo,
            "yxshowforbid" => Self::ShowFouls,
            "yxhashclear" => Self::Forget,
            "yxstop" => Self::Stop,
            "info" => {
                let (key, value) = first_word(rest);
                Self::Info {
                    key: key.into(),
                    value: value.into(),
                }
            }
            "end" => Self::End,
            _ => Self::Unknown(line.into()),
        })
    }

    /// Whether lines follow it, up to a `DONE`.
    pub fn has_list(&self) -> bool {
        match self {
            Self::Soosyrv(request) => *request != Ok(Request::FirstThree),
            other => matches!(
                other,
                Self::Board | Self::SetBoard | Self::Swap2 | Self::Query
            ),
        }
    }
}

/// Whether `line` could be in a list of points, or be its end.
pub fn is_of_a_list(line: &str) -> bool {
    line == "done" || line.starts_with(|c: char| c.is_ascii_digit())
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim())
}

pub fn fields<'a, const N: usize>(text: &'a str, form: &str) -> Result<[&'a str; N], Fault> {
    let fields: Vec<&str> = text.split(',').map(str::trim).collect();
    fields
        .try_into()
        .map_err(|_| format!("expected {form} but got {text:?}"))
}

fn start(sides: [&str; 2], manager: Option<Manager>) -> Result<Command, Fault> {
    let [width, height] = sides.map(|side| {
        Size::named(side).ok_or(format!(
            "unsupported board size {side:?}: 9 to 20 are played"
        ))
    });
    match (width?, height?) {
        (width, height) if width == height => Ok(Command::Start(width, manager)),
        (width, height) => Err(format!(
            "unsupported board {width}x{height}: only squares are played"
        )),
    }
}

/// The protocol counts `y` from the top. No point's name is ever sent and a mirror changes no rule, so
/// the engine plays in the mirror image, and a seed's game is the same in every release.
pub fn point([x, y]: [&str; 2], size: Size) -> Result<Point, Fault> {
    let point = || size.point(x.parse().ok()?, y.parse().ok()?);
    point().ok_or_else(|| {
        format!(
            "{:?} is not on the board: x and y run from 0 to {}",
            format!("{x},{y}"),
            size.lines() - 1
        )
    })
}

pub fn coordinates(point: Point) -> String {
    format!("{},{}", point.column(), point.row())
}
