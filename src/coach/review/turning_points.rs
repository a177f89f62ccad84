//! Picks the moves worth a sentence out of a study.

use super::{
    TurningPoint,
    study::{Note, Study},
};
use crate::{
    coach::{
        Challenge,
        challenge::{HOLD_DEPTH, attacker_moves},
        prover::{Defence, Prover},
        words::{moves, no_win},
    },
    engine::Attack,
    rules::{Game, Point, Stone},
};

/// The fall in a side's standing, out of 100, that is worth an opinion.
const SLIP: i32 = 20;

pub(super) fn find(prover: &mut Prover, game: &Game, study: &Study) -> Vec<TurningPoint> {
    let steps = || {
        let pairs = study.notes.windows(2).zip(game.turns()).enumerate();
        pairs.map(|(at, (pair, (side, played)))| Step {
            game,
            at,
            side,
            played,
            before: &pair[0],
            after: &pair[1],
        })
    };
    let worst = steps().max_by_key(Step::slip);
    let worst = worst.filter(|step| step.slip() >= SLIP).map(|step| step.at);
    let mut found = Vec::new();
    for step in steps() {
        found.extend(step.missed_win(prover));
        if study.decided == Some(step.at + 1) {
            found.extend(step.loss());
        } else if worst == Some(step.at) {
            found.extend(step.opinion());
        }
    }
    found
}

/// One move, between the notes on either side of it.
struct Step<'a> {
    game: &'a Game,
    /// The moves played before it.
    at: usize,
    side: Stone,
    played: Point,
    before: &'a Note,
    after: &'a Note,
}

impl Step<'_> {
    fn missed_win(&self, prover: &mut Prover) -> Option<TurningPoint> {
        let line = self.before.win.clone()?;
        let is_gone =
            self.after.win.is_some() || matches!(self.after.defence, Some(Defence::Held(_)));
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
            let attack = prover.kind(&position, &line);
            let challenge = Challenge::win(position, attack, line.clone());
            self.turning_point(&what, self.at, line, Some(challenge))
        })
    }

    fn loss(&self) -> Option<TurningPoint> {
        let line = self.after.win.clone()?;
        let enemy = self.side.opponent();
        let (solution, advice) = match (&self.before.win, &self.before.defence) {
            (Some(win), _) => (vec![win[0]], String::new()),
            (_, &Some(Defence::Held(point))) => {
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
