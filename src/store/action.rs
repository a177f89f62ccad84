use super::{Mode, Ticket};
use crate::rules::Point;

#[derive(Clone, Debug)]
pub enum Action {
    /// A person chose a point.
    Place(Point),
    Undo,
    SetMode(Mode),
    /// The computer's reply. Dropped unless the ticket is still current.
    AiMove(Ticket, Point),
    NewGame,
    RestorePrevious,
    MoveCursor(Point),
    /// Tells a screen reader something.
    Say(String),
}
