//! The coach's questions to the solver. Opinions only choose which defence is tried first.

use super::challenge::{HOLD_DEPTH, attacker_moves, moves_after_defence};
use crate::{
    engine::{
        Attack, Engine, Evaluation, Proof, Report, SearchLimits, Solver, SolverLimits, SolverResult,
    },
    rules::{Demand, Game, IllegalMove, Point, Stone},
};

/// The nodes of a full search for a win. Hints and rulings share it, so that they agree.
pub(crate) const PROOF_NODES: u64 = 300_000;
pub(crate) const FULL_PROOF: ProverLimits = ProverLimits::hold(PROOF_NODES, PROOF_NODES / 2);
/// Longer than any win that a budget here can reach.
pub(super) const ANY_DEPTH: u8 = 40;
/// The least search that suggests a defence.
const SUGGESTION_NODES: u64 = 1_500;
/// Enough to find any win in three, so that a count of four or less is the quickest of any kind.
const SHORT_WIN_NODES: u64 = 10_000;
/// What setting up a question costs, in nodes.
const SET_UP_NODES: u64 = 50;

type Question = fn(&mut Solver, &Game, SolverLimits) -> SolverResult;

/// How far a question is pursued.
#[derive(Clone, Copy)]
pub(crate) struct ProverLimits {
    /// "No win" means none of this kind within `depth` of the attacker's moves.
    pub attack: Attack,
    pub depth: u8,
    /// The budget for settling that.
    pub nodes: u64,
    /// A further budget for finding a longer win, or one with quiet moves.
    pub extra_nodes: u64,
}

impl ProverLimits {
    /// Asks whether a position holds.
    pub const fn hold(nodes: u64, extra_nodes: u64) -> Self {
        Self {
            attack: Attack::Threats,
            depth: HOLD_DEPTH,
            nodes,
            extra_nodes,
        }
    }
}

/// How the side to move fares against an attack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum DefenceResult {
    /// Every move loses by force. The line starts with the one that lasts longest, or is only
    /// the forbidden block of a four.
    Lost(Vec<Point>),
    /// After this move the attacker has no win within the limits' depth.
    Held(Point),
    /// With the likeliest move that has not been proven to lose, unless the game is over.
    Unknown(Option<Point>),
}

impl SolverResult {
    pub(super) fn line(self) -> Option<Vec<Point>> {
        match self {
            Self::Win(line) => Some(line),
            Self::NoWin | Self::OutOfBudget => None,
        }
    }
}

#[derive(Default)]
pub(crate) struct Prover {
    pub engine: Engine,
    pub solver: Solver,
    /// Nodes used so far. Only differences mean anything.
    pub spent: u64,
    /// Called between searches, and often within the engine's, to show that the work goes on.
    pub heartbeat: Option<fn()>,
}

impl Prover {
    /// Whether the side to move wins by force, and the quickest line found.
    pub fn win(&mut self, game: &Game, limits: ProverLimits) -> SolverResult {
        let result = self.attack(Solver::win, game, limits);
        if matches!(result, SolverResult::Win(_)) || limits.extra_nodes == 0 {
            return result;
        }
        let proof = self.long_win(game, game.turn(), limits.extra_nodes);
        proof.map_or(result, |proof| SolverResult::Win(proof.line))
    }

    /// Whether the side that has just moved would win by force if it could move again.
    pub fn threat(&mut self, game: &Game, limits: ProverLimits) -> SolverResult {
        (game.passed()).map_or(SolverResult::NoWin, |passed| self.win(&passed, limits))
    }

    /// Any forced win of `winner`'s, whoever is to move.
    pub fn prove(&mut self, game: &Game, winner: Stone, nodes: u64) -> Option<Proof> {
        self.prove_within(game, winner, ANY_DEPTH, nodes)
    }

    /// The same, with a line that is fit to show.
    pub fn long_win(&mut self, game: &Game, winner: Stone, nodes: u64) -> Option<Proof> {
        let mut proof = self.prove(game, winner, nodes)?;
        if let Some(is_quiet) = self.shorten(game, winner, &mut proof.line, nodes / 2) {
            proof.is_quiet = is_quiet;
        }
        Some(proof)
    }

    /// Puts a quicker win in place of `line`, if it finds one. It then says whether that is quiet.
    pub fn shorten(
        &mut self,
        game: &Game,
        winner: Stone,
        line: &mut Vec<Point>,
        nodes: u64,
    ) -> Option<bool> {
        let (question, moves): (Question, fn(&[Point]) -> u8) = match winner == game.turn() {
            true => (Solver::win, attacker_moves),
            false => (Solver::loss, moves_after_defence),
        };
        let exact = self.ask(question, game, Attack::Threats, moves(line), nodes);
        if let SolverResult::Win(quickest) = exact {
            *line = quickest;
            return Some(false);
        }
        let (cap, mut is_quiet) = (self.spent + nodes, None);
        while let Some(left) = cap.checked_sub(self.spent)
            && let Some(proof) = self.prove_within(game, winner, moves(line) - 1, left)
        {
            (*line, is_quiet) = (proof.line, Some(proof.is_quiet));
        }
        is_quiet
    }

    fn prove_within(&mut self, game: &Game, winner: Stone, depth: u8, nodes: u64) -> Option<Proof> {
        let proof = self.solver.prove(game, winner, depth, nodes);
        self.count_the_solvers_work();
        proof
    }

    /// The engine's opinion after a search of `nodes`.
    pub fn analyse(&mut self, game: &Game, nodes: u64) -> Option<Evaluation> {
        Evaluation::of(&self.search(game, nodes)?)
    }

    /// `None` if the game is over.
    pub fn search(&mut self, game: &Game, nodes: u64) -> Option<Report> {
        let heartbeat = self.heartbeat;
        let never_stop = || {
            heartbeat.inspect(|beat| beat());
            false
        };
        let report =
            (self.engine).search(game, SearchLimits::analysis(nodes), &never_stop, None)?;
        self.spent += report.nodes;
        Some(report)
    }

    /// The narrowest kind of attack that wins as quickly as `line`.
    pub fn narrowest_attack(&mut self, game: &Game, line: &[Point]) -> Attack {
        let limits = SolverLimits {
            attack: Attack::Fours,
            depth: attacker_moves(line),
            nodes: 20_000,
        };
        match self.solver.win(game, limits) {
            SolverResult::Win(_) => Attack::Fours,
            _ => Attack::Threats,
        }
    }

    /// The quickest win by the limits' kind of attack, or any by fours.
    pub(super) fn attack(
        &mut self,
        question: Question,
        game: &Game,
        limits: ProverLimits,
    ) -> SolverResult {
        let mut ask = |attack, depth| self.ask(question, game, attack, depth, limits.nodes);
        // Fours alone are cheap at any depth, so they go first and bound the wider search.
        match (limits.attack, ask(Attack::Fours, ANY_DEPTH)) {
            (Attack::Fours, fours) => fours,
            (_, SolverResult::Win(line)) if attacker_moves(&line) <= 3 => SolverResult::Win(line),
            (_, SolverResult::Win(line)) => {
                match ask(Attack::Threats, limits.depth.min(attacker_moves(&line) - 1)) {
                    win @ SolverResult::Win(_) => win,
                    _ => SolverResult::Win(line),
                }
            }
            _ => ask(Attack::Threats, limits.depth),
        }
    }

    fn ask(
        &mut self,
        question: Question,
        game: &Game,
        attack: Attack,
        depth: u8,
        nodes: u64,
    ) -> SolverResult {
        let nodes = nodes.max(SHORT_WIN_NODES);
        let result = question(
            &mut self.solver,
            game,
            SolverLimits {
                attack,
                depth,
                nodes,
            },
        );
        self.count_the_solvers_work();
        result
    }

    fn count_the_solvers_work(&mut self) {
        self.spent += SET_UP_NODES + self.solver.nodes();
        self.heartbeat.inspect(|beat| beat());
    }

    /// Tries every move of the side to move, so it also proves wins that start quietly.
    /// `refuted` is a line already known to lose, or empty. Several positions are searched, and
    /// together they get a few times the limits' nodes.
    pub fn defend(
        &mut self,
        game: &Game,
        refuted: &[Point],
        limits: ProverLimits,
    ) -> DefenceResult {
        let spending_cap = self.spent + 4 * limits.nodes.max(limits.extra_nodes);
        self.defend_until(spending_cap, game, refuted, limits)
    }

    fn defend_until(
        &mut self,
        spending_cap: u64,
        game: &Game,
        refuted: &[Point],
        limits: ProverLimits,
    ) -> DefenceResult {
        if let Demand::Forbidden(foul) = game.demand() {
            return DefenceResult::Lost(vec![foul]);
        }
        let nodes = SUGGESTION_NODES.max(limits.extra_nodes / 8);
        let Some(suggestion) = self.analyse(game, nodes) else {
            return DefenceResult::Unknown(None);
        };
        let mut promise = vec![0_u32; game.size().area()];
        promise[suggestion.best.index()] = 1;
        let is_playable = |&point: &Point| game.board().is_playable(point, game.turn());
        let mut untried: Vec<Point> = game.board().points().filter(is_playable).collect();
        let mut longest = Vec::new();
        let mut doubtful = None;
        while let Some(&reply) = untried.iter().max_by_key(|point| promise[point.index()]) {
            if self.spent > spending_cap {
                return DefenceResult::Unknown(doubtful.or(Some(reply)));
            }
            untried.retain(|&point| point != reply);
            let defence = if refuted.first() == Some(&reply) {
                Ok(DefenceResult::Lost(refuted.to_vec()))
            } else {
                self.try_reply(spending_cap, game, reply, limits)
            };
            match defence {
                Ok(held @ DefenceResult::Held(_)) => return held,
                // A line that cannot be played proves nothing.
                Ok(DefenceResult::Unknown(_)) | Err(_) => doubtful = doubtful.or(Some(reply)),
                Ok(DefenceResult::Lost(line)) => {
                    // A defence most likely lies on the lines that beat the others.
                    line.iter().for_each(|point| promise[point.index()] += 1);
                    if line.len() > longest.len() {
                        longest = line;
                    }
                }
            }
        }
        match doubtful {
            None => DefenceResult::Lost(longest),
            some => DefenceResult::Unknown(some),
        }
    }

    fn try_reply(
        &mut self,
        spending_cap: u64,
        game: &Game,
        reply: Point,
        limits: ProverLimits,
    ) -> Result<DefenceResult, IllegalMove> {
        let after = game.followed_by(&[reply])?;
        match self.win(&after, limits) {
            SolverResult::Win(line) => {
                return Ok(DefenceResult::Lost([vec![reply], line].concat()));
            }
            SolverResult::OutOfBudget => return Ok(DefenceResult::Unknown(Some(reply))),
            SolverResult::NoWin => {}
        }
        // A four only puts the question off until it has been blocked, as the opponent chooses.
        let mut result = DefenceResult::Held(reply);
        for &block in after.demand().blocks() {
            let blocked = after.followed_by(&[block])?;
            if blocked.is_over() {
                continue;
            }
            match self.defend_until(spending_cap, &blocked, &[], limits) {
                DefenceResult::Lost(line) => {
                    return Ok(DefenceResult::Lost([vec![reply, block], line].concat()));
                }
                DefenceResult::Held(_) => {}
                DefenceResult::Unknown(_) => result = DefenceResult::Unknown(Some(reply)),
            }
        }
        Ok(result)
    }
}
