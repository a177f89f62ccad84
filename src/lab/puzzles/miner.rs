//! Finds the positions in a game that make good puzzles.

use std::collections::{BTreeMap, HashSet};

use anyhow::Result;

use crate::{
    coach::{
        Challenge, Goal, Grade, HOLD_DEPTH, attacker_moves,
        prover::{DefenceResult, FULL_PROOF, Prover, ProverLimits},
    },
    engine::{Attack, SolverResult},
    rules::{Game, Point, Rule, Shape, Stone},
};

/// Fewer stones are an opening to learn by heart.
const FEWEST_STONES: usize = 9;
/// A quiet move or a defence is worth finding in the opening too.
const FEWEST_QUIET_STONES: usize = 5;
/// A tenth of what a ruling may use, so that a change of weights unsettles nothing.
const NODES: u64 = 100_000;
/// What settling all the first moves of one puzzle may cost.
const TOTAL_NODES: u64 = 3_000_000;
/// With more quickest first moves than this, a guess would do.
const MOST_ANSWERS: usize = 2;

/// The searches that must each find a defence playable, and the chance that they must give it.
const DEEP_SEARCHES: [u64; 2] = [NODES, 2_000_000];
const PLAYABLE: f32 = 0.15;
const WINNING: f32 = 0.9;
/// The moves that may look winning beside a quiet win, itself included.
const MOST_RIVALS: usize = 4;
/// Longer wins seldom turn on a foul or a closed five.
const SHORT_GRADES: [Grade; 4] = [
    Grade::WinInTwo,
    Grade::WinInThree,
    Grade::Fours,
    Grade::Threes,
];

/// What the answer to a defence does.
#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Answer {
    #[default]
    Quiet,
    /// It is quiet, and comes before there is a three to block
    Early,
    /// It blocks a three, which the game may have done too
    Three,
    /// It blocks a four
    Block,
    CounterFour,
}

pub struct Miner {
    prover: Prover,
    answer: Answer,
    rule: Rule,
    each: usize,
    found: BTreeMap<Grade, usize>,
    seen: HashSet<Vec<(Point, usize)>>,
}

impl Miner {
    /// With no `grades`, it looks for all that the rule has.
    pub fn new(rule: Rule, grades: &[Grade], answer: Answer, each: usize) -> Self {
        let grades: &[Grade] = match (grades, rule) {
            ([], Rule::Renju | Rule::Caro) => &SHORT_GRADES,
            ([], _) => &Grade::ALL[1..],
            _ => grades,
        };
        Self {
            prover: Prover::default(),
            answer,
            rule,
            each,
            found: grades.iter().map(|&grade| (grade, 0)).collect(),
            seen: HashSet::new(),
        }
    }

    pub fn counts(&self) -> Vec<usize> {
        self.found.values().copied().collect()
    }

    pub fn is_full(&self) -> bool {
        !Grade::ALL.into_iter().any(|grade| self.wants(grade))
    }

    /// False if it mirrors or rotates one that has been counted.
    pub fn count(&mut self, challenge: &Challenge) -> bool {
        let is_new = self.seen.insert(outline(&challenge.position));
        if let Some(count) = self.found.get_mut(&Grade::of(&challenge.goal)) {
            *count += usize::from(is_new && challenge.position.rule() == self.rule);
        }
        is_new
    }

    /// A win is a proof. A defence is partly the search's opinion, which improves.
    pub fn is_still_sound(&mut self, challenge: &Challenge) -> Result<bool> {
        let is_win = matches!(challenge.goal, Goal::Win { .. });
        Ok(is_win
            || self
                .sound_defences(&challenge.position)?
                .contains(&challenge.solution[0]))
    }

    /// Takes at most one puzzle from a game, so that none gives another away.
    pub fn dig(&mut self, game: &Game, most_stones: usize) -> Result<Option<Challenge>> {
        for moves in FEWEST_QUIET_STONES..game.moves().len().min(most_stones + 1) {
            if let Some(challenge) = self.challenge(game, moves)?
                && self.count(&challenge)
            {
                return Ok(Some(challenge));
            }
        }
        Ok(None)
    }

    fn wants(&self, grade: Grade) -> bool {
        (self.found.get(&grade)).is_some_and(|&count| count < self.each)
    }

    fn challenge(&mut self, game: &Game, moves: usize) -> Result<Option<Challenge>> {
        let position = game.after(moves);
        if position.demand().faces_a_four() != (self.answer == Answer::Block) {
            return Ok(None);
        }
        if let SolverResult::Win(line) = self.prover.win(&position, exact(Attack::Fours, 0)) {
            return self.attack(Challenge::win(position, Attack::Fours, line));
        }
        let by_threes = [
            Grade::Threes,
            Grade::LongThrees,
            Grade::WinInThree,
            Grade::Defence,
            Grade::Quiet,
        ];
        if !by_threes.into_iter().any(|grade| self.wants(grade)) {
            return Ok(None);
        }
        match self
            .prover
            .win(&position, ProverLimits::hold(NODES / 10, 0))
        {
            SolverResult::Win(line) => self.attack(Challenge::win(position, Attack::Threats, line)),
            SolverResult::NoWin => match self.quiet_win(&position)? {
                Some(line) => self.attack(Challenge::win(position, None, line)),
                None if self.wants(Grade::Defence) => self.defence(position, game.points()[moves]),
                None => Ok(None),
            },
            SolverResult::OutOfBudget => Ok(None),
        }
    }

    /// The line of a move that threatens nothing at once, and that few others rival.
    fn quiet_win(&mut self, position: &Game) -> Result<Option<Vec<Point>>> {
        let (board, side) = (position.board(), position.turn());
        let is_wanted = self.wants(Grade::Quiet) && board.threats().is_empty();
        let opinion = is_wanted.then(|| self.prover.analyse(position, NODES / 20));
        let Some(opinion) = opinion.flatten().filter(|it| it.chance > WINNING) else {
            return Ok(None);
        };
        let after = position.followed_by(&[opinion.best])?;
        if !after.board().threats().is_empty() {
            return Ok(None);
        }
        let limits = exact(Attack::Threats, HOLD_DEPTH - 1);
        let DefenceResult::Lost(line) = self.prover.defend(&after, &[], limits) else {
            return Ok(None);
        };
        let builds = |&point: &Point| {
            board
                .shapes(point, side)
                .iter()
                .any(|&it| it >= Shape::OpenTwo)
        };
        let mut looks_won = |after: Game| {
            (self.prover.analyse(&after, NODES / 50)).is_some_and(|it| 1.0 - it.chance > WINNING)
        };
        let mut rivals = (board.empty_points().filter(builds))
            .filter(|&point| position.followed_by(&[point]).is_ok_and(&mut looks_won));
        let is_fair = line.len() < 2 * usize::from(HOLD_DEPTH) && rivals.nth(MOST_RIVALS).is_none();
        Ok(is_fair.then(|| [vec![opinion.best], line].concat()))
    }

    fn attack(&mut self, challenge: Challenge) -> Result<Option<Challenge>> {
        let Challenge {
            position,
            solution,
            goal,
            ..
        } = &challenge;
        let &Goal::Win { attack, within } = goal else {
            return Ok(None);
        };
        let is_too_early = attack.is_some() && position.moves().len() < FEWEST_STONES;
        let attack = attack.unwrap_or(Attack::Threats);
        if !self.wants(Grade::of(goal))
            || is_too_early
            || (self.rule == Rule::Renju && !self.turns_on_a_foul(&challenge, within)?)
            || (self.rule == Rule::Caro && !self.turns_on_a_closed_five(position, within))
            || self.has_short_cut(position, within)
        {
            return Ok(None);
        }
        let mut game = position.clone();
        for (step, pair) in solution.chunks_exact(2).enumerate() {
            let depth = within - 1 - step as u8;
            let most = if step == 0 { MOST_ANSWERS } else { usize::MAX };
            let limits = exact(attack, depth);
            let answers = self.answers(&game, most, |prover, after| {
                match prover.defend(after, &[], limits) {
                    // A quicker win than the solution leaves the puzzle unsettled.
                    DefenceResult::Lost(line) if step == 0 && line.len() + 2 < solution.len() => {
                        None
                    }
                    DefenceResult::Lost(line) => Some(line.len() <= 2 * usize::from(depth)),
                    DefenceResult::Held(_) => Some(false),
                    DefenceResult::Unknown(_) => after.is_over().then_some(true),
                }
            })?;
            if answers.is_none_or(|answers| !answers.contains(&pair[0])) {
                return Ok(None);
            }
            game = game.followed_by(pair)?;
        }
        Ok(Some(challenge))
    }

    /// White wins by a forbidden block, or a foul denies Black a quicker win.
    fn turns_on_a_foul(&mut self, challenge: &Challenge, within: u8) -> Result<bool> {
        let position = &challenge.position;
        if position.turn() == Stone::White {
            return Ok(position.followed_by(&challenge.solution)?.foul().is_some());
        }
        let freestyle = Game::default().followed_by(position.moves());
        Ok(freestyle.is_ok_and(|game| self.has_short_cut(&game, within)))
    }

    /// Under exactly five there would be a quicker win.
    fn turns_on_a_closed_five(&mut self, position: &Game, within: u8) -> bool {
        (position.under(Rule::Standard)).is_some_and(|game| self.has_short_cut(&game, within))
    }

    /// Whether a short win, which a player would rightly prefer, beats one of `within` moves.
    fn has_short_cut(&mut self, position: &Game, within: u8) -> bool {
        let short = exact(Attack::Threats, (within - 1).min(4));
        let result = self.prover.win(position, short);
        matches!(result, SolverResult::Win(line) if attacker_moves(&line) < within)
    }

    /// A position in which only a move or two hold. If those are quiet, the game's own move lost.
    fn defence(&mut self, position: Game, played: Point) -> Result<Option<Challenge>> {
        if self.answer == Answer::Early && !position.board().threats().is_empty() {
            return Ok(None);
        }
        let limits = ProverLimits::hold(NODES, 0);
        let result = self.prover.win(&position.followed_by(&[played])?, limits);
        let is_quiet = matches!(self.answer, Answer::Quiet | Answer::Early);
        if is_quiet && !matches!(result, SolverResult::Win(_)) {
            return Ok(None);
        }
        // The search often sees at a glance that nothing will do.
        let opinion = self.prover.analyse(&position, NODES / 20);
        let is_likely = opinion.is_some_and(|it| match self.answer {
            Answer::CounterFour => it.chance > PLAYABLE && makes_a_four(&position, it.best),
            _ => (PLAYABLE..WINNING).contains(&it.chance) && !makes_a_four(&position, it.best),
        });
        if !is_likely {
            return Ok(None);
        }
        let first = self.sound_defences(&position)?.first().copied();
        Ok(first.map(|first| Challenge::hold(position, Vec::new(), vec![first])))
    }

    /// The moves that hold, if they are few and all of them are sound.
    fn sound_defences(&mut self, position: &Game) -> Result<Vec<Point>> {
        let answers = self.answers(position, MOST_ANSWERS, |prover, after| {
            match prover.win(after, ProverLimits::hold(NODES, 0)) {
                SolverResult::Win(_) => Some(false),
                SolverResult::NoWin => Some(true),
                SolverResult::OutOfBudget => None,
            }
        })?;
        let mut answers = answers.unwrap_or_default();
        // It is seldom the only move that holds.
        if self.answer == Answer::CounterFour {
            answers.retain(|&point| makes_a_four(position, point));
        }
        for nodes in DEEP_SEARCHES {
            for &answer in &answers {
                if !self.is_sound_defence(&position.followed_by(&[answer])?, nodes) {
                    return Ok(Vec::new());
                }
            }
        }
        Ok(answers)
    }

    /// Whether the move that led to `after` is of the kind wanted, and holds up to a closer look.
    fn is_sound_defence(&mut self, after: &Game, nodes: u64) -> bool {
        let is_of_its_kind = match (self.answer, after.demand().blocks().first().copied()) {
            (Answer::CounterFour, Some(block)) => after
                .followed_by(&[block])
                .is_ok_and(|later| self.prover.threat(&later, FULL_PROOF) == SolverResult::NoWin),
            (Answer::CounterFour, None) => false,
            _ => (after.board().threats().iter()).all(|it| it.side == after.turn()),
        };
        is_of_its_kind
            && (self.prover.analyse(after, nodes)).is_some_and(|it| 1.0 - it.chance > PLAYABLE)
            && self.prover.win(after, ProverLimits::hold(NODES, 5 * NODES)) == SolverResult::NoWin
    }

    /// The right moves, unless there are more than `most` or some move cannot be settled.
    fn answers(
        &mut self,
        position: &Game,
        most: usize,
        is_right: impl Fn(&mut Prover, &Game) -> Option<bool>,
    ) -> Result<Option<Vec<Point>>> {
        let limit = self.prover.spent + TOTAL_NODES;
        let mut answers = Vec::new();
        let is_playable = |&point: &Point| position.board().is_playable(point, position.turn());
        for point in position.board().points().filter(is_playable) {
            match is_right(&mut self.prover, &position.followed_by(&[point])?) {
                Some(true) => answers.push(point),
                Some(false) => {}
                None => return Ok(None),
            }
            if answers.len() > most || self.prover.spent > limit {
                return Ok(None);
            }
        }
        Ok(Some(answers))
    }
}

fn makes_a_four(position: &Game, point: Point) -> bool {
    (position.followed_by(&[point])).is_ok_and(|after| after.demand().faces_a_four())
}

const fn exact(attack: Attack, depth: u8) -> ProverLimits {
    ProverLimits {
        attack,
        depth,
        nodes: NODES,
        extra_nodes: 0,
    }
}

/// The stones with their sides, the same for every mirror and rotation.
fn outline(position: &Game) -> Vec<(Point, usize)> {
    let view = |symmetry| {
        let stones = position.turns();
        let mut stones: Vec<_> = stones
            .filter_map(|(side, at)| Some((at.point()?.reflected(symmetry), side as usize)))
            .collect();
        stones.sort_unstable();
        stones
    };
    Point::SYMMETRIES.map(view).min().unwrap_or_default()
}
