//! Everything that can happen to the state.

mod activities;
mod learn;

pub use activities::{AnalyseAction, Daily, PuzzleChoice, ReviewAction, SetUpAction, SolveAction};
pub use learn::LearnAction;

use super::{
    Choice, Command, Mode, NoticeArea, Route, Saved, SavedError, SavedGame, Sheet, Start, Step,
    Stop, Switch, Tab, Terms,
};
use crate::{
    coach::{Puzzle, lesson::Lesson},
    engine::Strength,
    job::{Answer, Ticket},
    records::Source,
    rules::{Move, Point, Rule, Stone},
};

#[derive(Clone, Debug)]
pub enum Action {
    // On the board, in whatever activity has it.
    /// A person plays a point.
    Place(Point),
    /// A person taps a point: `Place`, once confirmed if "Confirm moves" is on.
    Choose(Point),
    Undo,
    Redo,
    Hint,
    /// Through the line on the board, or else the game.
    Step(Step),
    /// Shows the position after so many moves.
    View(usize),
    /// The line on the board gains its next stone by itself.
    AdvanceLine,
    MoveCursor(Point),
    /// A command given on the board, where the focus follows the cursor and names it.
    Press(Command),
    /// A command given in the field.
    Type(Command),

    // In one activity only.
    /// A person's choice in Swap2.
    Decide(Choice),
    Analyse(AnalyseAction),
    /// Shows the position in the game's tree that these moves lead to.
    ViewLine(Vec<Move>),
    Review(ReviewAction),
    SetUp(SetUpAction),
    Solve(SolveAction),

    // To another activity.
    Go(Tab),
    Learn(LearnAction),
    /// Back by one stop of the trail, or from a tab to the game.
    Leave,
    Open(Sheet),
    CloseSheet,
    /// To "How to play", which is below the game.
    Help,
    /// The browser's Back or Forward.
    Visit(Vec<Stop>),
    /// To where the player was, on the page in another language.
    Retrace(Route),

    // To another game.
    NewGame,
    SetMode(Mode),
    /// A new game from the game sheet.
    Begin(Terms),
    PlayAs(Stone),
    /// `SetStrength`, and a new game.
    PlayAt(Strength),
    /// Replays a loaded game under the rule, or else begins a new one.
    SetRule(Rule),
    SetStart(Start),
    PlayFromHere,
    PlayComputerFromHere,
    RestorePrevious,
    Recent(RecentAction),
    /// A link's fragment, without its `#`.
    OpenLink(String),
    Import(Source, NoticeArea),
    /// Takes one of the rules that the notice of an import offers.
    CorrectRule(Rule),

    // Settings, and what is remembered.
    Set(Switch, bool),
    SetStrength(Strength),
    SetRemember(bool),
    /// What the browser's storage held.
    Recall(Result<Saved, SavedError>),
    /// What the page in another language had, with Remember off.
    TakeOver(Saved),
    /// The settings, progress and recent games that all tabs now share.
    Adopt(Saved),

    // Answers. One whose ticket is no longer open is dropped.
    /// The computer's reply. It is an `Answer`, named for itself as one of the reducer's four basic actions.
    AiMove(Ticket, Point),
    Answer(Ticket, Answer),
    WorkerFailed(Ticket),

    // From the browser.
    /// None if they could not be had.
    LessonsLoaded(Vec<Lesson>),
    /// The same, with today's number.
    PuzzlesLoaded(Vec<Puzzle>, u32),
    SetDay(u32),
    /// Whether the page is out of sight.
    SetHidden(bool),
    /// Tells a screen reader something.
    Say(String),
    /// Tells everyone something.
    Notify(NoticeArea, String),
}

#[derive(Clone, Debug)]
pub enum RecentAction {
    Open(SavedGame),
    Review(SavedGame),
    Delete(SavedGame),
    PutBack,
}

impl Action {
    /// Whether it shows that the player has moved on from whatever notice is up.
    pub(super) const fn dismisses_notice(&self) -> bool {
        !matches!(
            self,
            Self::AiMove(..)
                | Self::Answer(..)
                | Self::WorkerFailed(_)
                | Self::AdvanceLine
                | Self::Adopt(_)
                | Self::CorrectRule(_)
                | Self::MoveCursor(_)
                | Self::LessonsLoaded(_)
                | Self::PuzzlesLoaded(..)
                | Self::SetDay(_)
                | Self::SetHidden(_)
                | Self::Say(_)
        )
    }
}

impl From<AnalyseAction> for Action {
    fn from(action: AnalyseAction) -> Self {
        Self::Analyse(action)
    }
}

impl From<ReviewAction> for Action {
    fn from(action: ReviewAction) -> Self {
        Self::Review(action)
    }
}

impl From<SetUpAction> for Action {
    fn from(action: SetUpAction) -> Self {
        Self::SetUp(action)
    }
}

impl From<SolveAction> for Action {
    fn from(action: SolveAction) -> Self {
        Self::Solve(action)
    }
}

impl From<LearnAction> for Action {
    fn from(action: LearnAction) -> Self {
        Self::Learn(action)
    }
}

impl From<RecentAction> for Action {
    fn from(action: RecentAction) -> Self {
        Self::Recent(action)
    }
}
