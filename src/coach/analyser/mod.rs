//! The analysis board's live opinion. The work is done in slices, between which the caller can
//! turn to another position; unlike the coach, it builds on all that it has found before.

mod analysis;
#[cfg(test)]
mod tests;

use std::time::Duration;

use super::{Opinion, Thinking, prover::Prover};
use crate::{engine::SearchMemory, rules::Game};
use analysis::Analysis;

/// A slice ends with the first step that passes this.
const SLICE: Duration = Duration::from_millis(15);
/// The least work between two opinions, so that they can be read.
const CALM: Duration = Duration::from_millis(500);
/// The positions that can be returned to without starting again.
const REMEMBERED: usize = 64;

/// The time, given the nodes used so far. Only differences mean anything.
pub(crate) type Clock<'a> = &'a dyn Fn(u64) -> Duration;

pub(crate) struct Analyser {
    prover: Prover,
    memory: SearchMemory,
    /// The one under way is last.
    analyses: Vec<Analysis>,
    /// The time that it may take in all.
    allowed: Duration,
    /// What was last said of it, and the time that it had then taken.
    said: Option<(Opinion, Duration)>,
}

impl Default for Analyser {
    fn default() -> Self {
        let mut prover = Prover::default();
        prover.solver.remembers = true;
        Self {
            prover,
            memory: SearchMemory::default(),
            analyses: Vec::new(),
            allowed: Duration::ZERO,
            said: None,
        }
    }
}

impl Analyser {
    /// Turns to so many of `game`'s best moves, until `time` in all has gone into them.
    pub fn begin(&mut self, game: &Game, width: usize, time: Duration) {
        if (self.analyses.last()).is_some_and(|last| last.game.rule() != game.rule()) {
            self.memory = SearchMemory::default();
        }
        let known = self
            .analyses
            .iter()
            .position(|analysis| analysis.is_of(game, width));
        let analysis = known.map_or_else(
            || Analysis::new(game, width),
            |index| self.analyses.remove(index),
        );
        if self.analyses.len() == REMEMBERED {
            self.analyses.remove(0);
        }
        self.analyses.push(analysis);
        (self.allowed, self.said) = (time, None);
    }

    /// Does a slice of work, and gives the opinion if it is the first, the last, or news that is
    /// due. The first of a position that was met before takes no work.
    pub fn work(&mut self, clock: Clock) -> Option<Opinion> {
        let analysis = self.analyses.last_mut()?;
        let (start, time_before) = (clock(self.prover.spent), analysis.time);
        let mut is_busy = self.said.is_some() || !analysis.has_opinion();
        while is_busy && analysis.step(&mut self.prover, &mut self.memory) {
            let taken = clock(self.prover.spent).saturating_sub(start);
            analysis.time = time_before + taken;
            is_busy = taken < SLICE || !analysis.has_opinion();
        }
        let opinion = analysis.opinion(self.allowed);
        let is_due = self.said.as_ref().is_none_or(|(said, when)| {
            let is_news = opinion.depth != said.depth || opinion.candidates != said.candidates;
            opinion.thinking != Thinking::Deepening || (is_news && analysis.time >= *when + CALM)
        });
        is_due.then(|| {
            self.said = Some((opinion.clone(), analysis.time));
            opinion
        })
    }

    /// The last opinion of `game`, with nodes for time.
    #[cfg(any(test, feature = "lab"))]
    pub fn opinion_after(&mut self, game: &Game, nodes: u64) -> Opinion {
        self.begin(game, Opinion::FEW, Duration::from_micros(nodes));
        loop {
            match self.work(&Duration::from_micros) {
                Some(opinion) if opinion.thinking != Thinking::Deepening => return opinion,
                _ => {}
            }
        }
    }
}

#[cfg(test)]
impl Opinion {
    /// A real opinion of a few milliseconds' search: paused, or settled.
    pub(crate) fn quick(game: &Game) -> Self {
        Analyser::default().opinion_after(game, 1)
    }
}
