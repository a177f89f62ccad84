use super::{notation, psq, sgf};
use crate::rules::{Game, Move, Tree};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Sgf,
    Psq,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportError {
    /// Without its set-up, the game would read as another.
    SetUpInPsq,
    PassInPsq,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Text, Self::Sgf, Self::Psq];

    /// The file name's ending, without the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Text => "txt",
            Self::Sgf => "sgf",
            Self::Psq => "psq",
        }
    }

    pub fn export(self, game: &Game) -> Result<String, ExportError> {
        match self {
            Self::Text => Ok(notation::write_with_rule(game)),
            Self::Sgf => Ok(sgf::write(&Tree::new(game.clone()), "")),
            Self::Psq if game.is_set_up() => Err(ExportError::SetUpInPsq),
            Self::Psq if game.moves().contains(&Move::Pass) => Err(ExportError::PassInPsq),
            Self::Psq => Ok(psq::write(game)),
        }
    }
}
