use gomoku::{
    engine::{Attack, Solver, SolverLimits, SolverResult, Strength, light_move},
    rules::{Board, Game, Rule, Size, Stone},
};

use crate::exhaustive::{Exhaustive, RULES, crowded_games};
use crate::support::{game, nearly_full, point};

pub fn limits(attack: Attack, depth: u8) -> SolverLimits {
    SolverLimits {
        attack,
        depth,
        nodes: 10_000_000,
    }
}

/// The attacker's moves in a winning line, which is played out to check that it does win.
pub fn length(game: &Game, attacker: Stone, result: SolverResult) -> Option<u8> {
    match result {
        SolverResult::Win(line) => {
            let mut end = game.clone();
            line.iter().for_each(|&point| end.play(point).unwrap());
            assert_eq!(end.winner(), Some(attacker), "{game:?}");
            // A foul stands for the defender's last move and the five.
            let plies = line.len() + usize::from(end.foul().is_some());
            Some(plies.div_ceil(2) as u8)
        }
        SolverResult::NoWin => None,
        SolverResult::OutOfBudget => panic!("out of budget in {game:?}"),
    }
}

#[test]
fn wins_and_their_lengths_match_an_exhaustive_search() {
    RULES.into_iter().for_each(compare_wins);
}

fn compare_wins(rule: Rule) {
    // Long wins are rarer where six do not win.
    let count = if rule == Rule::Freestyle { 1000 } else { 1500 };
    let mut solver = Solver::new();
    let (mut long_wins, mut need_threes) = (0, 0);
    for game in crowded_games(rule, 1, count) {
        let side = game.turn();
        let [fours, threats] = [Attack::Fours, Attack::Threats].map(|attack| {
            let mut exhaustive = Exhaustive::new(&game, side, Some(attack));
            let found = length(&game, side, solver.win(&game, limits(attack, 5)));
            assert_eq!(
                found,
                (1..=5).find(|&depth| exhaustive.wins(depth)),
                "{game:?}"
            );
            found
        });
        long_wins += usize::from(threats > Some(3));
        need_threes += usize::from(threats != fours);
    }
    assert!(
        long_wins >= 10 && need_threes >= 10,
        "{long_wins}, {need_threes}"
    );
}

#[test]
fn losses_and_their_lengths_match_an_exhaustive_search() {
    RULES.into_iter().for_each(compare_losses);
}

fn compare_losses(rule: Rule) {
    let mut solver = Solver::new();
    let mut losses = 0;
    for game in crowded_games(rule, 2, 500) {
        let side = game.turn().opponent();
        let mut exhaustive = Exhaustive::new(&game, side, Some(Attack::Threats));
        let found = length(&game, side, solver.loss(&game, limits(Attack::Threats, 4)));
        assert_eq!(
            found,
            (1..=4).find(|&depth| exhaustive.loses(depth)),
            "{game:?}"
        );
        losses += usize::from(found > Some(1));
    }
    assert!(losses >= 10, "{losses}");
}

#[test]
fn no_win_in_three_escapes_the_solver_even_with_quiet_moves_allowed() {
    let mut solver = Solver::new();
    for game in RULES
        .into_iter()
        .flat_map(|rule| crowded_games(rule, 3, 200))
    {
        let found = solver.win(&game, limits(Attack::Threats, 3)) != SolverResult::NoWin;
        assert_eq!(
            found,
            Exhaustive::new(&game, game.turn(), None).wins(3),
            "{game:?}"
        );
    }
}

#[test]
fn wins_by_fours_in_played_games_match_an_exhaustive_search() {
    RULES.into_iter().for_each(compare_played_games);
}

fn compare_played_games(rule: Rule) {
    let mut solver = Solver::new();
    let mut wins = 0;
    for seed in 0..10 {
        let mut game = Game::new(rule);
        while let Some(point) =
            light_move(&game, Strength::CASUAL, seed).filter(|_| game.moves().len() < 40)
        {
            let found = length(
                &game,
                game.turn(),
                solver.win(&game, limits(Attack::Fours, 3)),
            );
            let mut exhaustive = Exhaustive::new(&game, game.turn(), Some(Attack::Fours));
            assert_eq!(
                found,
                (1..=3).find(|&depth| exhaustive.wins(depth)),
                "{game:?}"
            );
            wins += usize::from(found.is_some());
            game.play(point).unwrap();
        }
    }
    assert!(wins >= 8, "{wins}");
}

#[test]
fn a_block_that_makes_a_four_spoils_a_four_three() {
    let mut solver = Solver::new();
    let plain = game("e8 f8 g8 h6 h7 a1", "d8 a15 c15 o1 o3 o15");
    let SolverResult::Win(line) = solver.win(&plain, limits(Attack::Fours, 3)) else {
        panic!("H8 is a four-three");
    };
    assert_eq!(line[..2], [point("h8"), point("i8")]);
    let countered = game("e8 f8 g8 h6 h7 i12", "d8 i9 i10 i11 o3 o15");
    assert_eq!(
        solver.win(&countered, limits(Attack::Fours, 9)),
        SolverResult::NoWin
    );
}

#[test]
fn the_three_verdicts_are_kept_apart() {
    let mut solver = Solver::new();
    let fork = game("f8 g8 h6 h7", "a1 o1 a15 o15");
    let deep = limits(Attack::Threats, 3);
    let win = solver.win(&fork, deep);
    assert_eq!(length(&fork, Stone::Black, win.clone()), Some(3));
    assert_eq!(
        solver.win(&fork, SolverLimits { depth: 2, ..deep }),
        SolverResult::NoWin
    );
    assert_eq!(
        solver.win(&fork, limits(Attack::Fours, 9)),
        SolverResult::NoWin
    );
    assert_eq!(
        solver.win(&fork, SolverLimits { nodes: 1, ..deep }),
        SolverResult::OutOfBudget
    );
    assert_eq!(solver.win(&fork, deep), win);
}

#[test]
fn a_threat_is_a_win_for_the_side_that_has_just_moved() {
    let mut solver = Solver::new();
    let fork = game("f8 g8 h6 h7", "a1 o1 a15");
    let limits = limits(Attack::Threats, 3);
    assert!(
        matches!(solver.threat(&fork, limits), SolverResult::Win(line) if line[0] == point("h8"))
    );
    assert_eq!(solver.win(&fork, limits), SolverResult::NoWin);
    assert_eq!(solver.loss(&fork, limits), SolverResult::NoWin);
}

pub fn renju(black: &str, white: &str, turn: Stone) -> Game {
    let mut board = Board::new(Rule::Renju);
    for (names, side) in [(black, Stone::Black), (white, Stone::White)] {
        (names.split(' ')).for_each(|name| board.set(point(name), Some(side)));
    }
    Game::set_up(board, turn).unwrap()
}

#[test]
fn white_wins_by_a_four_that_black_may_not_block() {
    let mut solver = Solver::new();
    let mut game = renju("f8 g8 h6 h7 m13", "j10 k11 l12", Stone::White);
    assert_eq!(
        solver.win(&game, limits(Attack::Fours, 1)),
        SolverResult::NoWin
    );
    let line = vec![point("i9"), point("h8")];
    assert_eq!(
        solver.win(&game, limits(Attack::Fours, 2)),
        SolverResult::Win(line)
    );
    game.play(point("i9")).unwrap();
    let foul = SolverResult::Win(vec![point("h8")]);
    assert_eq!(solver.loss(&game, limits(Attack::Fours, 1)), foul);
}

#[test]
fn black_cannot_win_by_a_foul() {
    let fork = renju("f8 g8 h6 h7", "a1 o1 a15 o15", Stone::Black);
    assert_eq!(
        Solver::new().win(&fork, limits(Attack::Threats, 3)),
        SolverResult::NoWin
    );
}

#[test]
fn a_four_that_leaves_black_only_fouls_does_not_win() {
    let mut board = Board::new(Rule::Renju);
    let full = nearly_full(0);
    Size::USUAL
        .points()
        .for_each(|point| board.set(point, full.board()[point]));
    for (names, stone) in [
        ("a1 b1 c1 e1 f1 d6", Some(Stone::Black)),
        ("g1 d2 d3 d4", Some(Stone::White)),
        ("d1 d5", None),
    ] {
        (names.split(' ')).for_each(|name| board.set(point(name), stone));
    }
    let wins = |board: &Board| {
        let game = Game::set_up(board.clone(), Stone::White).unwrap();
        Solver::new().win(&game, limits(Attack::Fours, 2)) != SolverResult::NoWin
    };
    assert!(!wins(&board));
    board.set(point("o15"), None);
    assert!(wins(&board));
}
