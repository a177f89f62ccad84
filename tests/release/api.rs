//! The released library's public items, each with its exact type. To compile is to pass.
//!
//! cargo-semver-checks sees what is removed, but not a changed type. This file must also compile
//! against the release itself, so mend the library and never the file.
#![allow(clippy::type_complexity)]

use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    ops::Index,
    rc::Rc,
    str::FromStr,
    time::Duration,
};

use gomoku::{
    coach::{
        self, Challenge, Coach, Grade, Hint, Judgement, Puzzle, PuzzleError, Review, Ruling,
        Standing, TurningPoint,
    },
    engine::{self, Analysis, Attack, Engine, Level, Solver, Verdict},
    job::{Advice, Answer, Job},
    records::{self, Format, ImportError, Imported},
    rules::{
        self, Board, Direction, Game, IllegalMove, LineReading, Outcome, Point, PointError, Stone,
        Threat, ThreatKind,
    },
    store::{
        self, Action, Announcement, Cell, Command, Exercise, Lesson, LessonAction, Line, Memory,
        Mode, PuzzleChoice, Puzzles, Saved, SavedError, Session, Settings, Shortcut, Spot, State,
        Switch, Ticket,
    },
};
use serde::{Serialize, de::DeserializeOwned};

fn any<T>() -> T {
    unreachable!("nothing here is run")
}

/// Functions and constants.
macro_rules! items {
    ($($item:path: $type:ty;)*) => { $(const _: $type = $item;)* };
}

/// Structs that a caller may write as a literal.
macro_rules! structs {
    ($($name:path { $($field:ident: $type:ty),* })*) => {
        $(const _: fn() -> $name = || {
            type Struct = $name;
            Struct { $($field: any::<$type>()),* }
        };)*
    };
}

/// Enums that have at least these variants.
macro_rules! growing_enums {
    ($($name:path {
        $($variant:ident $(($($part:ty),*))? $({ $($field:ident: $type:ty),* })?),*
    })*) => {
        $(const _: fn() = || {
            type Enum = $name;
            $(let _: Enum = Enum::$variant $(($(any::<$part>()),*))? $({ $($field: any::<$type>()),* })?;)*
        };)*
    };
}

/// Enums that have these variants and no others.
macro_rules! closed_enums {
    ($($name:path { $($variant:ident $(($($part:tt)*))? $({ $($field:tt)* })?),* })*) => {
        growing_enums! { $($name { $($variant $(($($part)*))? $({ $($field)* })?),* })* }
        $(const _: fn($name) = |value| {
            type Enum = $name;
            match value { $(Enum::$variant { .. } => {})* }
        };)*
    };
}

/// The types in each list have the traits after it.
macro_rules! traits {
    ($([$($type:ty),*]: $($bound:path),*;)*) => {
        $(const _: fn() = || {
            fn has<T>() where $(T: $bound),* {}
            $(has::<$type>();)*
        };)*
    };
}

// rules

items! {
    rules::SIZE: usize;
    Board::set: fn(&mut Board, Point, Option<Stone>);
    Board::makes_five: fn(&Board, Point, Stone) -> bool;
    Board::read_line: fn(&Board, Point, Direction) -> LineReading;
    Board::threats: fn(&Board) -> Vec<Threat>;
    Direction::ALL: [Direction; 4];
    Direction::offset: fn(Direction) -> (isize, isize);
    Game::play: fn(&mut Game, Point) -> Result<(), IllegalMove>;
    Game::undo: fn(&mut Game) -> Option<Point>;
    Game::after: fn(&Game, usize) -> Game;
    Game::moves: fn(&Game) -> &[Point];
    Game::last_move: fn(&Game) -> Option<Point>;
    Game::board: fn(&Game) -> &Board;
    Game::turn: fn(&Game) -> Stone;
    Game::outcome: fn(&Game) -> Option<&Outcome>;
    Game::is_over: fn(&Game) -> bool;
    Game::winner: fn(&Game) -> Option<Stone>;
    Game::winning_line: fn(&Game) -> &[Point];
    Point::COUNT: usize;
    Point::FIRST: Point;
    Point::CENTRE: Point;
    Point::LAST: Point;
    Point::new: fn(usize, usize) -> Option<Point>;
    Point::index: fn(Point) -> usize;
    Point::column: fn(Point) -> usize;
    Point::row: fn(Point) -> usize;
    Point::column_letter: fn(Point) -> char;
    Point::step: fn(Point, Direction, isize) -> Option<Point>;
    Stone::BOTH: [Stone; 2];
    Stone::to_move_after: fn(usize) -> Stone;
    Stone::opponent: fn(Stone) -> Stone;
    Stone::colour: fn(Stone) -> &'static str;
}

// No pointer's type can name an `impl Trait`.
const _: fn(&Board) = |board| {
    fn from_moves(moves: impl IntoIterator<Item = Point>) -> Result<Game, IllegalMove> {
        Game::from_moves(moves)
    }
    fn points(_: impl Iterator<Item = Point>) {}
    fn points_both_ways(_: impl DoubleEndedIterator<Item = Point> + Clone + 'static) {}
    let _ = from_moves([]);
    points(Board::stones(board, any::<Stone>()));
    points(Board::empty_points(board));
    points(Point::line(any::<Point>(), any::<Direction>()));
    points_both_ways(Point::all());
};

structs! {
    Threat { side: Stone, kind: ThreatKind, direction: Direction, stones: Vec<Point>, points: Vec<Point> }
}

closed_enums! {
    Direction { Row, Column, Falling, Rising }
    IllegalMove { Taken(Point), GameOver }
    Outcome { Win { winner: Stone, line: Vec<Point> }, Draw }
    PointError { Form, Column, Row }
    Stone { Black, White }
    ThreatKind { OpenFour, Four, OpenThree }
}

traits! {
    [Board, Game, LineReading, Outcome, Threat]: Clone, Debug, Eq;
    [Direction, IllegalMove, Point, PointError, Stone, ThreatKind]: Copy, Debug, Eq;
    [Board, Game]: Default;
    [Direction, Point, Stone]: Hash;
    [Point, ThreatKind]: Ord;
    [LineReading, Outcome, Point, Stone, Threat, ThreatKind]: Display;
    [IllegalMove, PointError]: Error;
    [Direction, Game, Point, Stone]: Serialize, DeserializeOwned;
    [Board]: Index<Point, Output = Option<Stone>>;
    [Game]: TryFrom<Vec<Point>, Error = IllegalMove>;
    [Vec<Point>]: From<Game>;
    [Point]: FromStr<Err = PointError>, TryFrom<u8, Error = PointError>;
}

// records

items! {
    records::MAX_BYTES: usize;
    records::import: fn(&[u8]) -> Result<Imported, ImportError>;
    records::from_fragment: fn(&str) -> Option<Result<Game, ImportError>>;
    Format::ALL: [Format; 3];
    Format::extension: fn(Format) -> &'static str;
    Format::export: fn(Format, &Game) -> String;
}

structs! {
    Imported { game: Game, note: Option<String> }
}

closed_enums! {
    Format { Text, Sgf, Psq }
}

traits! {
    [Imported, ImportError]: Clone, Debug, Eq;
    [Format]: Copy, Debug, Eq;
    [ImportError]: Error;
}

// engine

items! {
    engine::bench: fn() -> u64;
    engine::light_move: fn(&Game, Level, u64) -> Option<Point>;
    Engine::new: fn() -> Engine;
    Engine::choose: fn(&mut Engine, &Game, Level, u64, &dyn Fn() -> Duration) -> Option<Point>;
    Engine::analyse: fn(&mut Engine, &Game, u64) -> Option<Analysis>;
    Level::ALL: [Level; 5];
    Level::number: fn(Level) -> u8;
    Level::from_number: fn(u8) -> Option<Level>;
    Level::is_light: fn(Level) -> bool;
    Solver::new: fn() -> Solver;
    Solver::win: fn(&mut Solver, &Game, engine::Goal) -> Verdict;
    Solver::loss: fn(&mut Solver, &Game, engine::Goal) -> Verdict;
    Solver::threat: fn(&mut Solver, &Game, engine::Goal) -> Verdict;
    Solver::nodes: fn(&Solver) -> u64;
}

structs! {
    Analysis { best: Point, chance: f32 }
    engine::Goal { attack: Attack, depth: u8, nodes: u64 }
}

closed_enums! {
    Attack { Fours, Threats }
    Level { Beginner, Casual, Club, Expert, Master }
    Verdict { Win(Vec<Point>), NoWin, OutOfBudget }
}

traits! {
    [Verdict]: Clone, Debug, Eq;
    [Attack, engine::Goal, Level]: Copy, Debug, Eq;
    [Analysis]: Copy, Debug, PartialEq;
    [Engine, Level, Solver]: Default;
    [Level]: Display, Ord;
    [Analysis, Attack, Level, Verdict]: Serialize, DeserializeOwned;
}

// coach

items! {
    coach::parse_puzzles: fn(&str) -> Result<Vec<Puzzle>, PuzzleError>;
    coach::puzzle_of_the_day: fn(&[Puzzle], u32) -> Option<&Puzzle>;
    Coach::new: fn() -> Coach;
    Coach::hint: fn(&mut Coach, &Game) -> Option<Hint>;
    Coach::judge: fn(&mut Coach, &Game, coach::Goal, Point) -> Judgement;
    Coach::review: fn(&mut Coach, &Game, &mut dyn FnMut(usize, usize)) -> Review;
    Grade::ALL: [Grade; 7];
}

structs! {
    Challenge { position: Game, goal: coach::Goal, task: String, solution: Vec<Point> }
    Hint { idea: String, point: Point }
    Judgement { ruling: Ruling, sentence: String }
    Puzzle { id: u32, grade: Grade, challenge: Challenge }
    Review { standings: Vec<Standing>, summary: String, turning_points: Vec<TurningPoint> }
    Standing { black: u8, proven: bool }
    TurningPoint {
        number: usize, side: Stone, sentence: String, line_after: usize, line: Vec<Point>,
        challenge: Option<Challenge>
    }
}

closed_enums! {
    coach::Goal { Win { attack: Attack, within: u8 }, Hold { refuted: Vec<Point> } }
    Grade { WinInTwo, WinInThree, Fours, Threes, Defence, LongFours, LongThrees }
    Ruling {
        Solved, Continue { reply: Point, goal: coach::Goal }, Wrong { refutation: Vec<Point> },
        NotProven
    }
}

traits! {
    [Challenge, coach::Goal, Hint, Judgement, Puzzle, Review, Ruling, TurningPoint]:
        Clone, Debug, Eq, Serialize, DeserializeOwned;
    [Grade, PuzzleError, Standing]: Copy, Debug, Eq, Serialize, DeserializeOwned;
    [Coach]: Default;
    [Grade]: Display, Ord;
    [PuzzleError]: Error;
}

// job

growing_enums! {
    Advice { Hint(Hint), Progress(u8), Review(Review), Judgement(Judgement) }
    Answer { Move(Point), Advice(Advice) }
    Job { Move(Game, Level), Hint(Game), Review(Game), Judge(Game, coach::Goal, Point) }
}

traits! {
    [Advice, Answer, Job]: Clone, Debug, PartialEq, Serialize, DeserializeOwned;
}

// store

items! {
    Cell::of: fn(&Game, Point) -> Cell;
    Cell::label: fn(Cell) -> String;
    Command::for_key: fn(&str, bool) -> Option<Command>;
    Exercise::task: fn(&Exercise) -> &str;
    Exercise::verdict: fn(&Exercise) -> &str;
    Exercise::is_solved: fn(&Exercise) -> bool;
    Exercise::has_solution: fn(&Exercise) -> bool;
    Lesson::exercise: fn(&Lesson) -> Option<&Exercise>;
    Lesson::line: fn(&Lesson) -> Option<&Line>;
    Line::start: fn(&Line) -> usize;
    Line::is_playing: fn(&Line) -> bool;
    Line::words: fn(&Line) -> String;
    Puzzles::current: fn(&Puzzles) -> &Puzzle;
    Puzzles::title: fn(&Puzzles, &[u32]) -> String;
    Puzzles::progress: fn(&Puzzles, Grade, &[u32]) -> (usize, usize);
    Saved::merge: fn(&mut Saved, Option<&Saved>, Saved);
    Session::game: fn(&Session) -> &Game;
    Session::mode: fn(&Session) -> Mode;
    Session::player: fn(&Session) -> Stone;
    Session::computer_to_move: fn(&Session) -> bool;
    Session::can_undo: fn(&Session) -> bool;
    Session::can_redo: fn(&Session) -> bool;
    Session::can_review: fn(&Session) -> bool;
    Session::is_looking_back: fn(&Session) -> bool;
    Session::moves_shown: fn(&Session) -> usize;
    Settings::is_on: fn(Settings, Switch) -> bool;
    State::reduce: fn(State, Action) -> State;
    State::session: fn(&State) -> &Session;
    State::shown: fn(&State) -> Game;
    State::lesson: fn(&State) -> Option<&Lesson>;
    State::solved: fn(&State) -> &[u32];
    State::settings: fn(&State) -> Settings;
    State::memory: fn(&State) -> Memory;
    State::saved: fn(&State) -> Option<Saved>;
    State::cursor: fn(&State) -> Point;
    State::unconfirmed: fn(&State) -> Option<Point>;
    State::announcement: fn(&State) -> &Announcement;
    State::notice: fn(&State, Spot) -> Option<&str>;
    State::status: fn(&State) -> String;
    State::hint_text: fn(&State) -> Option<String>;
    State::hinted_point: fn(&State) -> Option<Point>;
    State::can_restore: fn(&State) -> bool;
    State::awaits_a_person: fn(&State) -> bool;
    State::job: fn(&State) -> Option<Job>;
    State::ticket: fn(&State) -> Ticket;
}

// These lists may grow, and `Settings` has private fields too.
const _: fn(Settings) -> (Switch, Shortcut, Level) = |settings| {
    fn element<T, const N: usize>(_: [T; N]) -> T {
        any()
    }
    (
        element(Switch::ALL),
        element(store::SHORTCUTS),
        settings.level,
    )
};

structs! {
    Announcement { text: String, serial: u32 }
    Cell { point: Point, stone: Option<Stone>, last: bool, winning: bool }
    Shortcut { key: &'static str, word: &'static str, meaning: &'static str, command: Command }
}

growing_enums! {
    Action {
        Place(Point), Choose(Point), Undo, Redo, SetMode(Mode), AiMove(Ticket, Point),
        WorkerFailed(Ticket), NewGame, RestorePrevious, PlayAs(Stone), SetLevel(Level),
        Set(Switch, bool), View(usize), PlayFromHere, PlayComputerFromHere, Load(Imported, Spot),
        Hint, Advise(Ticket, Advice), Lesson(LessonAction), Recall(Result<Saved, SavedError>),
        SetRemember(bool), MoveCursor(Point), Press(Command), Type(Command), Say(String),
        Notify(Spot, String)
    }
    Command {
        Play(Point), RepeatLastMove, JumpToLastMove, JumpToNext(Stone), ListStones(Stone),
        ReadLines(Option<Point>), Threats, Hint, Undo, Redo, Back, Forward, Help
    }
    Lesson {
        Reviewing(u8), Review(Rc<Review>, Option<(usize, Line)>), Retrying(Rc<Review>, Exercise),
        LoadingPuzzles, Puzzles(Puzzles)
    }
    LessonAction {
        Review, ShowLine(usize), TryAgain(usize), OpenPuzzles, PuzzlesLoaded(Vec<Puzzle>, u32),
        ChoosePuzzle(PuzzleChoice), Retry, ShowSolution, AdvanceLine, Back
    }
    Memory { Off, On, Unreadable }
    Mode { Computer, TwoPlayers }
    PuzzleChoice { Previous, Next, OfTheDay, Grade(Grade) }
    SavedError { Damaged, Newer }
    Spot { Game, Sharing, Settings }
    Switch { ConfirmMoves, MoveNumbers, ShowThreats, FitBoard }
}

traits! {
    [Action, Lesson, LessonAction, Puzzles, State]: Clone, Debug;
    [Announcement, Exercise, Line, Saved, Session]: Clone, Debug, Eq;
    [Cell, Command, Memory, Mode, SavedError, Settings, Spot, Switch, Ticket]: Copy, Debug, Eq;
    [PuzzleChoice]: Copy, Debug;
    [Announcement, Mode, Session, Settings, State, Ticket]: Default;
    [Saved, SavedError]: Display;
    [Action]: From<LessonAction>;
    [Command]: FromStr<Err = String>;
    [Saved]: FromStr<Err = SavedError>;
}

// The programs

#[cfg(feature = "app")]
const _: fn() = gomoku::hydrate;
#[cfg(feature = "lab")]
const _: fn() -> anyhow::Result<()> = gomoku::lab::main;
#[cfg(feature = "piskvork")]
const _: fn() -> std::process::ExitCode = gomoku::piskvork::main;
#[cfg(feature = "prerender")]
const _: fn() -> anyhow::Result<()> = gomoku::prerender::run;
