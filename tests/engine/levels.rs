use std::{cell::Cell, time::Duration};

use gomoku::{
    engine::{Engine, Strength},
    rules::{Game, Point, Size, Stone},
};

use crate::support::{game, nearly_full, only_moves};

fn choose(engine: &mut Engine, game: &Game, level: Strength, seed: u64) -> Option<Point> {
    engine.choose(game, level, seed, &Duration::default)
}

#[test]
fn every_level_takes_a_five_and_blocks_a_four() {
    let mut engine = Engine::new();
    for level in Strength::LEVELS {
        for (lesson, game, answer) in only_moves() {
            assert_eq!(
                choose(&mut engine, &game, level, 0),
                Some(answer),
                "{level}: {lesson}"
            );
        }
        let lost = game("e8 f8 g8 h8", "a1 o1 a15");
        let block = choose(&mut engine, &lost, level, 0).unwrap();
        assert!(
            lost.board().makes_five(block, lost.turn().opponent()),
            "{level}"
        );
    }
}

#[test]
fn a_move_does_not_depend_on_earlier_searches() {
    let opening = game("h8 j7 g6", "i9 h7");
    let mut used = Engine::new();
    for seed in 0..10 {
        choose(&mut used, &opening.after(4), Strength::EXPERT, seed);
        let fresh = choose(&mut Engine::new(), &opening, Strength::EXPERT, seed);
        assert_eq!(choose(&mut used, &opening, Strength::EXPERT, seed), fresh);
    }
    assert_eq!(
        used.analyse(&opening, 5000),
        Engine::new().analyse(&opening, 5000)
    );
}

/// A level's favourite reply comes up to a quarter of the time. Chance alone takes that to 12
/// of 16 less than once in a thousand, where four seeds would agree far more often.
#[test]
fn the_seed_varies_every_level() {
    let mut engine = Engine::new();
    for level in Strength::LEVELS {
        let replies: Vec<_> = (0..16)
            .map(|seed| choose(&mut engine, &game("h8", ""), level, seed))
            .collect();
        let times = |reply| replies.iter().filter(|&other| other == reply).count();
        assert!(
            replies.iter().all(|reply| times(reply) <= 11),
            "{level}: {replies:?}"
        );
    }
}

#[test]
fn the_search_stops_at_the_first_look_at_a_clock_past_the_cap() {
    let looks = Cell::new(0);
    let clock = || Duration::from_secs(looks.replace(looks.get() + 1));
    let mut opening = game("h8 j7", "i9");
    let reply = Engine::new().choose(&opening, Strength::MASTER, 0, &clock);
    assert_eq!(opening.play(reply.unwrap()), Ok(()));
    assert_eq!(looks.get(), 3);
}

#[test]
fn corners_and_dead_boards_get_legal_replies() {
    let mut engine = Engine::new();
    for level in Strength::LEVELS {
        assert_eq!(
            choose(&mut engine, &Game::default(), level, 0),
            Some(Point::CENTRE)
        );
        let mut corner = game("o15", "");
        let reply = choose(&mut engine, &corner, level, 0).unwrap();
        assert_eq!(corner.play(reply), Ok(()));

        let mut dead = nearly_full(2);
        let no_thought = || panic!("{level} searched a dead board");
        while let Some(point) = engine.choose(&dead, level, 0, &no_thought) {
            dead.play(point).unwrap();
        }
        assert_eq!(dead.moves().len(), Size::USUAL.area());
    }
}

#[test]
fn each_level_up_to_expert_beats_the_one_below() {
    let mut engine = Engine::new();
    for pair in Strength::LEVELS[..4].windows(2) {
        let wins = |&seed: &u64| {
            let mut game = game("c4 f3", "e5");
            let stronger = Stone::BOTH[(seed % 2) as usize];
            loop {
                let level = pair[usize::from(game.turn() == stronger)];
                match choose(&mut engine, &game, level, seed) {
                    Some(point) => game.play(point).unwrap(),
                    None => return game.winner() == Some(stronger),
                }
            }
        };
        let wins = (0..16).filter(wins).count();
        assert!(wins >= 11, "{} won {wins} of 16", pair[1]);
    }
}

#[test]
fn an_analysis_is_for_the_side_to_move() {
    let mut engine = Engine::new();
    let mut chance = |game: &Game| engine.analyse(game, 2000).map(|analysis| analysis.chance);
    assert_eq!(chance(&game("f8 g8 h6 h7", "a1 o1 a15 o15")), Some(1.0));
    assert_eq!(chance(&game("f8 g8 h6 h7 h8", "a1 o1 a15 o15")), Some(0.0));
    assert!(chance(&game("h8", "a1")) > Some(0.7));
    assert!(chance(&game("h8 i9", "a1")) < Some(0.3));
    assert_eq!(chance(&nearly_full(0)), None);
}

#[test]
fn master_wins_by_a_dozen_fours_without_searching() {
    let moves = "i10j8i8g7h7i9h10j9j10g10h9h8g8j11f9e10i11k9f8f6e5g9e6f7e4e7f5g6d7g4g5d5c8b9f4h6i6\
                  j5e3e2e8d8i7i5g3";
    let mut game = gomoku::records::notation::read_game(moves).unwrap();
    let (start, mut engine) = (game.moves().len(), Engine::new());
    let no_search = || panic!("the search looked at the clock");
    while let Some(point) = engine.choose(&game, Strength::MASTER, 0, &no_search) {
        game.play(point).unwrap();
    }
    assert_eq!(game.winner(), Some(Stone::White));
    assert!(game.moves().len() - start <= 23);
}
