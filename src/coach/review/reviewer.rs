//! A review's work: a quick look at every position, then a closer one at each move that seems to
//! cost much, the learner's worst first.

use std::rc::Rc;

use super::{
    Finding, Review, Severity, Standing, Story,
    notes::{Effort, Notes},
    suspects::gravity,
};
use crate::{
    coach::prover::Prover,
    rules::{Game, Stone},
};

/// For the quick look at the whole game, however long, and the most for one position.
const SKIM_NODES: [u64; 2] = [90_000, 4_000];
/// For a closer look at one position.
pub(crate) const SEARCH_NODES: u64 = 40_000;
/// The closer looks stop here.
const MOST_NODES: u64 = 1_600_000;
/// Besides a losing move: the learner's, and the other side's, whose slips are passed over.
const MOST_FINDINGS: [usize; 2] = [3, 2];

/// A review under way. Each slice is one search or two, and between slices the coach is free.
pub struct Reviewer {
    game: Game,
    /// Whose mistakes come first. With neither, both sides' do.
    learner: Option<Stone>,
    /// The only side that a person played, and so the only one to praise.
    player: Option<Stone>,
    /// So many first moves were meant to make the game even, and so are no mistakes.
    opening: usize,
    notes: Notes,
    /// In the order of finding.
    findings: Vec<Finding>,
    spent: u64,
    percent: u8,
}

/// The numbers are of the moves played.
#[derive(Clone, Copy)]
enum Slice {
    Skim(usize),
    Search(usize),
    Check(usize),
    Report(usize),
}

impl Reviewer {
    /// Without a `player`, it is for the loser.
    pub fn new(game: Game, player: Option<Stone>) -> Self {
        Self {
            learner: player.or(game.winner().map(Stone::opponent)),
            player,
            opening: 0,
            notes: Notes::new(&game),
            game,
            findings: Vec::new(),
            spent: 0,
            percent: 0,
        }
    }

    /// Finds no fault with the first `opening` moves.
    #[must_use]
    pub fn after_opening(self, opening: usize) -> Self {
        Self { opening, ..self }
    }

    /// The share of the work that is done, as far as the rest can be foreseen.
    pub fn percent(&self) -> u8 {
        self.percent
    }

    /// Does a slice, and gives the review so far once it has its headline or is complete.
    pub(in crate::coach) fn work(&mut self, prover: &mut Prover) -> Option<Review> {
        let start = prover.spent;
        if let Some(&slice) = self.plan().first() {
            self.carry_out(slice, prover);
        }
        // A closer look at a later move may clear an earlier one.
        (self.findings).retain(|finding| self.notes.is_a_mistake(finding.number - 1));
        self.spent += prover.spent - start;
        self.percent = match self.nodes_left() {
            0 => 100,
            left => self
                .percent
                .max((99 * self.spent / (self.spent + left)) as u8),
        };
        (self.percent == 100 || self.headline().is_some()).then(|| self.review())
    }

    fn carry_out(&mut self, slice: Slice, prover: &mut Prover) {
        let (game, skim) = (&self.game, self.skim_nodes());
        let notes = &mut self.notes;
        match slice {
            Slice::Skim(at) => notes.set(at, prover.assess(&game.after(at), skim), Effort::Skimmed),
            Slice::Search(at) => notes.set(
                at,
                prover.assess(&game.after(at), SEARCH_NODES),
                Effort::Searched,
            ),
            Slice::Check(at) => {
                let known = notes[at].best.clone();
                let weighed = known
                    .line
                    .first()
                    .and_then(|&best| prover.weigh(&game.after(at), best, SEARCH_NODES));
                let mut best = weighed.unwrap_or(known);
                // That this move loses does not prove that all do.
                best.chance = best.chance.max(1);
                notes.set(at, best, Effort::Checked);
            }
            Slice::Report(at) => {
                let finding = Finding::new(prover, game, notes, at, SEARCH_NODES / 2);
                match self.findings.iter_mut().find(|it| it.number == at + 1) {
                    Some(earlier) => *earlier = finding,
                    None => self.findings.push(finding),
                }
            }
        }
    }

    /// What is left to do, were the suspects to turn out as they look now.
    fn plan(&self) -> Vec<Slice> {
        let notes = &self.notes;
        // From the end, so that a proof spares the position before it.
        let unseen = (0..notes.chances().len())
            .rev()
            .filter(|&at| notes[at].effort == Effort::None);
        let mut plan = Vec::from_iter(unseen.map(Slice::Skim));
        if plan.is_empty() && self.spent < MOST_NODES {
            plan = self.closer_looks();
        }
        // A finding is made again if its cost has changed.
        let reported = self.findings.iter().map(|it| (it.number - 1, it.swing));
        let stale = reported.filter(|&(at, swing)| notes.swing(at) != swing);
        plan.extend(stale.map(|(at, _)| Slice::Report(at)));
        plan
    }

    fn closer_looks(&self) -> Vec<Slice> {
        let (notes, mut plan) = (&self.notes, Vec::new());
        let mut suspects = notes.suspects();
        suspects.retain(|&at| at >= self.opening);
        suspects.retain(|&at| self.findings.iter().all(|it| it.number != at + 1));
        suspects.sort_by_key(|&at| self.rank(at));
        let mut room = MOST_FINDINGS;
        for finding in &self.findings {
            let room = &mut room[self.rank(finding.number - 1)];
            *room = room.saturating_sub(1);
        }
        for at in suspects {
            let (room, planned) = (&mut room[self.rank(at)], plan.len());
            let is_minor = self.rank(at) > 0 && notes.severity(at) == Severity::Slip;
            if (*room == 0 || is_minor) && !notes.is_decisive(at) {
                continue;
            }
            let shallow = [at + 1, at]
                .into_iter()
                .filter(|&at| notes[at].effort < Effort::Searched);
            plan.extend(shallow.map(Slice::Search));
            if notes.is_a_mistake(at) {
                plan.extend((notes[at].effort < Effort::Checked).then_some(Slice::Check(at)));
                plan.push(Slice::Report(at));
            }
            *room = room.saturating_sub(usize::from(plan.len() > planned));
        }
        plan
    }

    fn nodes_left(&self) -> u64 {
        let plan = self.plan();
        let slices = plan.len() as u64;
        match plan.first() {
            // Until the suspects are known, as many as most games have.
            Some(Slice::Skim(_)) => slices * self.skim_nodes() + 16 * SEARCH_NODES,
            // A closer look often casts suspicion on another move.
            _ => slices * SEARCH_NODES * 3 / 2,
        }
    }

    fn skim_nodes(&self) -> u64 {
        let [all, each] = SKIM_NODES;
        each.min(all / self.notes.chances().len() as u64)
    }

    /// 0 for a move of the learner's, and 1 for another.
    fn rank(&self, at: usize) -> usize {
        usize::from(self.learner.is_some_and(|learner| learner != self.side(at)))
    }

    fn side(&self, at: usize) -> Stone {
        self.game
            .turns()
            .nth(at)
            .map_or(self.game.turn(), |(side, _)| side)
    }

    fn headline(&self) -> Option<usize> {
        let is_fit = |it: &&Finding| self.rank(it.number - 1) == 0 && it.was_alive();
        Some(
            self.findings
                .iter()
                .filter(is_fit)
                .max_by_key(|it| gravity(it.swing))?
                .number,
        )
    }

    fn review(&self) -> Review {
        let standing = |(at, &chance): (usize, &u8)| {
            let is_a_draw = at == self.game.moves().len() && self.game.is_over();
            Standing::new(
                self.side(at),
                chance,
                matches!(chance, 0 | 100) || is_a_draw,
            )
        };
        let standings = Vec::from_iter(self.notes.chances().iter().enumerate().map(standing));
        let mut findings = self.findings.clone();
        findings.sort_by_key(|finding| finding.number);
        if let Some(losing) = findings
            .iter_mut()
            .find(|it| self.notes.is_decisive(it.number - 1))
        {
            losing.severity = Severity::Losing;
        }
        Review {
            story: Story::new(&self.game, &self.notes, &standings, self.player),
            headline: self.headline(),
            percent: self.percent,
            standings,
            findings: findings.into_iter().map(Rc::new).collect(),
        }
    }
}
