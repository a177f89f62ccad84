use std::collections::HashSet;

use fastrand::Rng;
use gomoku::{
    engine::{Strength, light_move},
    rules::{Direction, Game, Point, Rule, Size, Stone, ThreatKind},
};

use crate::support::{game, nearly_full, only_moves, point};

const LIGHT: [Strength; 2] = [Strength::BEGINNER, Strength::CASUAL];

/// Extends its longest line, and blocks fours and open threes.
fn scripted_move(game: &Game, rng: &mut Rng) -> Point {
    let (board, side) = (game.board(), game.turn());
    let length = |point: Point, direction: Direction| {
        let run = |sign: isize| {
            (1..)
                .map_while(|steps| point.step(direction, sign * steps))
                .take_while(|&next| board[next] == Some(side))
                .count()
        };
        1 + run(1) + run(-1)
    };
    let longest = |point| {
        Direction::ALL
            .map(|way| length(point, way))
            .into_iter()
            .max()
    };
    let extension = board
        .empty_points()
        .max_by_key(|&point| (longest(point), rng.u32(..)))
        .unwrap();
    let threats = board.threats();
    match threats.iter().find(|threat| threat.side != side) {
        Some(threat) if !board.makes_five(extension, side) => threat.points[0],
        _ => extension,
    }
}

fn scripted_wins(level: Strength, games: u64) -> usize {
    let wins = |&seed: &u64| {
        let scripted = Stone::BOTH[(seed % 2) as usize];
        let mut rng = Rng::with_seed(seed);
        let mut game = Game::from_moves([Point::CENTRE]).unwrap();
        while let Some(reply) = light_move(&game, level, seed) {
            let own_turn = game.turn() == scripted;
            let point = own_turn.then(|| scripted_move(&game, &mut rng));
            game.play(point.unwrap_or(reply)).unwrap();
        }
        game.winner() == Some(scripted)
    };
    (0..games).filter(wins).count()
}

#[test]
fn a_scripted_player_beats_beginner_at_least_half_the_time() {
    let wins = scripted_wins(Strength::BEGINNER, 200);
    assert!((100..190).contains(&wins), "{wins} of 200");
}

#[test]
fn a_scripted_player_seldom_beats_casual() {
    let wins = scripted_wins(Strength::CASUAL, 100);
    assert!(wins < 25, "{wins} of 100");
}

#[test]
fn fives_are_taken_and_fours_blocked() {
    for (lesson, game, answer) in only_moves() {
        for (level, seed) in (0..20).flat_map(|seed| LIGHT.map(|level| (level, seed))) {
            assert_eq!(light_move(&game, level, seed), Some(answer), "{lesson}");
        }
    }
}

#[test]
fn casual_answers_every_open_three_and_beginner_only_some() {
    let three = game("f6 g7 i9", "a1 o1");
    let answered = |level| {
        let answers = |&seed: &u64| {
            let mut game = three.clone();
            game.play(light_move(&three, level, seed).unwrap()).unwrap();
            let threats = game.board().threats();
            threats.iter().all(|t| t.kind != ThreatKind::OpenThree)
        };
        (0..100).filter(answers).count()
    };
    assert_eq!(answered(Strength::CASUAL), 100);
    assert!((10..70).contains(&answered(Strength::BEGINNER)));
}

#[test]
fn casual_sometimes_falls_for_a_fork() {
    let fork = game("f8 g8 h6 h7", "l12 m12 a1");
    let stops = |&seed: &u64| light_move(&fork, Strength::CASUAL, seed) == Some(point("h8"));
    let stopped = (0..100).filter(stops).count();
    assert!((30..100).contains(&stopped), "{stopped} of 100");
}

#[test]
fn the_seed_varies_the_reply_and_fixes_it() {
    let opening = game("h8", "");
    for level in LIGHT {
        let reply = |seed| light_move(&opening, level, seed);
        assert!((0..30).map(reply).collect::<HashSet<_>>().len() > 4);
        assert_eq!(reply(3), reply(3));
    }
}

#[test]
fn a_dead_board_is_played_out_and_then_there_is_no_move() {
    for level in LIGHT {
        let mut game = nearly_full(4);
        while let Some(point) = light_move(&game, level, 1) {
            game.play(point).unwrap();
        }
        assert_eq!(game.moves().len(), Size::USUAL.area());
    }
}

#[test]
fn levels_are_numbered_from_one() {
    assert_eq!(Strength::LEVELS.map(Strength::level), [1, 2, 3, 4, 5]);
    assert_eq!(Strength::from_level(2), Some(Strength::default()));
    assert_eq!([0, 6].map(Strength::from_level), [None; 2]);
}

#[test]
fn no_light_level_plays_a_foul_or_misses_a_five() {
    let mut temptations = 0;
    for rule in [Rule::Standard, Rule::Renju] {
        for seed in 0..150 {
            let mut game = Game::new(rule);
            while let Some(point) = light_move(&game, LIGHT[seed as usize % 2], seed) {
                let (board, side) = (game.board(), game.turn());
                let has_five = board.empty_points().any(|at| board.makes_five(at, side));
                temptations += board
                    .empty_points()
                    .filter(|&at| !board.is_playable(at, side))
                    .count();
                game.play(point).unwrap();
                assert_eq!(game.winner(), has_five.then_some(side), "{game:?}");
            }
        }
    }
    assert!(temptations > 100, "{temptations}");
}
