//! Everything that can happen to the state.

mod activities;
mod learn;

use std::rc::Rc;

pub use activities::{AnalyseAction, Daily, PuzzleChoice, ReviewAction, SetUpAction, SolveAction};
pub use learn::LearnAction;

use super::{
    Changes, Command, Contents, Edit, Filter, Found, Mode, NoticeArea, Pen, Profile, SavedGame,
    Sheet, Start, Step, Stop, Switch, Tab, Terms,
};
use crate::{
    coach::{Puzzle, lesson::Lesson},
    engine::Strength,
    job::{Answer, Ticket},
    print::Style,
    records::Source,
    rules::{Choice, Move, NamedOpening, Point, Rule, Stone},
};

#[derive(Clone, Debug)]
pub enum Action {
    // On the board, in whatever activity has it.
    /// A person plays a point.
    Place(Point),
    /// A person taps a point: `Place`, once confirmed if "Confirm moves" is on.
    Choose(Point),
    /// A tap on a cell too small to be sure of, so that it is confirmed whatever the settings.
    Aim(Point),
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
    /// A person's choice in an opening.
    Decide(Choice),
    Analyse(AnalyseAction),
    /// Shows the position in the game's tree that these moves lead to.
    ViewLine(Vec<Move>),
    Edit(Rc<Edit>),
    TakePen(Pen),
    Review(ReviewAction),
    SetUp(SetUpAction),
    Solve(SolveAction),

    // "Your mistakes".
    /// That side of the game on the board was the player's.
    ClaimSide(Stone),
    /// One by its id, or with `false` puts it back.
    Dismiss(u32, bool),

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
    /// That rule, with X and O.
    PlayCaro,
    SetStart(Start),
    /// Against the computer, with this side.
    PlayOpening(NamedOpening, Stone),
    PlayFromHere,
    PlayComputerFromHere,
    RestorePrevious,
    List(ListAction),
    /// A link's fragment, without its `#`.
    OpenLink(String),
    /// The link with this fragment has gone to the friend.
    Sent(String),
    /// A record or a backup.
    Import(Rc<Source>, NoticeArea),
    /// The same with the file's name, for a collection to go by.
    ImportFile(String, Rc<Source>, NoticeArea),
    /// Takes one of the rules that the notice of an import offers.
    CorrectRule(Rule),

    // Diagrams and print.
    SetStyle(Style),
    /// Puts the position on the worksheet, or takes it off.
    ToggleProblem,
    ClearWorksheet,

    // Settings, and what is kept.
    Set(Switch, bool),
    SetStrength(Strength),
    SetName(String),
    /// "Keep my games".
    Keep(bool),
    Erase,
    UndoErase,
    /// What the page found as it opened.
    Recall(Rc<Found>),
    /// The settings and progress that all tabs now share.
    Adopt(Rc<Profile>),
    /// Each with whether it succeeded.
    ProfileWritten(bool),
    Written(Rc<Changes>, bool),
    /// `None` if the games could not be read.
    Read(Option<Rc<Contents>>),

    // Answers. One whose ticket is no longer open is dropped.
    /// The computer's reply. It is an `Answer`, named for itself as one of the reducer's four basic actions.
    AiMove(Ticket, Point),
    Answer(Ticket, Rc<Answer>),
    WorkerFailed(Ticket),

    // From the browser.
    /// These two have none if they could not be had.
    LessonsLoaded(Rc<[Lesson]>),
    PuzzlesLoaded(Rc<[Puzzle]>),
    /// The page is in another site's frame.
    Embed,
    /// Midnight has passed, and the player has done nothing since.
    NewDay,
    /// Whether the page is out of sight.
    SetHidden(bool),
    /// Tells a screen reader something.
    Say(String),
    /// Tells everyone something.
    Notify(NoticeArea, String),
}

/// In My games.
#[derive(Clone, Debug)]
pub enum ListAction {
    Filter(Filter),
    Open(SavedGame),
    Review(SavedGame),
    StartRenaming(SavedGame),
    Rename(SavedGame, String),
    Delete(Rc<[SavedGame]>),
    /// The deletion that began with this game.
    PutBack(SavedGame),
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
                | Self::ProfileWritten(_)
                | Self::Written(..)
                | Self::Read(_)
                | Self::CorrectRule(_)
                | Self::MoveCursor(_)
                | Self::LessonsLoaded(_)
                | Self::PuzzlesLoaded(_)
                | Self::NewDay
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

impl From<ListAction> for Action {
    fn from(action: ListAction) -> Self {
        Self::List(action)
    }
}
