use super::{
    AnalyseAction, Choice, Command, LearnAction, Mode, NoticeArea, Place, RecentAction,
    ReviewAction, Saved, SavedError, SetUpAction, SolveAction, Start, StudyAction, Switch, Ticket,
};
use crate::{
    engine::Strength,
    job::Advice,
    records::Source,
    rules::{Game, Point, Rule, Stone},
};

#[derive(Clone, Debug)]
pub enum Action {
    /// A person plays a point.
    Place(Point),
    /// A person taps a point: `Place`, once confirmed if "Confirm moves" is on.
    Choose(Point),
    Undo,
    Redo,
    SetMode(Mode),
    /// The computer's reply. Dropped unless the ticket is still current.
    AiMove(Ticket, Point),
    /// The worker will not answer this ticket.
    WorkerFailed(Ticket),
    NewGame,
    RestorePrevious,
    PlayAs(Stone),
    Set(Switch, bool),

    /// Shows the position after so many moves.
    View(usize),
    PlayFromHere,
    PlayComputerFromHere,

    Hint,
    /// The coach's answer. Dropped unless the ticket is still current.
    Advise(Ticket, Advice),

    /// What the browser's storage held.
    Recall(Result<Saved, SavedError>),
    SetRemember(bool),

    MoveCursor(Point),
    /// A command given on the board, where the focus follows the cursor and names it.
    Press(Command),
    /// A command given in the field.
    Type(Command),
    /// Tells a screen reader something.
    Say(String),
    /// Tells everyone something.
    Notify(NoticeArea, String),

    Go(Place),
    /// From Try again or a set-up to the analysis, and from anything else to the game.
    Leave,
    /// Through the line on the board, or else the game.
    Step(Step),
    /// The line on the board gains its next stone by itself.
    AdvanceLine,
    Review(ReviewAction),
    Solve(SolveAction),
    Recent(RecentAction),
    OpenLink(Game),
    /// A record, or a link that is not exactly as we write them.
    Import(Source, NoticeArea),
    /// The settings, progress and recent games that all tabs now share.
    Adopt(Saved),
    Analyse(AnalyseAction),
    /// Shows the position in the game's tree that these moves lead to.
    ViewLine(Vec<Point>),
    SetUp(SetUpAction),
    /// Whether the page is out of sight.
    SetHidden(bool),
    /// Replays a loaded game under the rule, or else begins a new one.
    SetRule(Rule),
    SetStart(Start),
    /// A person's choice in Swap2.
    Decide(Choice),
    SetStrength(Strength),
    /// `SetStrength`, and a new game.
    PlayAt(Strength),
    Learn(LearnAction),
    Study(StudyAction),
    /// What the page in another language had, with Remember off.
    TakeOver(Saved),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    First,
    Previous,
    Next,
    Last,
}

impl Step {
    /// Where it leads from `at`, between `first` and `last`.
    pub(super) fn from(self, at: usize, first: usize, last: usize) -> usize {
        match self {
            Self::First => first,
            Self::Previous => at.saturating_sub(1).max(first),
            Self::Next => (at + 1).min(last),
            Self::Last => last,
        }
    }
}

impl Action {
    /// Whether it shows that the player has moved on from whatever notice is up.
    pub(super) fn dismisses_notice(&self) -> bool {
        !matches!(
            self,
            Self::AiMove(..)
                | Self::Advise(..)
                | Self::WorkerFailed(_)
                | Self::AdvanceLine
                | Self::Adopt(_)
                | Self::MoveCursor(_)
                | Self::SetHidden(_)
                | Self::Solve(SolveAction::SetDay(_))
                | Self::Say(_)
        )
    }
}

impl From<AnalyseAction> for Action {
    fn from(action: AnalyseAction) -> Self {
        Self::Analyse(action)
    }
}

impl From<SetUpAction> for Action {
    fn from(action: SetUpAction) -> Self {
        Self::SetUp(action)
    }
}

impl From<ReviewAction> for Action {
    fn from(action: ReviewAction) -> Self {
        Self::Review(action)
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

impl From<StudyAction> for Action {
    fn from(action: StudyAction) -> Self {
        Self::Study(action)
    }
}

impl From<RecentAction> for Action {
    fn from(action: RecentAction) -> Self {
        Self::Recent(action)
    }
}
