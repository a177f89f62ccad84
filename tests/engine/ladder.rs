use std::time::Duration;

use gomoku::{
    engine::{Engine, Strength},
    rules::{Game, Point, Stone},
};

use crate::support::{game, only_moves};

fn choose(engine: &mut Engine, game: &Game, strength: Strength, seed: u64) -> Option<Point> {
    engine.choose(game, strength, seed, &Duration::default)
}

fn up_to_expert() -> impl Iterator<Item = Strength> + Clone {
    Strength::all().take_while(|&strength| strength <= Strength::EXPERT)
}

#[test]
fn the_levels_are_among_the_steps_in_order() {
    assert!(Strength::all().count() >= 12 && Strength::all().map(Strength::level).is_sorted());
    let names = ["Beginner", "Casual", "Club", "Expert", "Master"];
    assert_eq!(Strength::LEVELS.map(|first| first.to_string()), names);
    assert_eq!(Strength::all().next_back(), Some(Strength::MASTER));
    assert_eq!(Strength::from_number(2).unwrap().to_string(), "Beginner 2");
    assert_eq!([0, u8::MAX].map(Strength::from_number), [None; 2]);
}

#[test]
fn every_step_takes_a_five_and_blocks_a_four() {
    let mut engine = Engine::new();
    for (lesson, game, answer) in only_moves() {
        for (strength, seed) in
            Strength::all().flat_map(|strength| (0..10).map(move |seed| (strength, seed)))
        {
            assert_eq!(
                choose(&mut engine, &game, strength, seed),
                Some(answer),
                "{strength}: {lesson}"
            );
        }
    }
}

#[test]
fn no_low_step_wanders_off_from_the_first_stone() {
    let mut engine = Engine::new();
    for (strength, seed) in
        up_to_expert().flat_map(|strength| (0..100).map(move |seed| (strength, seed)))
    {
        let reply = choose(&mut engine, &game("h8", ""), strength, seed).unwrap();
        let distance = reply.row().abs_diff(7).max(reply.column().abs_diff(7));
        assert!(distance <= 2, "{strength} answers {reply}");
    }
}

/// `docs/developing/strength.md` has the matches that set the gaps. These are too few to show more than the order.
#[test]
fn each_step_up_to_expert_beats_the_one_below() {
    let mut engine = Engine::new();
    for (below, above) in up_to_expert().zip(up_to_expert().skip(1)) {
        let lead = |seed: u64| {
            let mut game = gomoku::engine::even_opening(&Default::default(), seed / 2);
            let stronger = Stone::BOTH[(seed % 2) as usize];
            loop {
                let strength = if game.turn() == stronger {
                    above
                } else {
                    below
                };
                match choose(&mut engine, &game, strength, seed) {
                    Some(point) => game.play(point).unwrap(),
                    None => {
                        return game
                            .winner()
                            .map_or(0, |side| if side == stronger { 1 } else { -1 });
                    }
                }
            }
        };
        let lead: i32 = (0..100).map(lead).sum();
        assert!(lead > 0, "{above} is {lead} games ahead of {below}");
    }
}
