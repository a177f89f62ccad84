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

    /// "black" or "white", in any language. `Display` names the side for a player.
    pub const fn colour(self) -> &'static str {
        match self {
            Self::Black => "black",
            Self::White => "white",
        }
    }
}
