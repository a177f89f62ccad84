//! Proves the shipped puzzles again.

use std::collections::{BTreeSet, HashSet};

use gomoku::{
    coach::{Coach, Goal, Grade, Puzzle, Reason, Verdict, of_the_day, parse_puzzles},
    engine::{Attack, Engine, Solver, SolverLimits, SolverResult},
    records::notation::write_game,
    rules::{Game, Point, Rule},
};

use crate::words;
use crate::{followed_by, naive};

fn shipped() -> Vec<Puzzle> {
    parse_puzzles(include_str!("../../content/puzzles.txt")).unwrap()
}

const fn within(attack: Attack, depth: u8) -> SolverLimits {
    let nodes = 2_000_000;
    SolverLimits {
        attack,
        depth,
        nodes,
    }
}

#[test]
fn there_are_plenty_of_every_grade() {
    let puzzles = shipped();
    assert!(puzzles.len() >= 1000);
    for grade in Grade::ALL {
        let count = puzzles.iter().filter(|it| it.grade() == grade).count();
        assert!(
            count >= if grade == Grade::Five { 10 } else { 80 },
            "{grade:?}: {count}"
        );
    }
}

#[test]
fn none_is_a_mirror_or_rotation_of_another_or_shares_its_id() {
    let (mut boards, mut ids) = (HashSet::new(), HashSet::new());
    for Puzzle { id, challenge, .. } in shipped() {
        assert!(ids.insert(id));
        let moves = challenge
            .position
            .points()
            .into_iter()
            .zip([0, 1].iter().cycle());
        let mut stones: Vec<_> = moves
            .map(|(at, side)| (at.column(), at.row(), *side))
            .collect();
        let mut views = HashSet::new();
        // Transposing and mirroring in turn passes through all eight views.
        for turn in 0..8 {
            for (x, y, _) in &mut stones {
                (*x, *y) = if turn % 2 == 0 {
                    (*y, *x)
                } else {
                    (14 - *x, *y)
                };
            }
            views.insert(BTreeSet::from_iter(stones.clone()));
        }
        assert!(views.into_iter().all(|view| boards.insert(view)), "{id}");
    }
}

#[test]
fn every_win_is_proven_and_takes_exactly_the_moves_it_asks_for() {
    let mut solver = Solver::new();
    for Puzzle { id, challenge, .. } in shipped() {
        let Goal::Win {
            attack: Some(attack),
            within: moves,
        } = challenge.goal
        else {
            continue;
        };
        let result = solver.win(&challenge.position, within(attack, moves));
        let is_proven =
            matches!(result, SolverResult::Win(line) if line.len() == challenge.solution.len());
        assert!(is_proven, "{id}");
        // The checker that only counts stones knows no fouls, and no closed fives.
        if challenge.position.rule() != Rule::Freestyle {
            continue;
        }
        let is_by_fours = naive::wins_by_fours(&challenge.position, &challenge.solution);
        assert_eq!(is_by_fours, attack == Attack::Fours, "{id}");
    }
}

#[test]
fn a_quiet_win_threatens_nothing_at_once_and_wins_against_every_reply() {
    let mut solver = Solver::new();
    for puzzle in shipped().iter().filter(|it| it.grade() == Grade::Quiet) {
        let (id, position, solution) = (
            puzzle.id,
            &puzzle.challenge.position,
            &puzzle.challenge.solution,
        );
        let moves = solution.len().div_ceil(2) as u8;
        let by_threats = solver.win(position, within(Attack::Threats, 6));
        assert_eq!(by_threats, SolverResult::NoWin, "{id}");
        let after = followed_by(position, &solution[..1]);
        assert!(after.board().threats().is_empty(), "{id}");
        assert!(is_lost(&mut solver, &after, moves - 1), "{id}");
    }
}

/// Whether every move loses to threes and fours. A four only puts that off until it is blocked.
fn is_lost(solver: &mut Solver, game: &Game, moves: u8) -> bool {
    game.board().empty_points().all(|reply| {
        let after = followed_by(game, &[reply]);
        let block =
            || (after.board().empty_points()).find(|&it| after.board().makes_five(it, game.turn()));
        matches!(
            solver.win(&after, within(Attack::Threats, moves)),
            SolverResult::Win(_)
        ) || block().is_some_and(|block| is_lost(solver, &followed_by(&after, &[block]), moves))
    })
}

#[test]
fn every_defence_holds_and_nearly_every_other_move_loses() {
    let mut solver = Solver::new();
    for puzzle in shipped().iter().filter(|it| it.grade() == Grade::Defence) {
        let position = &puzzle.challenge.position;
        let holds = |&point: &Point| {
            let after = followed_by(position, &[point]);
            let goals = [within(Attack::Fours, 40), within(Attack::Threats, 6)];
            goals.into_iter().all(|goal| {
                let result = solver.win(&after, goal);
                assert_ne!(
                    result,
                    SolverResult::OutOfBudget,
                    "{} at {point}",
                    puzzle.id
                );
                result == SolverResult::NoWin
            })
        };
        let answers: Vec<Point> = position.board().empty_points().filter(holds).collect();
        let is_found = answers.contains(&puzzle.challenge.solution[0]);
        assert!(is_found && answers.len() <= 2, "{}: {answers:?}", puzzle.id);
    }
}

#[test]
#[ignore = "takes minutes; scripts/test runs it"]
fn a_deep_search_finds_every_defence_playable() {
    let (mut engine, mut doubtful) = (Engine::new(), Vec::new());
    for puzzle in shipped().iter().filter(|it| it.grade() == Grade::Defence) {
        let after = followed_by(&puzzle.challenge.position, &puzzle.challenge.solution);
        if engine.analyse(&after, 2_000_000).unwrap().chance >= 0.85 {
            doubtful.push((puzzle.id, write_game(&puzzle.challenge.position)));
        }
    }
    assert!(doubtful.is_empty(), "{doubtful:?}");
}

#[test]
fn most_renju_puzzles_are_won_by_a_forbidden_block() {
    let ends_in_a_foul = |it: &&Puzzle| {
        followed_by(&it.challenge.position, &it.challenge.solution)
            .foul()
            .is_some()
    };
    assert!(shipped().iter().filter(ends_in_a_foul).count() > 50);
}

#[test]
fn every_puzzle_can_be_solved_against_the_coach() {
    let (mut coach, mut solver) = (Coach::new(), Solver::new());
    for Puzzle { id, challenge, .. } in shipped() {
        let asked = match challenge.goal {
            Goal::Win { within, .. } => Some(within),
            _ => None,
        };
        let (mut position, mut goal) = (challenge.position, challenge.goal);
        let (mut attempt, mut attempts) = (challenge.solution[0], 1);
        loop {
            let ruling = coach.judge(&position, goal, attempt);
            let reply;
            (reply, goal) = match ruling.verdict() {
                Verdict::Solved => break,
                Verdict::Continue { reply, goal } => (reply, goal),
                _ => panic!("{id}: {}", words(&ruling)),
            };
            position = followed_by(&position, &[attempt, reply]);
            let Goal::Win {
                attack,
                within: moves,
            } = goal
            else {
                panic!("{id} is not settled by its defence");
            };
            let attack = attack.unwrap_or(Attack::Threats);
            // A four of the defender's is blocked, and the quiet move's threats still stand.
            let theirs = position.turn().opponent();
            let block = || {
                (position.board().empty_points())
                    .find(|&it| position.board().makes_five(it, theirs))
            };
            attempt = match solver.win(&position, within(attack, moves)) {
                SolverResult::Win(line) => line[0],
                _ => block().unwrap_or_else(|| panic!("{id} cannot be won after {reply}")),
            };
            attempts += 1;
        }
        // The coach's defence is the longest, so the win takes every move that was asked for.
        // A four whose block is forbidden counts the five too, which is never played.
        if let Some(asked) = asked {
            let spared = u8::from(!followed_by(&position, &[attempt]).is_over());
            assert_eq!(attempts + spared, asked, "{id}");
        }
    }
}

/// Mining settles every move; this samples that the coach's own budgets do too.
#[test]
fn other_moves_get_a_verdict() {
    let mut coach = Coach::new();
    let (mut rng, mut unsettled) = (fastrand::Rng::with_seed(7), 0);
    for Puzzle { id, challenge, .. } in shipped().into_iter().step_by(5) {
        let position = &challenge.position;
        let answer = challenge.solution[0];
        let is_near = |at: &Point| {
            at.row()
                .abs_diff(answer.row())
                .max(at.column().abs_diff(answer.column()))
                <= 2
        };
        let nearby: Vec<Point> = position.board().empty_points().filter(is_near).collect();
        let attempt = rng.choice(nearby).unwrap();
        let ruling = coach.judge(position, challenge.goal, attempt);
        // A move that may win slowly is not called wrong.
        let is_settled = ruling.verdict() != Verdict::NotProven;
        assert!(
            is_settled || ruling.reason == Reason::LooksWon,
            "{id} at {attempt}"
        );
        unsettled += usize::from(!is_settled);
    }
    assert!(unsettled <= 7, "{unsettled} of some 150");
}

#[test]
fn the_days_visit_every_puzzle() {
    let puzzles = shipped();
    let days = (20_000..).take(puzzles.len());
    let chosen: Vec<&Puzzle> = days.flat_map(|day| of_the_day(&puzzles, day)).collect();
    let ids: HashSet<u32> = chosen.iter().map(|puzzle| puzzle.id).collect();
    assert_eq!(ids.len(), puzzles.len());
    assert!(of_the_day(&puzzles, u32::MAX).is_some());
    assert_eq!(of_the_day::<Puzzle>(&[], 3), None);
}

#[test]
fn an_id_depends_on_the_stones_alone() {
    let text = "# Two\r\nfours h8a1i8a3j8a5 k8l8g8\r\n\r\nfours j8a5i8a3h8a1 g8f8k8\r\n";
    let puzzles = parse_puzzles(text).unwrap();
    let ids: Vec<u32> = puzzles.iter().map(|puzzle| puzzle.id).collect();
    assert_eq!(
        ids, [0xf55f_f0c8; 2],
        "stored progress relies on this value"
    );
    let task = gomoku::words::task(&puzzles[0].challenge);
    assert_eq!(task, "Black to play and win by fours in 2 moves.");
}

#[test]
fn a_damaged_file_is_refused_by_line() {
    for line in [
        "<!doctype html>",
        "fours h8a1i8a3j8a5",
        "fours h8a1i8a3j8a5 k8l8",
        "fives h8a1i8a3j8a5 k8l8g8",
        "hold h8a1i8a3j8 h8",
        "hold h8a1i8a3j8 g8k8",
        "fours o1h8a1i8a3j8a5k8a7g8 *",
        "fours h8a1i8a3j8a5 k8l8g8 0 fours",
        "fours h8a1i8a3j8a5 k8l8g8 1 sixes",
    ] {
        let error = parse_puzzles(&format!("# Title\n{line}")).unwrap_err();
        assert_eq!(error.to_string(), "The puzzle file is damaged on line 2.");
    }
}
