use crate::rules::{Rule, Seat, System};

/// How a game begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Start {
    system: System,
    /// By link, the friend does.
    computer_opens: bool,
}

impl Start {
    pub const EMPTY: Self = Self::new(System::Empty, false);
    pub const EVEN: Self = Self::new(System::Even, false);

    pub const fn new(system: System, computer_opens: bool) -> Self {
        Self {
            system,
            computer_opens: computer_opens && system.has_seats(),
        }
    }

    pub const fn system(self) -> System {
        self.system
    }

    pub const fn computer_opens(self) -> bool {
        self.computer_opens
    }

    /// The empty board, if its system is for another rule.
    pub fn under(self, rule: Rule) -> Self {
        match self.system.rule() {
            Some(own) if own != rule => Self::EMPTY,
            Some(_) | None => self,
        }
    }

    pub(super) const fn seat_of_the_person(self) -> Seat {
        if self.computer_opens {
            Seat::Second
        } else {
            Seat::First
        }
    }
}
