//! `Solver::prove`, which finds any win and may attack quietly.

use gomoku::{
    engine::{Attack, Solver, SolverResult, Strength, light_move},
    rules::{Game, Stone},
};

use crate::exhaustive::{Exhaustive, RULES, crowded_games};
use crate::solver::{length, limits, renju};

#[test]
fn a_deep_proof_never_claims_a_win_that_an_exhaustive_search_denies() {
    let (mut solver, mut losses) = (Solver::new(), 0);
    for game in RULES
        .into_iter()
        .flat_map(|rule| crowded_games(rule, 4, 500))
    {
        let (side, other) = (game.turn(), game.turn().opponent());
        let proof = solver.prove(&game, side, 5, 1_000_000);
        let exact = solver.win(&game, limits(Attack::Threats, 5));
        assert!(proof.is_some() || exact == SolverResult::NoWin, "{game:?}");
        if let Some(proof) = proof {
            // Where the exact search has a win as short, the tests above have checked it.
            let moves = length(&game, side, SolverResult::Win(proof.line)).unwrap();
            let is_known = length(&game, side, exact).is_some_and(|quickest| quickest <= moves);
            assert!(moves <= 5 && (is_known || proof.is_quiet), "{game:?}");
            assert!(
                is_known || Exhaustive::new(&game, side, None).wins(moves),
                "{game:?}"
            );
        }
        if let Some(proof) = solver.prove(&game, other, 3, 1_000_000) {
            let moves = length(&game, other, SolverResult::Win(proof.line)).unwrap();
            assert!(Exhaustive::new(&game, other, None).loses(moves), "{game:?}");
            losses += 1;
        }
    }
    assert!(losses >= 100, "{losses}");
}

#[test]
fn a_quiet_move_is_found_within_its_depth_and_budget() {
    let (mut solver, game) = (
        Solver::new(),
        renju("g10 h9 f8 h8 i8 h7", "f11 g9 j9 g8 h6 j6", Stone::Black),
    );
    let proof = solver.prove(&game, Stone::Black, 5, 300_000).unwrap();
    assert!(proof.is_quiet && solver.win(&game, limits(Attack::Threats, 5)) == SolverResult::NoWin);
    assert_eq!(solver.prove(&game, Stone::Black, 3, 300_000), None);
    assert_eq!(solver.prove(&game, Stone::Black, 5, 10), None);
}

#[test]
fn a_quiet_move_in_a_played_game_beats_every_reply_in_the_moves_that_it_claims() {
    let mut solver = Solver::new();
    for rule in RULES {
        let mut quiet = 0;
        for seed in 0..30 {
            let mut game = Game::new(rule);
            while let Some(point) = light_move(&game, Strength::CASUAL, seed) {
                quiet += usize::from(starts_quietly_and_holds_up(&mut solver, &game));
                game.play(point).unwrap();
            }
        }
        assert!(quiet >= 3, "{rule:?}: {quiet}");
    }
}

fn starts_quietly_and_holds_up(solver: &mut Solver, game: &Game) -> bool {
    let side = game.turn();
    let Some(proof) = solver.prove(game, side, 6, 5_000) else {
        return false;
    };
    let after = game.followed_by(&proof.line[..1]).unwrap();
    let left = length(game, side, SolverResult::Win(proof.line)).unwrap() - 1;
    let is_quiet = !after.is_over() && after.board().threats().is_empty();
    for reply in after.board().empty_points().filter(|_| is_quiet) {
        let answered = after.followed_by(&[reply]).unwrap();
        assert!(
            answered.foul().is_some() || solver.prove(&answered, side, left, 1_000_000).is_some(),
            "{answered:?}"
        );
    }
    is_quiet
}
