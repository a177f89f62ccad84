//! The coach's questions to the solver. Opinions only choose which defence is tried first.

use super::challenge::{HOLD_DEPTH, attacker_moves};
use crate::{
    engine::{self, Attack, Engine, Solver, Verdict},
    rules::{Game, IllegalMove, Point},
};

/// The nodes of a close look for a win. Hints, reviews and rulings share it, so that they agree.
pub(crate) const LOOK: u64 = 300_000;
/// Longer than any win that a budget here can reach.
const ANY_DEPTH: u8 = 40;
/// The least search that suggests a defence.
const GLANCE: u64 = 1_500;
/// What setting up a question costs, in nodes.
const SET_UP: u64 = 50;

/// How far a question is pursued.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    /// "No win" means none of this kind within `depth` of the attacker's moves.
    pub attack: Attack,
    pub depth: u8,
    /// The budget for settling that.
    pub nodes: u64,
    /// A further budget for finding a longer win, or one of another kind.
    pub beyond: u64,
}

impl Effort {
    /// Asks whether a position holds.
    pub const fn hold(nodes: u64, beyond: u64) -> Self {
        Self {
            attack: Attack::Threats,
            depth: HOLD_DEPTH,
            nodes,
            beyond,
        }
    }
}

/// How the side to move fares against an attack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Defence {
    /// Every move loses by force. The line starts with the one that lasts longest.
    Lost(Vec<Point>),
    /// After this move the attacker has no win within the effort's depth.
    Held(Point),
    Unknown,
}

#[derive(Default)]
pub(crate) struct Prover {
    pub engine: Engine,
    solver: Solver,
    /// Nodes used so far. Only differences mean anything.
    pub spent: u64,
}

impl Prover {
    /// Whether the side to move wins by force, and the quickest line found.
    pub fn win(&mut self, game: &Game, effort: Effort) -> Verdict {
        self.attack(Solver::win, game, effort)
    }

    /// Whether the side that has just moved would win by force if it could move again.
    pub fn threat(&mut self, game: &Game, effort: Effort) -> Verdict {
        self.attack(Solver::threat, game, effort)
    }

    /// The narrowest kind of attack that wins as quickly as `line`.
    pub fn kind(&mut self, game: &Game, line: &[Point]) -> Attack {
        let goal = engine::Goal {
            attack: Attack::Fours,
            depth: attacker_moves(line),
            nodes: 20_000,
        };
        match self.solver.win(game, goal) {
            Verdict::Win(_) => Attack::Fours,
            _ => Attack::Threats,
        }
    }

    fn attack(
        &mut self,
        question: fn(&mut Solver, &Game, engine::Goal) -> Verdict,
        game: &Game,
        effort: Effort,
    ) -> Verdict {
        let mut ask = |attack, depth, nodes| {
            let goal = engine::Goal {
                attack,
                depth,
                nodes,
            };
            let verdict = question(&mut self.solver, game, goal);
            self.spent += SET_UP + self.solver.nodes();
            verdict
        };
        // Fours alone are cheap at any depth, so they go first and bound the wider search.
        let fours = ask(Attack::Fours, ANY_DEPTH, effort.nodes);
        let settled = match (effort.attack, fours) {
            (Attack::Fours, fours) => fours,
            (_, Verdict::Win(line)) if attacker_moves(&line) <= 3 => Verdict::Win(line),
            (_, Verdict::Win(line)) => {
                let quicker = effort.depth.min(attacker_moves(&line) - 1);
                match ask(Attack::Threats, quicker, effort.nodes) {
                    win @ Verdict::Win(_) => win,
                    _ => Verdict::Win(line),
                }
            }
            _ => ask(Attack::Threats, effort.depth, effort.nodes),
        };
        if settled == Verdict::NoWin
            && effort.beyond > 0
            && let win @ Verdict::Win(_) = ask(Attack::Threats, ANY_DEPTH, effort.beyond)
        {
            return win;
        }
        settled
    }

    /// Tries every move of the side to move, so it also proves wins that start quietly.
    /// `refuted` is a line already known to lose, or empty. Several positions are searched, and
    /// together they get a few times the effort's nodes.
    pub fn defend(&mut self, game: &Game, refuted: &[Point], effort: Effort) -> Defence {
        let limit = self.spent + 4 * effort.nodes.max(effort.beyond);
        self.defend_until(limit, game, refuted, effort)
    }

    fn defend_until(
        &mut self,
        limit: u64,
        game: &Game,
        refuted: &[Point],
        effort: Effort,
    ) -> Defence {
        let glance = GLANCE.max(effort.beyond / 8);
        let Some(suggestion) = self.engine.analyse(game, glance) else {
            return Defence::Unknown;
        };
        self.spent += glance;
        let mut promise = [0_u32; Point::COUNT];
        promise[suggestion.best.index()] = 1;
        let mut untried: Vec<Point> = game.board().empty_points().collect();
        let mut longest = Vec::new();
        let mut all_lose = true;
        while let Some(&reply) = untried.iter().max_by_key(|point| promise[point.index()]) {
            if self.spent > limit {
                return Defence::Unknown;
            }
            untried.retain(|&point| point != reply);
            let defence = if refuted.first() == Some(&reply) {
                Ok(Defence::Lost(refuted.to_vec()))
            } else {
                self.try_reply(limit, game, reply, effort)
            };
            match defence {
                Ok(held @ Defence::Held(_)) => return held,
                // A line that cannot be played proves nothing.
                Ok(Defence::Unknown) | Err(_) => all_lose = false,
                Ok(Defence::Lost(line)) => {
                    // A defence most likely lies on the lines that beat the others.
                    line.iter().for_each(|point| promise[point.index()] += 1);
                    if line.len() > longest.len() {
                        longest = line;
                    }
                }
            }
        }
        if all_lose {
            Defence::Lost(longest)
        } else {
            Defence::Unknown
        }
    }

    fn try_reply(
        &mut self,
        limit: u64,
        game: &Game,
        reply: Point,
        effort: Effort,
    ) -> Result<Defence, IllegalMove> {
        let after = game.followed_by(&[reply])?;
        match self.win(&after, effort) {
            Verdict::Win(line) => return Ok(Defence::Lost([vec![reply], line].concat())),
            Verdict::OutOfBudget => return Ok(Defence::Unknown),
            Verdict::NoWin => {}
        }
        // A four only puts the question off until it has been blocked.
        let Some(block) = after.demand().block() else {
            return Ok(Defence::Held(reply));
        };
        let blocked = after.followed_by(&[block])?;
        if blocked.is_over() {
            return Ok(Defence::Held(reply));
        }
        Ok(match self.defend_until(limit, &blocked, &[], effort) {
            Defence::Lost(line) => Defence::Lost([vec![reply, block], line].concat()),
            Defence::Held(_) => Defence::Held(reply),
            Defence::Unknown => Defence::Unknown,
        })
    }
}
