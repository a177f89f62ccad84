//! Picks the moves worth a sentence out of a game's annotations.

use super::{
    TurningPoint,
    annotations::{Annotation, Annotations},
};
use crate::{
    coach::{
        Challenge,
        challenge::attacker_moves,
        prover::{DefenceResult, Prover},
    },
    rules::{Game, Point, Stone},
    text::t,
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
        if annotations.decided == Some(reviewed.at + 1) {
            found.extend(reviewed.loss());
        } else if worst == Some(reviewed.at) {
            found.extend(reviewed.opinion());
        }
    }
    found
}

/// One move, between the notes on either side of it.
struct ReviewedMove<'a> {
    game: &'a Game,
    /// The moves played before it.
    at: usize,
    side: Stone,
    played: Point,
    before: &'a Annotation,
    after: &'a Annotation,
}

impl ReviewedMove<'_> {
    fn missed_win(&self, prover: &mut Prover) -> Option<TurningPoint> {
        let line = self.before.win.clone()?;
        let is_gone =
            self.after.win.is_some() || matches!(self.after.defence, Some(DefenceResult::Held(_)));
        is_gone.then(|| {
            let (number, side, point) = (self.at + 1, self.side, self.played);
            let sentence = match attacker_moves(&line) {
                1 => t!(finding_missed_five, number, side, point),
                count => t!(finding_missed_win, number, side, point, count),
            };
            let position = self.game.after(self.at);
            let attack = prover.narrowest_attack(&position, &line);
            let challenge = Challenge::win(position, attack, line.clone());
            self.turning_point(sentence, self.at, line, Some(challenge))
        })
    }

    fn loss(&self) -> Option<TurningPoint> {
        let line = self.after.win.clone()?;
        let (number, side, point) = (self.at + 1, self.side, self.played);
        let solution = match (&self.before.win, &self.before.defence) {
            (Some(win), _) => vec![win[0]],
            (_, &Some(DefenceResult::Held(best))) => vec![best],
            _ => Vec::new(),
        };
        let sentence = t!(
            finding_loss,
            number,
            side,
            point,
            count = attacker_moves(&line)
        );
        let refuted = [&[self.played], &line[..]].concat();
        let challenge = Challenge::hold(self.game.after(self.at), refuted, solution);
        Some(self.turning_point(sentence, self.at + 1, line, Some(challenge)))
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
