use super::Start;
use crate::engine::Strength;

/// Something that is on or off. All start off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    ConfirmMoves,
    MoveNumbers,
    ShowThreats,
    FitBoard,
    Sound,
    /// The analysis board gives no opinion.
    EngineOff,
    /// It gives ten moves, and not three.
    TenMoves,
    /// The board is ruled paper, and the sides are X and O.
    XAndO,
}

impl Switch {
    pub const ALL: [Self; 8] = [
        Self::ConfirmMoves,
        Self::MoveNumbers,
        Self::ShowThreats,
        Self::FitBoard,
        Self::Sound,
        Self::EngineOff,
        Self::TenMoves,
        Self::XAndO,
    ];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub strength: Strength,
    pub(crate) start: Start,
    switches: [bool; Switch::ALL.len()],
}

impl Settings {
    pub fn is_on(self, switch: Switch) -> bool {
        self.switches[switch as usize]
    }

    pub(super) fn set(&mut self, switch: Switch, on: bool) {
        self.switches[switch as usize] = on;
    }
}
