//! What a player can ask from the board by a key, or from the field by a word.

pub(super) mod keys;
mod typed;

use super::{AnalyseAction, SetUpAction};
use crate::rules::{Choice, Point, Stone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Play(Point),
    RepeatLastMove,
    JumpToLastMove,
    JumpToNext(Stone),
    ListStones(Stone),
    /// Through the given point, or else the cursor.
    ReadLines(Option<Point>),
    Threats,
    Hint,
    Undo,
    Redo,
    Back,
    Forward,
    Help,
    Analyse(AnalyseAction),
    SetUp(SetUpAction),
    Decide(Choice),
}
