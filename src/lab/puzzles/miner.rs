//! Finds the positions in a game that make good puzzles.

use std::collections::{BTreeMap, HashSet};

use anyhow::Result;

use crate::{
    coach::{
        Challenge, Goal, Grade, attacker_moves,
        prover::{DefenceResult, Prover, ProverLimits},
    },
    engine::{Attack, SolverResult},
    rules::{Game, Point, Rule, Stone},
};

/// Fewer stones are an opening to learn by heart, and more are clutter on a phone.
const STONES: std::ops::RangeInclusive<usize> = 9..=50;
/// A tenth of what a ruling may use, so that a change of weights unsettles nothing.
const NODES: u64 = 100_000;
/// What settling all the first moves of one puzzle may cost.
const TOTAL_NODES: u64 = 3_000_000;
/// With more quickest first moves than this, a guess would do.
const MOST_ANSWERS: usize = 2;

/// The searches that must each find a defence playable, and the chance that they must give it.
const DEEP_SEARCHES: [u64; 2] = [NODES, 2_000_000];
const PLAYABLE: f32 = 0.15;
/// Longer wins seldom turn on a foul.
const RENJU_GRADES: [Grade; 4] = [
    Grade::WinInTwo,
    Grade::WinInThree,
    Grade::Fours,
    Grade::Threes,
];

pub struct Miner {
    prover: Prover,
    rule: Rule,
    each: usize,
    found: BTreeMap<Grade, usize>,
    seen: HashSet<Vec<(Point, usize)>>,
}

impl Miner {
    pub fn new(rule: Rule, each: usize) -> Self {
        let grades: &[Grade] = if rule == Rule::Renju {
            &RENJU_GRADES
        } else {
            &Grade::ALL
        };
        Self {
            prover: Prover::default(),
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
    pub fn dig(&mut self, game: &Game) -> Result<Option<Challenge>> {
        for moves in STONES.take_while(|&moves| moves < game.moves().len()) {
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
        if position.demand().block().is_some() {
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
        ];
        if !by_threes.into_iter().any(|grade| self.wants(grade)) {
            return Ok(None);
        }
        match self
            .prover
            .win(&position, ProverLimits::hold(NODES / 10, NODES / 10))
        {
            SolverResult::Win(line) => self.attack(Challenge::win(position, Attack::Threats, line)),
            SolverResult::NoWin if self.wants(Grade::Defence) => {
                self.defence(position, game.points()[moves])
            }
            _ => Ok(None),
        }
    }

    fn attack(&mut self, challenge: Challenge) -> Result<Option<Challenge>> {
        let Challenge {
            position,
            solution,
            goal,
            ..
        } = &challenge;
        let &Goal::Win {
            attack: Some(attack),
            within: within @ 2..,
        } = goal
        else {
            return Ok(None);
        };
        if !self.wants(Grade::of(goal))
            || (self.rule == Rule::Renju && !self.turns_on_a_foul(&challenge, within)?)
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

    /// Whether a short win, which a player would rightly prefer, beats one of `within` moves.
    fn has_short_cut(&mut self, position: &Game, within: u8) -> bool {
        let short = exact(Attack::Threats, (within - 1).min(4));
        let result = self.prover.win(position, short);
        matches!(result, SolverResult::Win(line) if attacker_moves(&line) < within)
    }

    /// A position in which the game's own move lost, and only a quiet move or two hold.
    fn defence(&mut self, position: Game, played: Point) -> Result<Option<Challenge>> {
        let limits = ProverLimits::hold(NODES, 0);
        let SolverResult::Win(_) = self.prover.win(&position.followed_by(&[played])?, limits)
        else {
            return Ok(None);
        };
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
        let answers = answers.unwrap_or_default();
        for nodes in DEEP_SEARCHES {
            for &answer in &answers {
                if !self.is_sound_defence(&position.followed_by(&[answer])?, nodes) {
                    return Ok(Vec::new());
                }
            }
        }
        Ok(answers)
    }

    /// Whether the move that led to `after` is quiet, and holds up to a closer look.
    fn is_sound_defence(&mut self, after: &Game, nodes: u64) -> bool {
        (after.board().threats().iter()).all(|it| it.side == after.turn())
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
        for point in Point::all().filter(is_playable) {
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
