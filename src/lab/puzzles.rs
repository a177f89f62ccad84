//! Mines the puzzle file from games between the levels. `docs/coach.md` gives the criteria.

use std::{
    collections::{BTreeMap, HashSet},
    io::{self, Write},
};

use anyhow::{Result, ensure};

use super::sparring;
use crate::{
    coach::{
        Challenge, Goal, Grade,
        prover::{DefenceResult, Prover, ProverLimits},
    },
    engine::{Attack, Level, SolverResult},
    records::Format,
    rules::{Game, Point, Rule, SIZE},
};

const LEVELS: [Level; 3] = [Level::Casual, Level::Club, Level::Expert];
/// Fewer stones are an opening to learn by heart, and more are clutter on a phone.
const STONES: std::ops::RangeInclusive<usize> = 9..=50;
/// A tenth of what a ruling may use, so that a change of weights unsettles nothing.
const NODES: u64 = 100_000;
/// What settling all the first moves of one puzzle may cost.
const TOTAL_NODES: u64 = 3_000_000;
/// With more quickest first moves than this, a guess would do.
const MOST_ANSWERS: usize = 2;

#[derive(clap::Args)]
pub struct Options {
    /// The puzzles wanted of each grade
    #[arg(long, default_value_t = 32)]
    each: usize,
    /// The games after which to give up
    #[arg(long, default_value_t = 20_000)]
    games: u64,
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

pub fn run(options: &Options) -> Result<()> {
    let mut miner = Miner {
        prover: Prover::default(),
        each: options.each,
        found: Grade::ALL.map(|grade| (grade, Vec::new())).into(),
        seen: HashSet::new(),
    };
    for played in 0..options.games {
        if miner.is_full() {
            break;
        }
        let seed = (u64::from(options.seed) << 32) + played;
        let game = sparring::play(&mut miner.prover.engine, Rule::Freestyle, &LEVELS, seed)?;
        miner.dig(&game)?;
        if played % 100 == 99 {
            let counts: Vec<usize> = miner.found.values().map(Vec::len).collect();
            eprintln!("{} games: {counts:?}", played + 1);
        }
    }
    ensure!(miner.is_full(), "too few puzzles: allow more --games");
    for (grade, mut challenges) in miner.found {
        challenges.sort_by_key(|it| (it.solution.len(), it.position.moves().len()));
        writeln!(io::stdout(), "# {grade}")?;
        for challenge in challenges {
            writeln!(io::stdout(), "{}", line(&challenge))?;
        }
    }
    Ok(())
}

fn line(challenge: &Challenge) -> String {
    let kind = match challenge.goal {
        Goal::Win {
            attack: Attack::Fours,
            ..
        } => "fours",
        Goal::Win { .. } => "threes",
        Goal::Hold { .. } => "hold",
    };
    let position = Format::Text.export(&challenge.position);
    let solution: String = challenge.solution.iter().map(Point::to_string).collect();
    format!("{kind} {position} {}", solution.to_ascii_lowercase())
}

struct Miner {
    prover: Prover,
    each: usize,
    found: BTreeMap<Grade, Vec<Challenge>>,
    seen: HashSet<Vec<(usize, usize, usize)>>,
}

impl Miner {
    fn wants(&self, grade: Grade) -> bool {
        self.found[&grade].len() < self.each
    }

    fn is_full(&self) -> bool {
        !Grade::ALL.into_iter().any(|grade| self.wants(grade))
    }

    /// Takes at most one puzzle from a game, so that none gives another away.
    fn dig(&mut self, game: &Game) -> Result<()> {
        for moves in STONES.take_while(|&moves| moves < game.moves().len()) {
            if let Some(challenge) = self.challenge(game, moves)?
                && self.seen.insert(outline(&challenge.position))
            {
                let grade = Grade::of(&challenge.goal);
                self.found.entry(grade).or_default().push(challenge);
                break;
            }
        }
        Ok(())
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
                self.defence(position, game.moves()[moves])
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
            attack,
            within: within @ 2..,
        } = goal
        else {
            return Ok(None);
        };
        if !self.wants(Grade::of(goal)) || self.has_short_cut(position, within) {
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
                    DefenceResult::Unknown => after.is_over().then_some(true),
                }
            })?;
            if answers.is_none_or(|answers| !answers.contains(&pair[0])) {
                return Ok(None);
            }
            game = game.followed_by(pair)?;
        }
        Ok(Some(challenge))
    }

    /// Whether a short win, which a player would rightly prefer, beats one of `within` moves.
    fn has_short_cut(&mut self, position: &Game, within: u8) -> bool {
        let short = exact(Attack::Threats, (within - 1).min(4));
        let result = self.prover.win(position, short);
        matches!(result, SolverResult::Win(line) if line.len().div_ceil(2) < within.into())
    }

    /// A position in which the game's own move lost, and only a quiet move or two hold.
    fn defence(&mut self, position: Game, played: Point) -> Result<Option<Challenge>> {
        let limits = ProverLimits::hold(NODES, 0);
        let SolverResult::Win(_) = self.prover.win(&position.followed_by(&[played])?, limits)
        else {
            return Ok(None);
        };
        let answers = self.answers(&position, MOST_ANSWERS, |prover, after| {
            match prover.win(after, limits) {
                SolverResult::Win(_) => Some(false),
                SolverResult::NoWin => Some(true),
                SolverResult::OutOfBudget => None,
            }
        })?;
        let Some(answers @ &[first, ..]) = answers.as_deref() else {
            return Ok(None);
        };
        for &answer in answers {
            if !self.is_sound_defence(&position.followed_by(&[answer])?) {
                return Ok(None);
            }
        }
        Ok(Some(Challenge::hold(position, Vec::new(), vec![first])))
    }

    /// Whether the move that led to `after` is quiet, and holds up to a closer look.
    fn is_sound_defence(&mut self, after: &Game) -> bool {
        let is_quiet = (after.board().threats().iter()).all(|it| it.side == after.turn());
        let outlook = self.prover.engine.analyse(after, NODES);
        is_quiet
            && outlook.is_some_and(|attacker| attacker.chance < 0.85)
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
        for point in position.board().empty_points() {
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

/// The stones as (column, row, side), the same for every mirror and rotation.
fn outline(position: &Game) -> Vec<(usize, usize, usize)> {
    let view = |symmetry: u8| {
        let flip = |bit: u8, at: usize| {
            if symmetry & bit == 0 {
                at
            } else {
                SIZE - 1 - at
            }
        };
        let stones = position.turns().map(|(side, point)| {
            let (x, y) = (flip(1, point.column()), flip(2, point.row()));
            let (x, y) = if symmetry & 4 == 0 { (x, y) } else { (y, x) };
            (x, y, side as usize)
        });
        let mut stones: Vec<_> = stones.collect();
        stones.sort_unstable();
        stones
    };
    (0..8).map(view).min().unwrap_or_default()
}
