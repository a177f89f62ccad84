use crate::engine::square::Square;

pub(super) const FACTS: usize = 1 << 18;

/// What the solver has found, and at what cost.
#[derive(Default)]
pub(super) struct Memory {
    pub facts: Vec<Fact>,
    /// Marks the facts of the present question, so that the table needs no clearing.
    pub question: u32,
    /// The stones tried for it.
    pub nodes: u64,
}

/// What is known of a position in which the attacker is to move.
#[derive(Clone, Copy, Default)]
pub(super) struct Fact {
    pub hash: u64,
    pub question: u32,
    pub fails_within: u8,
    /// A winning move, and the depth within which it wins.
    pub win: Option<(Square, u8)>,
}

impl Memory {
    /// Makes the table, which can wait until now: an engine that only analyses asks no question.
    pub fn reserve(&mut self) {
        self.facts.resize(FACTS, Fact::default());
    }

    pub fn begin(&mut self, question: u32) {
        self.reserve();
        (self.question, self.nodes) = (question, 0);
    }
}
