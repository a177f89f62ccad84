use std::collections::HashSet;

use gomoku::{
    engine::{Engine, Strength, Swap2Choice, even_opening},
    rules::{Game, Point, Rule},
};

use crate::support::point;

const RULES: [Rule; 3] = [Rule::Freestyle, Rule::Standard, Rule::Renju];

fn opening(rule: Rule, names: &str) -> Game {
    let mut game = Game::new(rule);
    (names.split(' ')).for_each(|name| game.play(point(name)).unwrap());
    game
}

#[test]
fn each_rule_deals_two_hundred_different_shapes() {
    let distance = |a: Point, b: Point| {
        a.column().abs_diff(b.column()).pow(2) + a.row().abs_diff(b.row()).pow(2)
    };
    for rule in RULES {
        let shape = |seed| {
            let game = even_opening(&Game::new(rule), seed);
            assert_eq!(game.rule(), rule);
            let [first, white, last] = game.points().try_into().unwrap();
            let (a, b) = (distance(first, white), distance(last, white));
            (distance(first, last), a.min(b), a.max(b))
        };
        assert!((0..5000).map(shape).collect::<HashSet<_>>().len() >= 200);
    }
}

#[test]
fn the_openings_look_even() {
    let mut engine = Engine::new();
    for rule in RULES {
        let mut lead = |seed| {
            engine
                .analyse(&even_opening(&Game::new(rule), seed), 5000)
                .unwrap()
                .chance
                - 0.5
        };
        let mean = (0..30).map(|seed| lead(seed).abs()).sum::<f32>() / 30.0;
        assert!(mean < 0.08, "{rule}: {mean}");
    }
}

#[test]
fn swap2_takes_the_better_colour() {
    let mut engine = Engine::new();
    for rule in RULES {
        for (names, choice) in [
            ("h8 a1 i8", Swap2Choice::TakeBlack),
            ("a1 h8 o15", Swap2Choice::TakeWhite),
            ("h8 a1 i8 o1 h9", Swap2Choice::TakeBlack),
            ("a1 h8 o15 i8 o1", Swap2Choice::TakeWhite),
        ] {
            let chosen = engine.swap2(&opening(rule, names), Strength::EXPERT, 1, &|| false);
            assert_eq!(chosen, choice, "{rule}: {names}");
        }
    }
}

#[test]
fn swap2_adds_two_stones_only_to_three() {
    let mut engine = Engine::new();
    let mut added = 0;
    for seed in 0..60 {
        let mut game = even_opening(&Game::new(RULES[seed as usize % 3]), seed);
        if let Swap2Choice::PlaceTwo(pair) = engine.swap2(&game, Strength::EXPERT, seed, &|| false)
        {
            pair.into_iter().for_each(|point| game.play(point).unwrap());
            let second = engine.swap2(&game, Strength::EXPERT, seed, &|| false);
            assert!(!matches!(second, Swap2Choice::PlaceTwo(_)));
            added += 1;
        }
    }
    assert!((1..30).contains(&added), "{added}");
}
