//! A move to play, and the idea behind it in words that do not give the point away.

use serde::{Deserialize, Serialize};

use super::{
    Coach,
    challenge::attacker_moves,
    formation::Formation,
    fouls,
    prover::{DefenceResult, FULL_PROOF},
};
use crate::{
    engine::SolverResult,
    rules::{Demand, Game, Point, Shape},
    text::{sentences, t},
};

const OPINION_NODES: u64 = 200_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub idea: String,
    pub point: Point,
}

impl Coach {
    /// A hint for the side to move, or `None` once the game is over.
    pub fn hint(&mut self, game: &Game) -> Option<Hint> {
        let Hint { idea, point } = self.plain_hint(game)?;
        // Where nothing is left to choose, a warning would only distract.
        let warning = fouls::warning(game).filter(|_| game.demand() == Demand::Free);
        let idea = sentences([idea].into_iter().chain(warning));
        Some(Hint { idea, point })
    }

    fn plain_hint(&mut self, game: &Game) -> Option<Hint> {
        if let SolverResult::Win(line) = self.prover.win(game, FULL_PROOF) {
            return Some(attack(game, &line));
        }
        let side = game.turn();
        if let Some(point) = game.demand().block() {
            let Formation {
                kind, direction, ..
            } = Formation::new(game.board(), side.opponent(), point);
            let idea = t!(hint_block, side, kind, direction);
            return Some(Hint { idea, point });
        }
        let best = self.prover.analyse(game, OPINION_NODES)?.best;
        if let Demand::Forbidden(five) = game.demand() {
            let idea = t!(hint_forbidden_block, foul = game.board().foul(five)?.kind);
            return Some(Hint { idea, point: best });
        }
        match (
            game.followed_by(&[best]),
            self.prover.threat(game, FULL_PROOF),
        ) {
            (Ok(after), SolverResult::Win(threat)) => {
                Some(self.defence(game, best, &after, &threat))
            }
            (Ok(_), _) => Some(build_up(game, best)),
            // The caller reports a missing hint as a failure.
            (Err(_), _) => None,
        }
    }

    /// `after` is the game after `best`, the engine's choice.
    fn defence(&mut self, game: &Game, best: Point, after: &Game, threat: &[Point]) -> Hint {
        let (side, enemy) = (game.turn(), game.turn().opponent());
        let (point, is_lost) = match self.prover.win(after, FULL_PROOF) {
            SolverResult::Win(line) => {
                let refuted = [vec![best], line].concat();
                match self.prover.defend(game, &refuted, FULL_PROOF) {
                    DefenceResult::Held(point) => (point, false),
                    DefenceResult::Lost(line) => (line[0], true),
                    DefenceResult::Unknown => (best, false),
                }
            }
            _ => (best, false),
        };
        let Formation {
            kind, direction, ..
        } = Formation::new(game.board(), enemy, threat[0]);
        let danger = match attacker_moves(threat) {
            2 => t!(hint_threat, side, kind, direction),
            _ => t!(hint_long_threat, side, kind, direction),
        };
        let shape = Formation::new(game.board(), side, point).shape;
        let advice = if is_lost {
            t!(hint_lost)
        } else if shape >= Shape::Four {
            t!(hint_gain_time)
        } else {
            t!(hint_stop, side)
        };
        let trap = game
            .passed()
            .and_then(|passed| fouls::forbidden_block(&passed, threat));
        let idea = sentences([danger].into_iter().chain(trap).chain([advice]));
        Hint { idea, point }
    }
}

fn attack(game: &Game, line: &[Point]) -> Hint {
    let (side, point) = (game.turn(), line[0]);
    let Formation {
        kind, direction, ..
    } = Formation::new(game.board(), side, point);
    let idea = match (attacker_moves(line), game.demand().block()) {
        (1, _) => t!(hint_five, side, kind, direction),
        (2, _) => t!(hint_win, side, kind, direction),
        (count, Some(_)) => t!(hint_block_and_win, side, count),
        (count, None) => t!(hint_long_win, side, count, kind, direction),
    };
    let idea = sentences([idea].into_iter().chain(fouls::forbidden_block(game, line)));
    Hint { idea, point }
}

/// With nothing proven, says whose line the engine's move does more for.
fn build_up(game: &Game, point: Point) -> Hint {
    let side = game.turn();
    let [own, theirs] =
        [side, side.opponent()].map(|side| Formation::new(game.board(), side, point));
    // A foul of Black's needs no stopping.
    let is_theirs_to_play = game.board().is_playable(point, side.opponent());
    let danger = if is_theirs_to_play {
        theirs.shape
    } else {
        Shape::Dead
    };
    let idea = if game.board().is_empty() {
        t!(hint_first_move)
    } else if own.shape >= danger.max(Shape::Two) {
        t!(hint_build, kind = own.kind, direction = own.direction)
    } else if danger >= Shape::Two {
        t!(
            hint_spoil,
            side,
            kind = theirs.kind,
            direction = theirs.direction
        )
    } else {
        t!(hint_new_line)
    };
    Hint { idea, point }
}
