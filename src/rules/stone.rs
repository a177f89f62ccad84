use std::fmt;

use serde::{Deserialize, Serialize};

/// A stone's colour, and so the side that plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Stone {
    Black,
    White,
}

impl Stone {
    pub const BOTH: [Self; 2] = [Self::Black, Self::White];

    /// Who plays after `moves` stones are down.
    pub const fn to_move_after(moves: usize) -> Self {
        Self::BOTH[moves % 2]
    }

    pub const fn opponent(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }

    /// The colour as an adjective: "black". `Display` names the side: "Black".
    pub const fn colour(self) -> &'static str {
        match self {
            Self::Black => "black",
            Self::White => "white",
        }
    }
}

impl fmt::Display for Stone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Black => "Black",
            Self::White => "White",
        })
    }
}
