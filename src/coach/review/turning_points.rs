//! Picks the moves worth a sentence out of a game's annotations.

use super::{
    TurningPoint,
    annotations::{Annotation, Annotations, Chance},
};
use crate::{
    coach::{
        Challenge,
        challenge::attacker_moves,
        fouls,
        prover::{DefenceResult, Prover},
        tactic::Tactic,
    },
    rules::{Foul, Game, Point, Stone},
    text::{sentences, t},
};

/// The fall in a side's standing, out of 100, that is worth an opinion.
const SLIP: i32 = 20;

pub(super) fn find(
    prover: &mut Prover,
    game: &Game,
    annotations: &Annotations,
) -> Vec<TurningPoint> {
    let reviewed_moves = || {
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
    let worst = reviewed_moves().max_by_key(ReviewedMove::slip);
    let worst = worst
        .filter(|reviewed| reviewed.slip() >= SLIP)
        .map(|reviewed| reviewed.at);
    let mut found = Vec::new();
    for reviewed in reviewed_moves() {
        found.extend(reviewed.missed_win(prover));
        found.extend(reviewed.loss(prover));
        if worst == Some(reviewed.at) {
            found.extend(reviewed.opinion());
        }
    }
    found
}

/// One move, between the notes on either side of it.
struct ReviewedMove<'a> {
    game: &'a Game,
    annotations: &'a Annotations,
    /// The moves played before it.
    at: usize,
    side: Stone,
    played: Point,
    before: &'a Annotation,
    after: &'a Annotation,
}

impl ReviewedMove<'_> {
    /// Whether the opponent's forced win, from here to the end, dates from this move.
    fn is_decisive(&self) -> bool {
        self.annotations.decided == Some(self.at + 1)
    }

    fn missed_win(&self, prover: &mut Prover) -> Option<TurningPoint> {
        let line = self.before.win.clone().filter(|_| !self.after.is_lost())?;
        let (number, side, point) = (self.at + 1, self.side, self.played);
        let is_in_doubt = self.after.win.is_none()
            && matches!(self.after.defence, Some(DefenceResult::Unknown(_)));
        let position = self.game.after(self.at);
        let tactic = Tactic::of(&position, &line);
        let missed = match attacker_moves(&line) {
            1 => t!(finding_missed_five, number, side, point),
            count if is_in_doubt => t!(finding_doubtful_win, number, side, point, count),
            count => t!(finding_missed_win, number, side, point, count, tactic),
        };
        let reversal = self.after.win.as_ref().filter(|_| !self.is_decisive());
        let reversal =
            reversal.map(|line| t!(finding_reversal, side, count = attacker_moves(line)));
        let trap = fouls::forbidden_block(&position, &line);
        let sentence = sentences([missed].into_iter().chain(trap).chain(reversal));
        let attack = prover.narrowest_attack(&position, &line);
        let challenge = Challenge::win(position, attack, line.clone());
        Some(self.turning_point(sentence, self.at, line, Some(challenge)))
    }

    /// A move that gives the opponent a forced win. One that also misses a win is told with that,
    /// unless it decides the game.
    fn loss(&self, prover: &mut Prover) -> Option<TurningPoint> {
        let line = self.after.win.clone()?;
        if self.before.is_lost() || (self.before.win.is_some() && !self.is_decisive()) {
            return None;
        }
        let (number, side, point) = (self.at + 1, self.side, self.played);
        let (count, after) = (attacker_moves(&line), self.game.after(number));
        let tactic = Tactic::of(&after, &line);
        let (loss, line_after, line) = match after.foul() {
            Some(&Foul { kind: foul, .. }) => (
                t!(finding_foul, number, side, point, foul),
                self.at,
                vec![point],
            ),
            None if self.is_decisive() => (
                t!(finding_loss, number, side, point, count, tactic),
                number,
                line,
            ),
            None => (
                t!(finding_allowed_win, number, side, point, count, tactic),
                number,
                line,
            ),
        };
        let trap = fouls::forbidden_block(&after, &line);
        let chance = self.annotations.last_chance(prover, self.game, self.at);
        let retreat = chance.and_then(|chance| match chance {
            Chance { at, .. } if at < self.at => Some(t!(finding_goes_back, number = at + 1)),
            Chance { looks_lost, .. } => looks_lost.then(|| t!(finding_already_lost)),
        });
        let challenge = chance.map(|Chance { at, point, .. }| {
            let refuted = self.annotations.refuted(self.game, at);
            Challenge::hold(self.game.after(at), refuted, vec![point])
        });
        let sentence = sentences([loss].into_iter().chain(trap).chain(retreat));
        Some(self.turning_point(sentence, line_after, line, challenge))
    }

    /// How far the mover's standing fell, if both ends are opinions and the engine disagrees.
    fn slip(&self) -> i32 {
        let disagrees = self.before.best.is_some_and(|best| best != self.played);
        if !disagrees || self.after.standing.proven {
            return 0;
        }
        let rise = i32::from(self.after.standing.black) - i32::from(self.before.standing.black);
        match self.side {
            Stone::Black => -rise,
            Stone::White => rise,
        }
    }

    fn opinion(&self) -> Option<TurningPoint> {
        let best = self.before.best?;
        let sentence = t!(
            finding_opinion,
            number = self.at + 1,
            side = self.side,
            point = self.played,
            best
        );
        Some(self.turning_point(sentence, self.at, vec![best], None))
    }

    fn turning_point(
        &self,
        sentence: String,
        line_after: usize,
        line: Vec<Point>,
        challenge: Option<Challenge>,
    ) -> TurningPoint {
        let (number, side) = (self.at + 1, self.side);
        TurningPoint {
            sentence,
            number,
            side,
            line_after,
            line,
            challenge,
        }
    }
}
