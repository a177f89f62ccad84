//! The limits that `INFO` sets, and what they allow for one move.

use std::{thread::available_parallelism, time::Duration};

use super::{
    allotment::Request,
    command::{Fault, Manager},
};
use crate::{
    engine::SearchLimits,
    rules::{Game, Rule, Size},
};

/// A move usually has this fraction of the time left in the match.
const MOVES_TO_COME: f32 = 10.0;
/// Kept back from every move for the pipe and the scheduler, with a fiftieth of its time.
const MARGIN: Duration = Duration::from_millis(10);
/// About the positions that a millisecond of search stores.
const ENTRIES_PER_MILLISECOND: u64 = 2500;

/// Times are in milliseconds. `None` is no limit.
pub struct MatchConfig {
    pub manager: Manager,
    pub size: Size,
    rule: i64,
    turn_time: u64,
    /// `Some(0)` says that the match has no limit, whatever time is said to be left.
    match_time: Option<u64>,
    time_left: Option<u64>,
    /// Whether the manager has given that since the last move. It may do so before `START`.
    is_clock_given: bool,
    memory: Option<u64>,
    nodes: Option<u64>,
    plies: Option<u64>,
    threads: u64,
    /// About a value that could not be read. `INFO` gets no reply, so it waits for the next move.
    complaint: Option<Fault>,
}

impl Default for MatchConfig {
    fn default() -> Self {
        Self {
            manager: Manager::Gomocup,
            size: Size::USUAL,
            rule: 0,
            turn_time: 5000,
            match_time: None,
            time_left: None,
            is_clock_given: false,
            memory: None,
            nodes: None,
            plies: None,
            threads: 1,
            complaint: None,
        }
    }
}

impl MatchConfig {
    pub fn set(&mut self, key: &str, value: &str) {
        self.complaint = self.try_set(key, value).err().or(self.complaint.take());
    }

    fn try_set(&mut self, key: &str, value: &str) -> Result<(), Fault> {
        let number = value
            .parse::<i64>()
            .map_err(|_| format!("{key} needs a whole number, not {value:?}"));
        let amount = number.clone().map(|number| number.max(0).unsigned_abs());
        let limit = amount.clone().map(|amount| (amount > 0).then_some(amount));
        match key {
            "rule" => self.rule = number?,
            "timeout_turn" => self.turn_time = amount?,
            "timeout_match" => {
                self.match_time = Some(amount?);
                self.start();
            }
            "time_left" => (self.time_left, self.is_clock_given) = (Some(amount?), true),
            "max_memory" => self.memory = limit?,
            "max_node" => self.nodes = limit?,
            "max_depth" => self.plies = limit?,
            "thread_num" => self.threads = amount?.clamp(1, cores()),
            _ => {}
        }
        Ok(())
    }

    pub fn take_complaint(&mut self) -> Option<Fault> {
        self.complaint.take()
    }

    pub fn empty_board(&self) -> Result<Game, Fault> {
        let (rule, size) = (self.rule()?, self.size);
        Game::empty(rule, size).ok_or(format!(
            "unsupported board size {size} for Renju, which is played on 15"
        ))
    }

    /// The number is a bit mask, in which Renju may come with exactly five.
    fn rule(&self) -> Result<Rule, Fault> {
        match (self.rule, self.manager) {
            (0, _) => Ok(Rule::Freestyle),
            (1, _) => Ok(Rule::Standard),
            (4 | 5, _) | (2, Manager::YixinBoard) => Ok(Rule::Renju),
            (9, _) => Ok(Rule::Caro),
            (rule, _) => Err(format!(
                "unsupported rule {rule}: freestyle (0), exactly five (1), Renju (4) and Caro (9) are played"
            )),
        }
    }

    /// Starts the match clock, unless the manager has just set it.
    pub fn start(&mut self) {
        if !self.is_clock_given {
            self.time_left = self.match_time;
        }
    }

    /// Keeps the match clock, for a manager that does not send `time_left`.
    pub fn spend(&mut self, time: Duration) {
        let spent = time.as_millis() as u64 + 1;
        self.time_left = self.time_left.map(|left| left.saturating_sub(spent));
        self.is_clock_given = false;
    }

    pub fn thinking_time(&self) -> Duration {
        self.stretched_time(1.0)
    }

    /// With the move's share of the match clock multiplied by `stretch`. The turn's limit stays.
    pub fn stretched_time(&self, stretch: f32) -> Duration {
        let left = self.time_left.filter(|_| self.match_time != Some(0));
        let share = left.map_or(u64::MAX, |left| {
            (left as f32 * stretch / MOVES_TO_COME) as u64
        });
        let time = Duration::from_millis(self.turn_time.min(share));
        time.saturating_sub(MARGIN.min(time / 2) + time / 50)
    }

    pub fn restrict(&self, limits: SearchLimits) -> SearchLimits {
        let nodes = limits.nodes.min(self.nodes.unwrap_or(u64::MAX));
        let depth = u64::from(limits.depth).min(self.plies.unwrap_or(u64::MAX));
        SearchLimits {
            nodes,
            depth: depth as u8,
            ..limits
        }
    }

    /// For a search of at most `nodes`.
    pub fn request(&self, nodes: u64) -> Request {
        let time = self.thinking_time().as_millis() as u64;
        Request {
            memory: self.memory,
            helpers: self.threads - 1,
            entries: nodes.min(time.saturating_mul(ENTRIES_PER_MILLISECOND * self.threads)),
        }
    }
}

/// More threads than these would keep the one that watches the clock waiting.
fn cores() -> u64 {
    available_parallelism().map_or(1, |cores| cores.get() as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn milliseconds(settings: &[(&str, &str)], stretch: f32) -> u128 {
        let mut config = MatchConfig::default();
        for (key, value) in settings {
            config.set(key, value);
        }
        config.stretched_time(stretch).as_millis()
    }

    #[test]
    fn a_move_has_its_share_of_the_clock_within_the_turn_and_less_a_margin() {
        let clock = ("time_left", "10000");
        assert_eq!(milliseconds(&[clock], 1.0), 1000 - 10 - 20);
        assert_eq!(milliseconds(&[clock], 0.5), 500 - 10 - 10);
        assert_eq!(milliseconds(&[clock], 2.5), 2500 - 10 - 50);
        let turn = ("timeout_turn", "1500");
        assert_eq!(milliseconds(&[clock, turn], 2.5), 1500 - 10 - 30);
        let endless = ("timeout_match", "0");
        assert_eq!(milliseconds(&[endless, clock, turn], 0.5), 1500 - 10 - 30);
    }
}
