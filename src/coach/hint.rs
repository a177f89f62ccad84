//! A move to play, and the idea behind it.

use serde::{Deserialize, Serialize};

use super::{
    Band, Challenge, Fact, Formation, Goal, Win,
    assessment::{Assessment, HOPELESS, WINNING},
    defence::looks_lost,
    diagnosis,
    prover::{DefenceResult, FULL_PROOF, PROOF_NODES, Prover},
};
use crate::{
    engine::SolverResult,
    rules::{Demand, Direction, FoulKind, Game, Point, Shape, Stone},
};

const OPINION_NODES: u64 = 200_000;
/// The most that an opinion gives without a proof.
const LOOKS_WON: u8 = 99;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub side: Stone,
    pub point: Point,
    pub idea: Idea,
    /// The lines that the idea speaks of.
    pub bands: Vec<Band>,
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
        bands: bands(game, point, &idea),
        idea,
        fouls,
    })
}

pub(super) fn clue(prover: &mut Prover, challenge: &Challenge) -> Option<Hint> {
    let game = &challenge.position;
    let Some(&point) = challenge.solution.first() else {
        return hint(prover, game);
    };
    let win = match challenge.goal {
        Goal::Win { .. } => Some(challenge.solution.clone()),
        // Of a win that is too long to play out, only the first move is asked for.
        Goal::Match(_) => win_from(prover, game, point),
        Goal::Hold { .. } => None,
    };
    let idea = match win {
        Some(line) => attack(game, &line)?,
        None => match (block(prover, game, point), threatened_win(prover, game)) {
            (Some((_, idea)), _) => idea,
            (_, None) if challenge.goal == Goal::Match(point) => build_up(game, point),
            (_, threat) => Idea::Defend {
                threat,
                defence: holding(game, point),
            },
        },
    };
    Some(Hint {
        side: game.turn(),
        point,
        bands: bands(game, point, &idea),
        idea,
        fouls: 0,
    })
}

fn win_from(prover: &mut Prover, game: &Game, point: Point) -> Option<Vec<Point>> {
    let after = game.followed_by(&[point]).ok()?;
    let mut outlook = Some(prover.assess(&after, OPINION_NODES)).filter(Assessment::is_lost)?;
    prover.polish(&after, &mut outlook, OPINION_NODES);
    Some(outlook.before(point).line)
}

fn bands(game: &Game, point: Point, idea: &Idea) -> Vec<Band> {
    let (board, side) = (game.board(), game.turn());
    match (idea, game.demand()) {
        (Idea::Win { .. } | Idea::Build(_), _) => Band::to(board, side, point),
        (Idea::Block { .. }, _) => Band::to(board, side.opponent(), five_stopped(game, point)),
        (Idea::Spoil(_), _) => Band::to(board, side.opponent(), point),
        (
            Idea::Defend {
                threat: Some(win), ..
            },
            _,
        ) => Band::to(board, win.side, win.line[0]),
        (Idea::ForbiddenBlock(_), Demand::Forbidden(five)) => [
            Band::to(board, Stone::White, five),
            Band::of_foul(board, five),
        ]
        .concat(),
        _ => Vec::new(),
    }
}

fn idea(prover: &mut Prover, game: &Game) -> Option<(Point, Idea)> {
    if let SolverResult::Win(line) = prover.win(game, FULL_PROOF) {
        return Some((*line.first()?, attack(game, &line)?));
    }
    let opinion = prover.assess(game, OPINION_NODES);
    let &best = opinion.line.first()?;
    let after = game.followed_by(&[best]).ok()?;
    // The search may see a win whose first move threatens too little for the solver to try it.
    let slow_win = match opinion.chance {
        100 => Some(opinion.line.clone()),
        WINNING.. => prover
            .long_win(&after, game.turn(), PROOF_NODES)
            .map(|it| [vec![best], it.line].concat()),
        _ => None,
    };
    if let Some(line) = slow_win {
        return Some((best, attack(game, &line)?));
    }
    if let Demand::Forbidden(five) = game.demand() {
        let last_stand = prover.search(game, 1)?.best;
        return Some((
            last_stand,
            Idea::ForbiddenBlock(game.board().foul(five)?.kind),
        ));
    }
    if let Some(block) = block(prover, game, best) {
        return Some(block);
    }
    let threat = threatened_win(prover, game);
    // Where nothing is threatened, only a four can lose at once: by the stone that blocks it.
    if threat.is_none() && after.demand() == Demand::Free {
        let own = Formation::new(game.board(), game.turn(), best);
        // A move that looks won is played for the attack, whatever else it takes.
        let attacks = opinion.chance >= LOOKS_WON && own.shape >= Shape::Two;
        return Some(match attacks {
            true => (best, Idea::Build(own)),
            false => (best, build_up(game, best)),
        });
    }
    Some(match (resist(prover, game, &opinion, &after), threat) {
        ((point, Defence::Holds | Defence::GainsTime), None) => (point, build_up(game, point)),
        ((point, defence), threat) => (point, Idea::Defend { threat, defence }),
    })
}

/// Of Caro's two, one that holds, and else the engine's `best`.
fn block(prover: &mut Prover, game: &Game, best: Point) -> Option<(Point, Idea)> {
    let (demand, board, opponent) = (game.demand(), game.board(), game.turn().opponent());
    let mut weighed = Vec::new();
    for &point in demand.blocks() {
        let after = game.followed_by(&[point]).ok()?;
        weighed.push((prover.win(&after, FULL_PROOF).line().is_some(), point));
    }
    let (is_lost, point) =
        (weighed.into_iter()).min_by_key(|&(is_lost, point)| (is_lost, point != best))?;
    let direction = Formation::new(board, opponent, five_stopped(game, point)).direction;
    Some((point, Idea::Block { direction, is_lost }))
}

/// The opponent's point of five that `block` stops, which it may do from the far end.
fn five_stopped(game: &Game, block: Point) -> Point {
    let (board, opponent) = (game.board(), game.turn().opponent());
    let is_closed = |&five: &Point| board.far_end(five, opponent) == Some(block);
    (board
        .empty_points()
        .find(is_closed)
        .filter(|_| !board.makes_five(block, opponent)))
    .unwrap_or(block)
}

fn threatened_win(prover: &mut Prover, game: &Game) -> Option<Win> {
    let line = prover.threat(game, FULL_PROOF).line()?;
    Win::of(&game.passed()?, &line)
}

/// `after` is the game after the engine's choice.
fn resist(
    prover: &mut Prover,
    game: &Game,
    opinion: &Assessment,
    after: &Game,
) -> (Point, Defence) {
    let best = opinion.line[0];
    if opinion.is_lost() {
        return (best, Defence::Lost);
    }
    let SolverResult::Win(line) = prover.win(after, FULL_PROOF) else {
        let defence = if opinion.chance <= HOPELESS {
            Defence::LooksLost
        } else {
            holding(game, best)
        };
        return (best, defence);
    };
    let refuted = [vec![best], line].concat();
    match prover.defend(game, &refuted, FULL_PROOF) {
        DefenceResult::Held(point) if looks_lost(prover, game, point) => {
            (point, Defence::LooksLost)
        }
        DefenceResult::Held(point) => (point, holding(game, point)),
        DefenceResult::Lost(line) => (line[0], Defence::Lost),
        DefenceResult::Unknown(point) => (point.unwrap_or(best), Defence::LooksLost),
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
        blocks_a_four: game.demand().faces_a_four(),
    })
}

/// With nothing proven, whose line the engine's move does more for.
fn build_up(game: &Game, point: Point) -> Idea {
    let formation = |side| Formation::new(game.board(), side, point);
    match diagnosis::merit(game, point).map(|cause| cause.fact) {
        Some(Fact::Takes(_)) => Idea::Spoil(formation(game.turn().opponent())),
        Some(_) => Idea::Build(formation(game.turn())),
        None if game.board().is_empty() => Idea::FirstMove,
        None => Idea::NewLine,
    }
}
