//! Picks the moves worth a sentence out of a game's annotations.

use super::{
    TurningPoint,
    annotations::{Annotation, Annotations},
};
use crate::{
    coach::{
        Challenge,
        challenge::{HOLD_DEPTH, attacker_moves},
        prover::{DefenceResult, Prover},
        words::{moves, no_win},
    },
    engine::Attack,
    rules::{Game, Point, Stone},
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
            let what = match attacker_moves(&line) {
                1 => format!("misses five in a row at {}.", line[0]),
                count => format!(
                    "misses a forced win in {}, starting at {}.",
                    moves(count),
                    line[0]
                ),
            };
            let position = self.game.after(self.at);
            let attack = prover.narrowest_attack(&position, &line);
            let challenge = Challenge::win(position, attack, line.clone());
            self.turning_point(&what, self.at, line, Some(challenge))
        })
    }

    fn loss(&self) -> Option<TurningPoint> {
        let line = self.after.win.clone()?;
        let enemy = self.side.opponent();
        let (solution, advice) = match (&self.before.win, &self.before.defence) {
            (Some(win), _) => (vec![win[0]], String::new()),
            (_, &Some(DefenceResult::Held(point))) => {
                let no_win = no_win(enemy, Attack::Threats, HOLD_DEPTH);
                (vec![point], format!(" After {point} instead, {no_win}."))
            }
            _ => (Vec::new(), " No other move was proven to hold.".to_owned()),
        };
        let count = moves(attacker_moves(&line));
        let what = format!("loses by force: {enemy} wins in {count}.{advice}");
        let refuted = [&[self.played], &line[..]].concat();
        let challenge = Challenge::hold(self.game.after(self.at), refuted, solution);
        Some(self.turning_point(&what, self.at + 1, line, Some(challenge)))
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
        let what = format!("looks worse than {best}. That is an opinion, not a proof.");
        Some(self.turning_point(&what, self.at, vec![best], None))
    }

    fn turning_point(
        &self,
        what: &str,
        line_after: usize,
        line: Vec<Point>,
        challenge: Option<Challenge>,
    ) -> TurningPoint {
        let (number, side) = (self.at + 1, self.side);
        TurningPoint {
            sentence: format!("Move {number}, {side}'s {}, {what}", self.played),
            number,
            side,
            line_after,
            line,
            challenge,
        }
    }
}
