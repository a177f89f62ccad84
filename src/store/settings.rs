use crate::engine::Level;

/// Something that is on or off. All start off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    ConfirmMoves,
    MoveNumbers,
    ShowThreats,
    FitBoard,
}

impl Switch {
    pub const ALL: [Self; 4] = [
        Self::ConfirmMoves,
        Self::MoveNumbers,
        Self::ShowThreats,
        Self::FitBoard,
    ];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub level: Level,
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
