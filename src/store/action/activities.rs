//! The actions that belong to one activity.

use serde::{Deserialize, Serialize};

use crate::{
    engine::Strength,
    rules::{Point, Stone},
    store::PuzzleKind,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnalyseAction {
    /// Shows and says the best moves.
    BestMoves,
    /// Turns between the best moves and what the opponent would play if left alone.
    Threat,
    Deeper,
    /// Adds the line of one of the best moves, and shows its first move.
    Follow(Point),
    /// To the next or the previous of the moves that were tried in place of this one.
    Alternative {
        forwards: bool,
    },
    MainLine,
    MakeMain,
    Delete,
    /// Moves the side line among its neighbours.
    Reorder {
        is_upwards: bool,
    },
    Annotate,
    SetUp,
    /// Goes to the start first, so that the moves are kept.
    EditSetUp,
    /// Asks the coach about a move on this point, or else about the side line's move or the next one placed.
    WhyNot(Option<Point>),
}

/// The numbers are those of the findings' moves.
#[derive(Clone, Copy, Debug)]
pub enum ReviewAction {
    /// Goes to Analyse, and to the review's headline.
    Open,
    Select(usize),
    /// The finding after the move shown, or the one before.
    Neighbour {
        forwards: bool,
    },
    /// Plays out the line of the finding or the answer on the board, or goes back to that.
    ShowLine,
    /// Plays out one of the two lines that it compares.
    Compare(usize),
    TryAgain(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetUpAction {
    Tool(Option<Stone>),
    Put(Point, Option<Stone>),
    ChangeSide,
    Clear,
    /// The position becomes the game, and is analysed.
    Done,
}

#[derive(Clone, Copy, Debug)]
pub enum SolveAction {
    Retry,
    ShowSolution,
    ChoosePuzzle(PuzzleChoice),
    /// Ends a series of puzzles.
    Finish,
    /// A part of the lesson, from 0.
    Part(usize),
}

#[derive(Clone, Copy, Debug)]
pub enum PuzzleChoice {
    /// One that suits the player.
    Onwards,
    /// The one that was on the board before.
    Back,
    Daily(Daily),
    Kind(PuzzleKind),
    Difficulty(Strength),
}

/// The two puzzles of the day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Daily {
    Easy,
    Hard,
}
