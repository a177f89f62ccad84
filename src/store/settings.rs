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
}

impl Switch {
    pub const ALL: [Self; 6] = [
        Self::ConfirmMoves,
        Self::MoveNumbers,
        Self::ShowThreats,
        Self::FitBoard,
        Self::Sound,
        Self::EngineOff,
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

    /// Takes from `other` each setting that has not changed since `before`.
    pub(super) fn merge(&mut self, before: Self, other: Self) {
        if self.strength == before.strength {
            self.strength = other.strength;
        }
        if self.start == before.start {
            self.start = other.start;
        }
        for switch in Switch::ALL {
            if self.is_on(switch) == before.is_on(switch) {
                self.set(switch, other.is_on(switch));
            }
        }
    }

    pub(super) fn set(&mut self, switch: Switch, on: bool) {
        self.switches[switch as usize] = on;
    }
}
