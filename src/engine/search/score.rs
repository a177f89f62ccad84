use std::ops::{Add, Neg, Sub};

use crate::{engine::network::UNIT, rules::Rule};

/// The search's opinion for the side to move: log-odds in [`UNIT`]s, or a win or loss so many
/// plies from the root.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Score(pub i16);

impl Score {
    pub const EVEN: Self = Self(0);
    pub const INFINITE: Self = Self(30_001);
    const WIN: i16 = 30_000;
    const SLOWEST_WIN: i16 = 29_000;
    const MOST_LIKELY: i32 = 20 * UNIT;

    pub fn opinion(log_odds: i32) -> Self {
        Self(log_odds.clamp(-Self::MOST_LIKELY, Self::MOST_LIKELY) as i16)
    }

    pub fn win_at(ply: i16) -> Self {
        Self(Self::WIN - ply)
    }

    pub fn is_win(self) -> bool {
        self.0 >= Self::SLOWEST_WIN
    }

    pub fn is_loss(self) -> bool {
        self.0 <= -Self::SLOWEST_WIN
    }

    pub fn is_decided(self) -> bool {
        self.is_win() || self.is_loss()
    }

    /// Negative if it is below.
    pub fn above(self, other: Self) -> i32 {
        i32::from(self.0) - i32::from(other.0)
    }

    /// So many sixteenths of the way to `target`, unless either is a win or a loss.
    pub fn drawn_to(self, target: Self, sixteenths: i32) -> Self {
        if self.is_decided() || target.is_decided() {
            self
        } else {
            self + target.above(self) * sixteenths.min(16) / 16
        }
    }

    /// The same result as seen from `plies` further on.
    pub fn advanced(self, plies: i16) -> Self {
        if self.is_decided() {
            Self(self.0 + self.0.signum() * plies)
        } else {
            self
        }
    }

    /// The expected result as a player is told it, from 1 to 99: only a proof reaches either end.
    pub fn percent(self, rule: Rule) -> u8 {
        // `lab calibration` finds that a lead is worth more under Caro than the search thinks.
        let stretched = match rule {
            Rule::Caro => Self::opinion(i32::from(self.0) * 5 / 4),
            Rule::Freestyle | Rule::Standard | Rule::Renju => self,
        };
        ((100.0 * stretched.chance() + 0.5) as u8).clamp(1, 99)
    }

    /// The expected result, from 0 for a loss to 1 for a win.
    pub fn chance(self) -> f32 {
        if self.is_decided() {
            return f32::from(self.is_win());
        }
        1.0 / (1.0 + (-f32::from(self.0) / UNIT as f32).exp())
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Add<i32> for Score {
    type Output = Self;

    fn add(self, margin: i32) -> Self {
        let limit = i32::from(Self::INFINITE.0);
        Self((i32::from(self.0) + margin).clamp(-limit, limit) as i16)
    }
}

impl Sub<i32> for Score {
    type Output = Self;

    fn sub(self, margin: i32) -> Self {
        self + -margin
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lead_is_told_as_larger_under_caro() {
        let scores = [
            -Score::win_at(3),
            Score::opinion(-UNIT),
            Score::EVEN,
            Score::opinion(UNIT),
            Score::win_at(3),
        ];
        let told = |rule| scores.map(|score| score.percent(rule));
        assert_eq!(told(Rule::Freestyle), [1, 27, 50, 73, 99]);
        assert_eq!(told(Rule::Caro), [1, 22, 50, 78, 99]);
    }
}
