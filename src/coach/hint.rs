//! A move to play, and the idea behind it in words that do not give the point away.

use serde::{Deserialize, Serialize};

use super::{
    Coach,
    challenge::attacker_moves,
    defence::HOPELESS,
    formation::Formation,
    fouls,
    prover::{DefenceResult, FULL_PROOF},
    tactic::Tactic,
};
use crate::{
    engine::{Evaluation, SolverResult},
    rules::{Demand, Game, Point, Shape},
    text::{sentences, t},
};

const OPINION_NODES: u64 = 200_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub idea: String,
    pub point: Point,
}

/// What is to be expected after the best defence.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Outlook {
    Holds,
    LooksLost,
    Lost,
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

    /// A hint that leads to the challenge's own solution, if it has one.
    #[cfg(any(test, feature = "worker"))]
    pub(crate) fn clue(&mut self, challenge: &super::Challenge) -> Option<Hint> {
        use super::Goal;
        let game = &challenge.position;
        match (&challenge.goal, &challenge.solution[..]) {
            (_, []) => self.hint(game),
            (Goal::Win { .. }, line) => Some(attack(game, line)),
            (Goal::Hold { .. }, &[point, ..]) => {
                let threat = self.prover.threat(game, FULL_PROOF).line();
                Some(defence(game, threat, point, Outlook::Holds))
            }
        }
    }

    fn plain_hint(&mut self, game: &Game) -> Option<Hint> {
        if let SolverResult::Win(line) = self.prover.win(game, FULL_PROOF) {
            return Some(attack(game, &line));
        }
        if let Some(point) = game.demand().block() {
            return self.block(game, point);
        }
        let opinion = self.prover.analyse(game, OPINION_NODES)?;
        if let Demand::Forbidden(five) = game.demand() {
            let idea = t!(hint_forbidden_block, foul = game.board().foul(five)?.kind);
            let point = opinion.best;
            return Some(Hint { idea, point });
        }
        // The caller reports a missing hint as a failure.
        let after = game.followed_by(&[opinion.best]).ok()?;
        let threat = self.prover.threat(game, FULL_PROOF).line();
        // Where nothing is threatened, only a four can lose at once: by the stone that blocks it.
        if threat.is_none() && after.demand() == Demand::Free {
            return Some(build_up(game, opinion.best));
        }
        Some(match self.resist(game, opinion, &after) {
            (point, Outlook::Holds) if threat.is_none() => build_up(game, point),
            (point, outlook) => defence(game, threat, point, outlook),
        })
    }

    fn block(&mut self, game: &Game, point: Point) -> Option<Hint> {
        let side = game.turn();
        let Formation {
            kind, direction, ..
        } = Formation::new(game.board(), side.opponent(), point);
        let win = self
            .prover
            .win(&game.followed_by(&[point]).ok()?, FULL_PROOF);
        let loss = win.line().map(|_| t!(hint_block_loses, side));
        let idea = sentences(
            [t!(hint_block, side, kind, direction)]
                .into_iter()
                .chain(loss),
        );
        Some(Hint { idea, point })
    }

    /// `after` is the game after the engine's choice.
    fn resist(&mut self, game: &Game, opinion: Evaluation, after: &Game) -> (Point, Outlook) {
        let SolverResult::Win(line) = self.prover.win(after, FULL_PROOF) else {
            let is_hopeless = opinion.chance <= HOPELESS;
            let outlook = if is_hopeless {
                Outlook::LooksLost
            } else {
                Outlook::Holds
            };
            return (opinion.best, outlook);
        };
        let refuted = [vec![opinion.best], line].concat();
        match self.prover.defend(game, &refuted, FULL_PROOF) {
            DefenceResult::Held(point) => match self.prover.longer_attack(game, point) {
                None => (point, Outlook::Holds),
                Some(_) => (point, Outlook::LooksLost),
            },
            DefenceResult::Lost(line) => (line[0], Outlook::Lost),
            DefenceResult::Unknown(point) => (point.unwrap_or(opinion.best), Outlook::LooksLost),
        }
    }
}

fn defence(game: &Game, threat: Option<Vec<Point>>, point: Point, outlook: Outlook) -> Hint {
    let side = game.turn();
    let mut parts = Vec::new();
    if let Some(threat) = threat {
        let Formation {
            kind, direction, ..
        } = Formation::new(game.board(), side.opponent(), threat[0]);
        parts.push(match attacker_moves(&threat) {
            1 | 2 => t!(hint_threat, side, kind, direction),
            _ => t!(hint_long_threat, side, kind, direction),
        });
        parts.extend((game.passed()).and_then(|passed| fouls::forbidden_block(&passed, &threat)));
    }
    let is_four = Formation::new(game.board(), side, point).shape >= Shape::Four;
    parts.push(match outlook {
        Outlook::Lost => t!(hint_lost),
        Outlook::LooksLost => t!(hint_looks_lost),
        Outlook::Holds if is_four => t!(hint_gain_time),
        Outlook::Holds if parts.is_empty() => t!(hint_no_threat_yet, side),
        Outlook::Holds => t!(hint_stop, side),
    });
    let idea = sentences(parts);
    Hint { idea, point }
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
        (count, None) => match Tactic::of(game, line) {
            tactic @ (Tactic::Fours | Tactic::Threats) => {
                t!(hint_chain, side, count, tactic, kind, direction)
            }
            _ => t!(hint_long_win, side, count, kind, direction),
        },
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
