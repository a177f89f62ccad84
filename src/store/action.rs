use super::{Command, LessonAction, Mode, Saved, SavedError, Spot, Switch, Ticket};
use crate::{
    engine::Level,
    job::Advice,
    records::Imported,
    rules::{Point, Stone},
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
    SetLevel(Level),
    Set(Switch, bool),

    /// Shows the position after so many moves.
    View(usize),
    PlayFromHere,
    PlayComputerFromHere,
    Load(Imported, Spot),

    Hint,
    /// The coach's answer. Dropped unless the ticket is still current.
    Advise(Ticket, Advice),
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
    Notify(Spot, String),
}

impl From<LessonAction> for Action {
    fn from(action: LessonAction) -> Self {
        Self::Lesson(action)
    }
}
