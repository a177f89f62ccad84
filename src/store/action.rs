use super::{
    Command, LessonAction, Mode, NoticeArea, ReviewAction, Saved, SavedError, SolveAction, Switch,
    Ticket,
};
use crate::{
    engine::Level,
    job::Advice,
    records::Imported,
    rules::{Point, Stone},
};

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "`Load` is released as it is")]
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
    SetLevel(Level),
    Set(Switch, bool),

    /// Shows the position after so many moves.
    View(usize),
    PlayFromHere,
    PlayComputerFromHere,
    Load(Imported, NoticeArea),

    Hint,
    /// The coach's answer. Dropped unless the ticket is still current.
    Advise(Ticket, Advice),
    /// The released form of `Review`, `Solve`, `AdvanceLine` and `Leave`.
    Lesson(LessonAction),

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

    Review(ReviewAction),
    Solve(SolveAction),
    /// The line on the board gains its next stone.
    AdvanceLine,
    /// From Try again to its review, and from anything else to the game.
    Leave,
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
