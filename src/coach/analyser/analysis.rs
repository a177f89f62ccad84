//! The work on one position: the search ranks the moves, and the prover checks what it claims.

use std::{cmp::Reverse, time::Duration};

use crate::{
    coach::{
        Candidate, Opinion, Prospect, Thinking,
        challenge::{attacker_moves, moves_after_defence},
        prover::{ANY_DEPTH, DefenceResult, Prover, ProverLimits},
    },
    engine::{Attack, Ranking, Report, Score, SearchMemory, Solver, SolverResult},
    rules::{Game, Point, Rule},
};

/// The moves of a line that is not a proof. The search hardly looked at later ones.
const LINE: usize = 8;
/// A step's nodes double from the first to the longest, so that the first opinion comes soon.
const FIRST_STEP: u64 = 2_000;
const LONGEST_STEP: u64 = 32_000;
/// For each of the prover's questions after a claim's first try. A step may ask several.
const PROOF_STEP: u64 = 16_000;
/// The steps that a claim gets if the search believes it. Any other gets one.
const PATIENCE: u8 = 60;

/// The tries that are proof-number searches, with their nodes. Those cannot be taken up again.
const DEEP_TRIES: [(u8, u64); 3] = [(2, 12_000), (6, 40_000), (16, 100_000)];

/// What the prover may be asked to show.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Claim {
    SomeMoveWins,
    Wins(Point),
    Loses(Point),
}

pub(super) struct Analysis {
    pub game: Game,
    /// How much has gone into it.
    pub time: Duration,
    ranking: Ranking,
    step_nodes: u64,
    /// A claim for each step that has gone into it.
    tried: Vec<Claim>,
    proven: Vec<Candidate>,
    is_provers_turn: bool,
}

impl Analysis {
    pub fn new(game: &Game, width: usize) -> Self {
        Self {
            game: game.clone(),
            time: Duration::ZERO,
            ranking: Ranking::new(width),
            step_nodes: FIRST_STEP,
            tried: Vec::new(),
            proven: Vec::new(),
            is_provers_turn: false,
        }
    }

    pub fn is_of(&self, game: &Game, width: usize) -> bool {
        self.game == *game && self.ranking.width == width
    }

    pub fn has_opinion(&self) -> bool {
        !self.ranking.leaders.is_empty()
    }

    /// Does a bounded piece of work. False if none is left.
    pub fn step(&mut self, prover: &mut Prover, memory: &mut SearchMemory) -> bool {
        match self.open_claim() {
            // Most claims are settled at once, so a first try need not wait for its turn.
            Some(claim)
                if self.is_provers_turn || self.is_ranked() || !self.tried.contains(&claim) =>
            {
                self.is_provers_turn = false;
                self.try_to_prove(prover, claim);
            }
            None if self.is_ranked() => return false,
            _ => {
                let (game, nodes) = (&self.game, self.step_nodes);
                prover.spent += prover.engine.rank(game, &mut self.ranking, memory, nodes);
                (self.step_nodes, self.is_provers_turn) = (LONGEST_STEP.min(2 * nodes), true);
            }
        }
        true
    }

    pub fn opinion(&self, allowed: Duration) -> Opinion {
        let ranked = self.ranking.leaders.iter().map(|leader| {
            let proof = self.proof(leader.best).cloned();
            proof.unwrap_or(guess(leader, self.game.rule()))
        });
        let mut candidates: Vec<Candidate> = ranked.collect();
        for win in self.wins() {
            if !candidates.contains(win) {
                candidates.push(win.clone());
            }
        }
        candidates.sort_by_key(|candidate| Reverse(merit(candidate.prospect)));
        candidates.truncate(self.ranking.width);
        let thinking = if self.is_ranked() && self.open_claim().is_none() {
            Thinking::Settled
        } else if self.time >= allowed {
            Thinking::Paused
        } else {
            Thinking::Deepening
        };
        Opinion {
            candidates,
            depth: self.ranking.leaders.first().map_or(0, |best| best.depth),
            thinking,
            time: self.time.as_millis() as u32,
        }
    }

    fn is_ranked(&self) -> bool {
        self.game.is_over() || self.ranking.is_finished()
    }

    fn proof(&self, point: Point) -> Option<&Candidate> {
        self.proven.iter().find(|proof| proof.point == point)
    }

    fn wins(&self) -> impl Iterator<Item = &Candidate> {
        (self.proven.iter()).filter(|proof| matches!(proof.prospect, Prospect::WinsIn(_)))
    }

    /// The claim worth another step that has had the fewest.
    fn open_claim(&self) -> Option<Claim> {
        let leaders = &self.ranking.leaders;
        let any_win = (Claim::SomeMoveWins, score(leaders.first()?).is_win());
        let any_win = self.wins().next().is_none().then_some(any_win);
        let unproven = (leaders.iter()).filter(|leader| self.proof(leader.best).is_none());
        let claims = unproven.map(|leader| match score(leader) {
            score if score.is_win() => (Claim::Wins(leader.best), true),
            score => (Claim::Loses(leader.best), score.is_loss()),
        });
        let open = (any_win.into_iter().chain(claims)).filter_map(|(claim, is_believed)| {
            let tries = self.tries(claim);
            (tries < if is_believed { PATIENCE } else { 1 }).then_some((tries, claim))
        });
        open.min_by_key(|&(tries, _)| tries).map(|(_, claim)| claim)
    }

    fn tries(&self, claim: Claim) -> u8 {
        self.tried.iter().filter(|&&other| other == claim).count() as u8
    }

    /// The solver remembers, so each try carries on from the last.
    fn try_to_prove(&mut self, prover: &mut Prover, claim: Claim) {
        let tries = self.tries(claim);
        self.tried.push(claim);
        if let Some(proof) = prove(prover, &self.game, claim, tries) {
            let is_overrated =
                |leader: &Report| leader.best == proof.point && !score(leader).is_loss();
            if matches!(claim, Claim::Loses(_)) && self.ranking.leaders.iter().any(is_overrated) {
                self.ranking.exclude(proof.point);
            }
            self.proven.push(proof);
        }
    }
}

fn prove(prover: &mut Prover, game: &Game, claim: Claim, tries: u8) -> Option<Candidate> {
    let (side, deep) = (game.turn(), DEEP_TRIES.iter().find(|it| it.0 == tries));
    let limits = ProverLimits {
        attack: Attack::Threats,
        depth: ANY_DEPTH,
        nodes: if tries == 0 { FIRST_STEP } else { PROOF_STEP },
        extra_nodes: 0,
    };
    let mut win = |game: &Game, winner| match deep {
        Some(&(_, nodes)) => prover.long_win(game, winner, nodes).map(|proof| proof.line),
        None if winner == game.turn() => prover.win(game, limits).line(),
        None => prove_loss(prover, game, limits),
    };
    let (point, rest) = match claim {
        Claim::SomeMoveWins => {
            let line = win(game, side)?;
            (line[0], line[1..].to_vec())
        }
        Claim::Wins(point) => (point, win(&game.followed_by(&[point]).ok()?, side)?),
        Claim::Loses(point) => (
            point,
            win(&game.followed_by(&[point]).ok()?, side.opponent())?,
        ),
    };
    let prospect = match claim {
        Claim::Loses(_) => Prospect::LosesIn(attacker_moves(&rest)),
        _ => Prospect::WinsIn(1 + moves_after_defence(&rest)),
    };
    Some(Candidate {
        point,
        rest,
        prospect,
    })
}

/// The longest defence of the side to move, if all of them lose.
fn prove_loss(prover: &mut Prover, game: &Game, limits: ProverLimits) -> Option<Vec<Point>> {
    match prover.attack(Solver::loss, game, limits) {
        // After a quiet move every reply must be tried, which is too much for a first try.
        SolverResult::NoWin if limits.nodes == PROOF_STEP => {
            match prover.defend(game, &[], limits) {
                DefenceResult::Lost(line) => Some(line),
                DefenceResult::Held(_) | DefenceResult::Unknown(_) => None,
            }
        }
        result => result.line(),
    }
}

fn guess(leader: &Report, rule: Rule) -> Candidate {
    Candidate {
        point: leader.best,
        rest: leader.line.iter().take(LINE).skip(1).copied().collect(),
        prospect: Prospect::Chance(score(leader).percent(rule)),
    }
}

fn score(leader: &Report) -> Score {
    leader.score.unwrap_or_default()
}

/// Orders prospects from the quickest loss to the quickest win.
fn merit(prospect: Prospect) -> i32 {
    match prospect {
        Prospect::LosesIn(moves) => i32::from(moves) - 1000,
        Prospect::Chance(percent) => i32::from(percent),
        Prospect::WinsIn(moves) => 1000 - i32::from(moves),
    }
}
