use serde::{Deserialize, Serialize};

use super::notes::Notes;
use crate::{
    coach::{
        Challenge, Fact, Goal, Reason, Ruling, Topic,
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

/// A move that gave much of its side's chance away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    /// Counted from 1.
    pub number: usize,
    pub severity: Severity,
    /// Its side's chance before it and after it, in percent.
    pub swing: [u8; 2],
    /// On the move that was played.
    pub ruling: Ruling,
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
            Challenge {
                position: position.clone(),
                goal: Goal::Match(better),
                solution: vec![better],
            }
        };
        Self {
            number: at + 1,
            severity: notes.severity(at),
            swing: notes.swing(at),
            topic: topic(&game.after(at + 1), &challenge, &ruling),
            answer: approval(position, better, &best),
            ruling,
            challenge,
        }
    }
}

fn topic(after: &Game, challenge: &Challenge, ruling: &Ruling) -> Option<Topic> {
    Some(match (&ruling.reason, &ruling.cause.as_ref()?.fact) {
        (Reason::Foul(_), _) => Topic::Fouls,
        (Reason::MissesWin(win), _) => Topic::of_win(&challenge.position, win),
        (Reason::Loses(win), _) => Topic::of_loss(after, win, challenge.solution[0]),
        (_, Fact::WrongBlock(_)) => Topic::WhichEnd,
        (_, Fact::Spent { .. } | Fact::Initiative(_)) => Topic::Threats,
        (_, Fact::Leaves(_) | Fact::Missed(_)) => Topic::QuietMoves,
        (_, Fact::Apart { .. }) => Topic::FirstMoves,
        _ => return None,
    })
}
