//! Picks the moves at which a game turned out of its annotations.

use super::{
    Finding, Mistake,
    annotations::{Annotation, Annotations, Chance},
};
use crate::{
    coach::{
        Challenge, Topic, Win,
        challenge::attacker_moves,
        prover::{DefenceResult, Prover},
    },
    rules::{Game, Move, Stone},
};

/// The fall in a side's standing, out of 100, that is worth an opinion.
const SLIP: i32 = 20;

/// Those of the move that follows so many others.
pub(super) fn at(
    prover: &mut Prover,
    game: &Game,
    annotations: &Annotations,
    at: usize,
) -> Vec<Finding> {
    let moves = || {
        let pairs = annotations.notes.windows(2).zip(game.turns()).enumerate();
        pairs.map(|(at, (pair, (side, played)))| ReviewedMove {
            game,
            annotations,
            at,
            side,
            played,
            before: &pair[0],
            after: &pair[1],
        })
    };
    let Some(reviewed) = moves().nth(at) else {
        return Vec::new();
    };
    let worst = moves().max_by_key(ReviewedMove::slip);
    let is_worst = worst.is_some_and(|worst| worst.at == at && worst.slip() >= SLIP);
    let opinion = reviewed.opinion().filter(|_| is_worst);
    let found = [reviewed.missed_win(prover), reviewed.loss(prover), opinion];
    found.into_iter().flatten().collect()
}

/// One move, between the notes on either side of it.
struct ReviewedMove<'a> {
    game: &'a Game,
    annotations: &'a Annotations,
    /// The moves played before it.
    at: usize,
    side: Stone,
    played: Move,
    before: &'a Annotation,
    after: &'a Annotation,
}

impl ReviewedMove<'_> {
    /// Whether the opponent's forced win, from here to the end, dates from this move.
    fn is_decisive(&self) -> bool {
        self.annotations.decided == Some(self.at + 1)
    }

    fn missed_win(&self, prover: &mut Prover) -> Option<Finding> {
        let line = self.before.win.as_ref().filter(|_| !self.after.is_lost())?;
        let position = self.game.after(self.at);
        let win = Win::of(&position, line)?;
        let is_unsettled = matches!(self.after.defence, Some(DefenceResult::Unknown(_)));
        let reversal = self.after.win.as_deref().filter(|_| !self.is_decisive());
        let attack = prover.narrowest_attack(&position, line);
        Some(Finding {
            topic: Some(Topic::of_win(&position, &win)),
            challenge: Some(Challenge::win(position, attack, line.clone())),
            ..self.finding(Mistake::MissedWin {
                win,
                is_in_doubt: self.after.win.is_none() && is_unsettled,
                reversal: reversal.map(attacker_moves),
            })
        })
    }

    /// A move that gives the opponent a forced win. One that also misses a win is told with that,
    /// unless it decides the game.
    fn loss(&self, prover: &mut Prover) -> Option<Finding> {
        let (line, is_decisive) = (self.after.win.as_ref()?, self.is_decisive());
        if self.before.is_lost() || (self.before.win.is_some() && !is_decisive) {
            return None;
        }
        let chance = self.annotations.last_chance(prover, self.game, self.at);
        let challenge = chance.map(|Chance { at, point, .. }| {
            let refuted = self.annotations.refuted(self.game, at);
            Challenge::hold(self.game.after(at), refuted, vec![point])
        });
        let after = self.game.after(self.at + 1);
        let (mistake, topic) = match after.foul() {
            Some(foul) => (Mistake::Foul(foul.kind), Topic::Fouls),
            None => {
                let win = Win::of(&after, line)?;
                let defence = chance.filter(|it| it.at == self.at).map(|it| it.point);
                let topic = Topic::of_loss(&after, &win, defence);
                (Mistake::AllowedWin { win, is_decisive }, topic)
            }
        };
        Some(Finding {
            challenge,
            looks_lost: chance.is_some_and(|chance| chance.looks_lost),
            topic: chance.and(Some(topic)),
            ..self.finding(mistake)
        })
    }

    /// How far the mover's standing fell, if both ends are opinions and the engine disagrees.
    fn slip(&self) -> i32 {
        let disagrees = self.before.best.is_some_and(|best| self.played != best);
        if !disagrees || self.after.standing.proven {
            return 0;
        }
        let rise = i32::from(self.after.standing.black) - i32::from(self.before.standing.black);
        match self.side {
            Stone::Black => -rise,
            Stone::White => rise,
        }
    }

    fn opinion(&self) -> Option<Finding> {
        let better = self.before.best?;
        Some(self.finding(Mistake::LooksWeak { better }))
    }

    fn finding(&self, mistake: Mistake) -> Finding {
        Finding {
            number: self.at + 1,
            side: self.side,
            played: self.played,
            mistake,
            challenge: None,
            looks_lost: false,
            topic: None,
        }
    }
}
