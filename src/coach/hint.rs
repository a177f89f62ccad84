//! A move to play, and the idea behind it.

use serde::{Deserialize, Serialize};

use super::{
    Challenge, Formation, Goal, Win,
    defence::{HOPELESS, longer_attack},
    prover::{DefenceResult, FULL_PROOF, Prover},
};
use crate::{
    engine::{Evaluation, SolverResult},
    rules::{Demand, Direction, FoulKind, Game, Point, Shape, Stone},
};

const OPINION_NODES: u64 = 200_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub side: Stone,
    pub point: Point,
    pub idea: Idea,
    /// How many forbidden points Black has to keep in mind.
    pub fouls: usize,
}

/// The first four rest on a proof, and the others are opinions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Idea {
    Win {
        win: Win,
        blocks_a_four: bool,
    },
    Block {
        direction: Direction,
        is_lost: bool,
    },
    /// White has a four, and its block is this foul.
    ForbiddenBlock(FoulKind),
    /// Without a threat, it is the engine's own choice that would lose.
    Defend {
        threat: Option<Win>,
        defence: Defence,
    },
    FirstMove,
    Build(Formation),
    /// It takes the point at which the opponent would make this.
    Spoil(Formation),
    NewLine,
}

/// What the best defence achieves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Defence {
    Holds,
    /// It holds by making a four.
    GainsTime,
    LooksLost,
    Lost,
}

pub(super) fn hint(prover: &mut Prover, game: &Game) -> Option<Hint> {
    let (side, (point, idea)) = (game.turn(), idea(prover, game)?);
    // Where nothing is left to choose, they would only distract.
    let has_a_choice = side == Stone::Black && game.demand() == Demand::Free;
    let fouls = if has_a_choice {
        game.board().fouls().count()
    } else {
        0
    };
    Some(Hint {
        side,
        point,
        idea,
        fouls,
    })
}

pub(super) fn clue(prover: &mut Prover, challenge: &Challenge) -> Option<Hint> {
    let game = &challenge.position;
    let Some(&point) = challenge.solution.first() else {
        return hint(prover, game);
    };
    let idea = match challenge.goal {
        Goal::Win { .. } => attack(game, &challenge.solution)?,
        Goal::Hold { .. } => Idea::Defend {
            threat: threatened_win(prover, game),
            defence: holding(game, point),
        },
    };
    Some(Hint {
        side: game.turn(),
        point,
        idea,
        fouls: 0,
    })
}

fn idea(prover: &mut Prover, game: &Game) -> Option<(Point, Idea)> {
    if let SolverResult::Win(line) = prover.win(game, FULL_PROOF) {
        return Some((*line.first()?, attack(game, &line)?));
    }
    if let Some(point) = game.demand().block() {
        let direction = Formation::new(game.board(), game.turn().opponent(), point).direction;
        let after = game.followed_by(&[point]).ok()?;
        let is_lost = prover.win(&after, FULL_PROOF).line().is_some();
        return Some((point, Idea::Block { direction, is_lost }));
    }
    let opinion = prover.analyse(game, OPINION_NODES)?;
    if let Demand::Forbidden(five) = game.demand() {
        let foul = game.board().foul(five)?;
        return Some((opinion.best, Idea::ForbiddenBlock(foul.kind)));
    }
    let after = game.followed_by(&[opinion.best]).ok()?;
    let threat = threatened_win(prover, game);
    // Where nothing is threatened, only a four can lose at once: by the stone that blocks it.
    if threat.is_none() && after.demand() == Demand::Free {
        return Some((opinion.best, build_up(game, opinion.best)));
    }
    Some(match (resist(prover, game, opinion, &after), threat) {
        ((point, Defence::Holds | Defence::GainsTime), None) => (point, build_up(game, point)),
        ((point, defence), threat) => (point, Idea::Defend { threat, defence }),
    })
}

fn threatened_win(prover: &mut Prover, game: &Game) -> Option<Win> {
    let line = prover.threat(game, FULL_PROOF).line()?;
    Win::of(&game.passed()?, &line)
}

/// `after` is the game after the engine's choice.
fn resist(prover: &mut Prover, game: &Game, opinion: Evaluation, after: &Game) -> (Point, Defence) {
    let SolverResult::Win(line) = prover.win(after, FULL_PROOF) else {
        let defence = if opinion.chance <= HOPELESS {
            Defence::LooksLost
        } else {
            holding(game, opinion.best)
        };
        return (opinion.best, defence);
    };
    let refuted = [vec![opinion.best], line].concat();
    match prover.defend(game, &refuted, FULL_PROOF) {
        DefenceResult::Held(point) => match longer_attack(prover, game, point) {
            None => (point, holding(game, point)),
            Some(_) => (point, Defence::LooksLost),
        },
        DefenceResult::Lost(line) => (line[0], Defence::Lost),
        DefenceResult::Unknown(point) => (point.unwrap_or(opinion.best), Defence::LooksLost),
    }
}

fn holding(game: &Game, point: Point) -> Defence {
    if Formation::new(game.board(), game.turn(), point).shape >= Shape::Four {
        Defence::GainsTime
    } else {
        Defence::Holds
    }
}

fn attack(game: &Game, line: &[Point]) -> Option<Idea> {
    Some(Idea::Win {
        win: Win::of(game, line)?,
        blocks_a_four: game.demand().block().is_some(),
    })
}

/// With nothing proven, whose line the engine's move does more for.
fn build_up(game: &Game, point: Point) -> Idea {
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
    if game.board().is_empty() {
        Idea::FirstMove
    } else if own.shape >= danger.max(Shape::Two) {
        Idea::Build(own)
    } else if danger >= Shape::Two {
        Idea::Spoil(theirs)
    } else {
        Idea::NewLine
    }
}
