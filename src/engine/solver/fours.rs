//! Runs of fours, as the proof-number search asks for them: briefly, and again and again.

use super::proof::{OutOfBudget, ProofSearch};
use crate::engine::square::Square;
use crate::rules::Demand;

type Line = Option<Vec<Square>>;

impl ProofSearch<'_> {
    /// A win within `depth` that takes no more than `nodes` to find. As many again go into
    /// looking for a quicker one.
    pub fn brief_win(&mut self, depth: u8, nodes: u64) -> Line {
        let line = self.within(nodes, |proof| proof.any_line(depth))?;
        let quicker = self.within(nodes, |proof| proof.attack_line((line.len() / 2) as u8));
        quicker.or(Some(line))
    }

    /// The same for the side that has just moved, if it could move again.
    pub fn brief_threat(&mut self, depth: u8, nodes: u64) -> Line {
        self.position.pass();
        let threat = self.brief_win(depth, nodes);
        self.position.pass();
        threat
    }

    /// The win that the attacker's moves of `line` still make here, if they do.
    pub fn replay(&mut self, line: &[Square]) -> Result<Line, OutOfBudget> {
        if let Demand::Win(five) = self.position.demand() {
            return Ok(Some(vec![five]));
        }
        match line {
            [four, _, rest @ ..] if self.position.playable().contains(*four) => {
                self.play_on(*four, |proof| proof.replay(rest))
            }
            _ => Ok(None),
        }
    }

    fn within(
        &mut self,
        nodes: u64,
        find: impl FnOnce(&mut Self) -> Result<Line, OutOfBudget>,
    ) -> Line {
        let budget = self.limits.nodes;
        self.limits.nodes = budget.min(self.memory.nodes + nodes);
        let found = find(self);
        self.limits.nodes = budget;
        found.unwrap_or(None)
    }
}
