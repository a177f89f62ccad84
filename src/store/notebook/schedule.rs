//! When an exercise comes back: Leitner's boxes, at the first intervals of SuperMemo's SM-2.

/// The days to wait after a miss, and after one, two and three clean solves in a row.
const INTERVALS: [u32; 4] = [1, 1, 6, 15];
/// As it was played, mirrored, and then the other six of the board's symmetries.
const VIEWS: [u8; 8] = [0, 1, 5, 3, 4, 2, 6, 7];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Schedule {
    /// On how many days it has been tried.
    pub(super) tries: u32,
    /// How many of the latest were clean.
    pub(super) clean: u32,
    /// The last of those, or else the day of its game.
    pub(super) last_day: u32,
}

impl Schedule {
    pub(super) const fn made_on(last_day: u32) -> Self {
        Self {
            tries: 0,
            clean: 0,
            last_day,
        }
    }

    /// The days until it is due. `None` once it has been learned.
    pub fn wait(self, today: u32) -> Option<u32> {
        let interval = INTERVALS.get(self.clean as usize)?;
        // A clock that was wrong must not put it off for good.
        let gone = today.checked_sub(self.last_day).filter(|_| self.tries > 0);
        Some(gone.map_or(0, |gone| interval.saturating_sub(gone)))
    }

    pub fn is_new(self) -> bool {
        self.tries == 0
    }

    pub(super) fn was_tried_on(self, day: u32) -> bool {
        self.tries > 0 && self.last_day == day
    }

    /// It changes only from one day to another.
    pub(super) fn symmetry(self, today: u32) -> u8 {
        let earlier = self.tries - u32::from(self.was_tried_on(today));
        VIEWS[earlier as usize % VIEWS.len()]
    }

    /// Only the first try of one that is due counts.
    pub(super) fn note(&mut self, is_clean: bool, today: u32) {
        if self.wait(today) == Some(0) {
            *self = Self {
                tries: self.tries.saturating_add(1),
                clean: if is_clean { self.clean + 1 } else { 0 },
                last_day: today,
            };
        }
    }
}
