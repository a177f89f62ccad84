use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::notes::Notes;
use crate::{
    coach::{
        Challenge, Fact, Figure, Goal, Reason, Ruling, Topic,
        challenge::attacker_moves,
        comparison::{Comparison, approval},
        prover::Prover,
        win::is_all_fours,
    },
    engine::Attack,
    rules::Game,
};

/// Of a longer win, Try again asks only for the first move.
const LONGEST_PLAYED_OUT: u8 = 6;
/// Up to so many moves, a quiet mistake is one of the opening.
const OPENING: usize = 7;

/// A move that gave much of its side's chance away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    /// Counted from 1.
    pub number: usize,
    pub severity: Severity,
    /// Its side's chance before it and after it, in percent.
    pub swing: [u8; 2],
    /// On the move that was played.
    pub ruling: Rc<Ruling>,
    /// What Try again asks.
    pub challenge: Challenge,
    /// On the first move of the challenge's solution.
    pub answer: Ruling,
    /// The lesson that would have spared the move.
    pub topic: Option<Topic>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Severity {
    Slip,
    Mistake,
    /// The game was lost by it.
    Losing,
}

impl Finding {
    /// Whether it is worth practising: a mistake, or a slip that overlooks a threat or a win.
    pub fn is_real(&self) -> bool {
        let fact = self.ruling.cause.as_ref().map(|cause| &cause.fact);
        let is_an_oversight = matches!(fact, Some(Fact::Unblocked(_)))
            || matches!(self.challenge.goal, Goal::Win { .. });
        self.severity != Severity::Slip || is_an_oversight
    }

    /// Whether it is the same chance missed again, or the same danger.
    pub fn repeats(&self, earlier: &Self) -> bool {
        let is_next = self.number == earlier.number + 2 && self.topic == earlier.topic;
        is_next || self.challenge.solution.first() == earlier.challenge.solution.first()
    }

    /// Of the move that follows `at` others. `nodes` go into shortening its lines.
    pub(super) fn new(
        prover: &mut Prover,
        game: &Game,
        notes: &Notes,
        at: usize,
        nodes: u64,
    ) -> Self {
        let position = &game.after(at);
        let (attempt, own, best) = (game.moves()[at], notes.played(at), notes[at].best.clone());
        let comparison = Comparison::new(prover, position, attempt, [own, best], nodes);
        let (ruling, best) = (comparison.criticism(true), comparison.best);
        // A position in which a move was played is not over, and so has a best move.
        let better = best.line[0];
        let challenge = if best.is_won() && attacker_moves(&best.line) <= LONGEST_PLAYED_OUT {
            let attack = is_all_fours(position, &best.line).then_some(Attack::Fours);
            Challenge::win(position.clone(), attack, best.line.clone())
        } else {
            Challenge::matching(position.clone(), better)
        };
        Self {
            number: at + 1,
            severity: notes.severity(at),
            swing: notes.swing(at),
            topic: topic(&game.after(at + 1), &challenge, &ruling),
            answer: approval(position, better, &best),
            ruling: ruling.into(),
            challenge,
        }
    }
}

fn topic(after: &Game, challenge: &Challenge, ruling: &Ruling) -> Option<Topic> {
    let (before, better) = (&challenge.position, challenge.solution[0]);
    let fact = &ruling.cause.as_ref()?.fact;
    let builds = Figure::new(before.board(), before.turn(), better).is_strong();
    let opening = Topic::of_opening(before, OPENING);
    Some(match (&ruling.reason, fact) {
        (Reason::Foul(_), _) => Topic::Fouls,
        (_, Fact::ClosedFive) => Topic::Caro,
        (Reason::MissesWin(win), _) => Topic::of_win(before, win),
        (Reason::Loses(win), _) => Topic::of_loss(after, win, better),
        (_, Fact::WrongBlock(_)) if builds => Topic::BlockAndBuild,
        (_, Fact::WrongBlock(_)) => Topic::WhichEnd,
        (_, Fact::Spent { .. } | Fact::Initiative(_)) => Topic::Initiative,
        (_, Fact::Apart { .. }) => Topic::FirstMoves,
        _ if opening.is_some() => opening?,
        (_, Fact::Leaves(it) | Fact::Missed(it)) if it.is_a_crossing => Topic::Crossings,
        (_, Fact::Leaves(_) | Fact::Missed(_)) => Topic::QuietMoves,
        _ => return None,
    })
}
