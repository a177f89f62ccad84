//! The search behind the solver's results.

use super::{
    Attack, SolverLimits,
    memory::{FACTS, Fact, Memory},
};
use crate::{
    engine::{
        position::Position,
        square::{SQUARES, Square},
        square_set::SquareSet,
        tables::ThreatClass,
    },
    rules::Demand,
};

pub(super) struct OutOfBudget;

/// The depth within which an attack fails when it has run out of threats.
const ANY_DEPTH: u8 = u8::MAX;

#[derive(Clone, Copy)]
enum NodeResult {
    /// The attack wins, by this move if it is the attacker's turn.
    Wins(Square),
    /// It fails within this depth, which may be more than was asked.
    FailsWithin(u8),
}

/// The work on one question: a depth-first search, deepened a move at a time.
pub(super) struct ProofSearch<'a> {
    pub memory: &'a mut Memory,
    pub position: Position,
    pub limits: SolverLimits,
    /// By point, how much work its defences have refuted. Those are tried first.
    merits: [u32; SQUARES],
}

impl<'a> ProofSearch<'a> {
    pub fn new(memory: &'a mut Memory, position: Position, limits: SolverLimits) -> Self {
        Self {
            memory,
            position,
            limits,
            merits: [0; SQUARES],
        }
    }

    pub fn threat_line(&mut self, depth: u8) -> Result<Option<Vec<Square>>, OutOfBudget> {
        self.position.pass();
        self.attack_line(depth)
    }

    pub fn attack_line(&mut self, depth: u8) -> Result<Option<Vec<Square>>, OutOfBudget> {
        let Some((square, depth)) = self.quickest(depth)? else {
            return Ok(None);
        };
        if depth == 1 {
            return Ok(Some(vec![square]));
        }
        let rest = self.after(square, |proof| proof.defence_line(depth - 1))?;
        Ok(rest.map(|rest| [vec![square], rest].concat()))
    }

    pub fn defence_line(&mut self, depth: u8) -> Result<Option<Vec<Square>>, OutOfBudget> {
        let Some(replies) = self.replies() else {
            return Ok(None);
        };
        // Any other move loses to the five, and the foul says why.
        if let Demand::Forbidden(foul) = self.position.demand() {
            return Ok((depth > 0).then(|| vec![foul]));
        }
        let mut longest = None;
        for reply in replies {
            let Some((_, length)) = self.after(reply, |proof| proof.quickest(depth))? else {
                return Ok(None);
            };
            longest = longest.max(Some((length, reply)));
        }
        let Some((length, reply)) = longest else {
            return Ok(None);
        };
        let rest = self.after(reply, |proof| proof.attack_line(length))?;
        Ok(rest.map(|rest| [vec![reply], rest].concat()))
    }

    /// The first win found, which costs far less than the quickest.
    pub fn any_line(&mut self, depth: u8) -> Result<Option<Vec<Square>>, OutOfBudget> {
        let NodeResult::Wins(square) = self.attack(depth)? else {
            return Ok(None);
        };
        if let Demand::Win(_) = self.position.demand() {
            return Ok(Some(vec![square]));
        }
        self.play_on(square, |proof| proof.any_line(depth - 1))
    }

    /// Plays `square`, and gives the line to the end if `go_on` wins against every reply.
    pub fn play_on(
        &mut self,
        square: Square,
        mut go_on: impl FnMut(&mut Self) -> Result<Option<Vec<Square>>, OutOfBudget>,
    ) -> Result<Option<Vec<Square>>, OutOfBudget> {
        self.after(square, |proof| {
            let mut longest = None::<Vec<Square>>;
            for reply in proof.replies().unwrap_or_default() {
                if let Demand::Forbidden(foul) = proof.position.demand() {
                    return Ok(Some(vec![square, foul]));
                }
                let Some(rest) = proof.after(reply, &mut go_on)? else {
                    return Ok(None);
                };
                let line = [&[square, reply], &rest[..]].concat();
                longest = longest.filter(|it| it.len() >= line.len()).or(Some(line));
            }
            Ok(longest)
        })
    }

    /// The first move and the length of the attacker's quickest win.
    fn quickest(&mut self, limit: u8) -> Result<Option<(Square, u8)>, OutOfBudget> {
        let mut failed = 0;
        while failed < limit {
            match self.attack(failed + 1)? {
                NodeResult::Wins(square) => return Ok(Some((square, failed + 1))),
                NodeResult::FailsWithin(depth) => failed = depth,
            }
        }
        Ok(None)
    }

    /// The attacker is to move, with `depth` moves left (at least one).
    fn attack(&mut self, depth: u8) -> Result<NodeResult, OutOfBudget> {
        let blocks = match self.position.demand() {
            Demand::Win(five) => return Ok(NodeResult::Wins(five)),
            Demand::Lose(_) | Demand::Forbidden(_) => {
                return Ok(NodeResult::FailsWithin(ANY_DEPTH));
            }
            Demand::Block(_) | Demand::Either(_) => self.position.blocks(),
            Demand::Free => None,
        };
        let winning_fours = self
            .position
            .points(self.position.turn(), ThreatClass::WinningFour);
        let playable = |&square: &Square| blocks.is_none_or(|blocks| blocks.contains(square));
        let mut winning_fours = winning_fours.into_iter().filter(playable);
        match winning_fours.find(|&four| self.leaves_a_move(four)) {
            Some(square) if depth >= 2 => return Ok(NodeResult::Wins(square)),
            Some(_) => return Ok(NodeResult::FailsWithin(1)),
            None if depth <= 2 => return Ok(NodeResult::FailsWithin(2)),
            None => {}
        }

        let mut fact = self.recall();
        match fact.win {
            Some((square, within)) if within <= depth => return Ok(NodeResult::Wins(square)),
            _ if fact.fails_within >= depth => {
                return Ok(NodeResult::FailsWithin(fact.fails_within));
            }
            _ => {}
        }
        let finding = match blocks {
            Some(blocks) => self.first_win(blocks.into_iter(), depth)?,
            None => self.first_win(
                self.position
                    .attacks(self.limits.attack)
                    .into_iter()
                    .flatten(),
                depth,
            )?,
        };
        match finding {
            NodeResult::Wins(square) => fact.win = Some((square, depth)),
            NodeResult::FailsWithin(depth) => fact.fails_within = depth,
        }
        self.memory.facts[fact.hash as usize % FACTS] = fact;
        Ok(finding)
    }

    /// Even a winning four only draws if it leaves Black nothing but fouls.
    fn leaves_a_move(&mut self, four: Square) -> bool {
        if !self.position.is_cramped() {
            return true;
        }
        self.position.play(four);
        let has_a_move = !self.position.playable().is_empty();
        self.position.undo();
        has_a_move
    }

    fn first_win(
        &mut self,
        moves: impl Iterator<Item = Square>,
        depth: u8,
    ) -> Result<NodeResult, OutOfBudget> {
        let mut all_fail_within = ANY_DEPTH;
        for square in moves {
            match self.after(square, |proof| proof.escape(depth - 1))? {
                None => return Ok(NodeResult::Wins(square)),
                Some(depth) => all_fail_within = all_fail_within.min(depth.saturating_add(1)),
            }
        }
        Ok(NodeResult::FailsWithin(all_fail_within))
    }

    /// The defender is to move. If it holds for `depth` moves, for how many it is known to.
    fn escape(&mut self, depth: u8) -> Result<Option<u8>, OutOfBudget> {
        let Some(mut replies) = self.replies() else {
            return Ok(Some(ANY_DEPTH));
        };
        while let Some(reply) = replies.into_iter().max_by_key(|p| self.merits[p.index()]) {
            replies.remove(reply);
            if let NodeResult::FailsWithin(held) = self.after(reply, |proof| proof.attack(depth))? {
                let merit = &mut self.merits[reply.index()];
                *merit = merit.saturating_add(u32::from(depth));
                return Ok(Some(held));
            }
        }
        Ok(None)
    }

    /// Every reply that could last longest, or `None` if the defender is not being forced.
    pub fn replies(&self) -> Option<SquareSet> {
        let position = &self.position;
        match position.demand() {
            Demand::Win(_) => None,
            Demand::Lose(_) | Demand::Block(_) | Demand::Either(_) => position.blocks(),
            Demand::Forbidden(five) => Some(SquareSet::from_iter([position.last_stand(five)?])),
            Demand::Free if self.limits.attack == Attack::Fours => None,
            Demand::Free => position.answers_to_threat(),
        }
    }

    fn recall(&self) -> Fact {
        let (hash, question) = (self.position.hash(), self.memory.question);
        let fact = self.memory.facts[hash as usize % FACTS];
        if (fact.hash, fact.question) == (hash, question) {
            return fact;
        }
        Fact {
            hash,
            question,
            ..Fact::default()
        }
    }

    pub fn after<T>(
        &mut self,
        square: Square,
        look: impl FnOnce(&mut Self) -> Result<T, OutOfBudget>,
    ) -> Result<T, OutOfBudget> {
        if self.memory.nodes >= self.limits.nodes {
            return Err(OutOfBudget);
        }
        self.memory.nodes += 1;
        self.position.play(square);
        let found = look(self);
        self.position.undo();
        found
    }
}
