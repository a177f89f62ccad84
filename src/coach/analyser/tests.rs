use super::*;
use crate::{
    coach::{Candidate, Prospect},
    engine::{Engine, Ranking},
    records::Source,
    rules::{Rule, Stone},
};

const QUIET: &str = "n12 l12 m15 m14 j10 k12 j11 l11 l10 k10";
/// Black has an open three, and White is to move.
const OPEN_THREE: &str = "g7h7h8i8i9";
/// White wins in five.
const LONG_WIN: &str = "h8e11g7f6h9h6h11h10h7i7f10";

fn game(text: &str) -> Game {
    let collection = Source::record(text).read().unwrap();
    collection.first_game().unwrap().clone()
}

/// Every opinion until the last, each with the milliseconds gone by. A node takes a microsecond.
fn stream(analyser: &mut Analyser, game: &Game, milliseconds: u64) -> Vec<(u64, Opinion)> {
    analyser.begin(game, 3, Duration::from_millis(milliseconds));
    let (start, mut said) = (analyser.prover.spent, Vec::<(u64, Opinion)>::new());
    while (said.last()).is_none_or(|(_, last)| last.thinking == Thinking::Deepening) {
        let before = analyser.prover.spent;
        let opinion = analyser.work(&Duration::from_micros);
        assert!(analyser.prover.spent - before < 150_000, "a slice is short");
        said.extend(opinion.map(|it| ((analyser.prover.spent - start) / 1000, it)));
    }
    said
}

/// Checks that every line can be played, and that a proof's ends as it says.
fn check(game: &Game, opinion: &Opinion) {
    assert!((1..=3).contains(&opinion.candidates.len()), "{opinion:?}");
    for (index, candidate) in opinion.candidates.iter().enumerate() {
        let Candidate { point, rest, .. } = candidate;
        assert!(game.board().is_playable(*point, game.turn()));
        assert!(
            opinion.candidates[..index]
                .iter()
                .all(|it| it.point != *point)
        );
        let end = game.followed_by(&[&[*point], &rest[..]].concat()).unwrap();
        let (winner, moves) = match candidate.prospect {
            Prospect::WinsIn(moves) => (game.turn(), moves),
            Prospect::LosesIn(moves) => (game.turn().opponent(), moves),
            Prospect::Chance(percent) => {
                assert!((1..=99).contains(&percent) && rest.len() < 8);
                continue;
            }
        };
        assert_eq!(end.winner(), Some(winner), "{candidate:?}");
        let line = end.turns().skip(game.moves().len());
        let five_to_come = usize::from(end.foul().is_some());
        let played = line.filter(|turn| turn.0 == winner).count();
        assert_eq!(played + five_to_come, usize::from(moves));
    }
}

fn prospects(opinion: &Opinion) -> Vec<Prospect> {
    opinion.candidates.iter().map(|it| it.prospect).collect()
}

#[test]
fn opinions_come_soon_then_calmly_and_stop_in_time() {
    let game = game(QUIET);
    let said = stream(&mut Analyser::default(), &game, 1600);
    let [(first_time, first), .., (last_time, last)] = &said[..] else {
        panic!("{said:?}");
    };
    assert!(*first_time <= 30 && (1600..1650).contains(last_time));
    assert!(said.len() > 2 && last.depth > first.depth);
    assert_eq!(last.thinking, Thinking::Paused);
    for pair in said[..said.len() - 1].windows(2) {
        assert!(pair[1].0 - pair[0].0 >= 500 && pair[0].1 != pair[1].1);
    }
    for (_, opinion) in &said {
        check(&game, opinion);
        assert_eq!(opinion.candidates.len(), 3);
    }
}

#[test]
fn a_position_asked_again_carries_on_where_it_was() {
    let (mut analyser, game) = (Analyser::default(), game(QUIET));
    let (_, paused) = stream(&mut analyser, &game, 100).pop().unwrap();
    stream(&mut analyser, &game.after(5), 20);
    assert_eq!(stream(&mut analyser, &game, 100), [(0, paused.clone())]);

    let further = stream(&mut analyser, &game, 400);
    let ((at_once, first), (time, last)) = (&further[0], further.last().unwrap());
    assert_eq!((*at_once, &first.candidates), (0, &paused.candidates));
    assert!((250..350).contains(time) && last.depth > paused.depth);
}

#[test]
fn slices_deepen_about_as_well_as_one_long_search() {
    let depth = |game: &Game, slice| {
        let (engine, mut ranking) = (Engine::new(), Ranking::new(Opinion::FEW));
        let (mut memory, mut nodes) = (SearchMemory::default(), 0);
        while nodes < 480_000 && !ranking.is_finished() {
            nodes += engine.rank(game, &mut ranking, &mut memory, slice);
        }
        u32::from(ranking.leaders[0].depth)
    };
    let games = ["k14j14i13k11", "b6f6f5f4f8e6", QUIET, "h8i9"].map(game);
    let [sliced, whole] =
        [32_000, 480_000].map(|slice| games.iter().map(|it| depth(it, slice)).sum::<u32>());
    assert!(sliced + games.len() as u32 >= whole, "{sliced} and {whole}");
}

#[test]
fn wins_and_losses_are_proven_and_counted() {
    use Prospect::{Chance, LosesIn, WinsIn};
    let quick = |text: &str| {
        let opinion = Opinion::quick(&game(text));
        check(&game(text), &opinion);
        (prospects(&opinion), opinion.thinking)
    };
    let after = |moves| format!("{OPEN_THREE}{moves}");
    assert!(matches!(
        quick(OPEN_THREE).0[..],
        [Chance(_) | LosesIn(3..), _]
    ));
    assert_eq!(quick(&after("a15")).0[..2], [WinsIn(2); 2]);
    let settled = |prospect| (vec![prospect], Thinking::Settled);
    assert_eq!(quick(&after("a15j10")), settled(LosesIn(1)));
    assert_eq!(quick(&after("a15j10k11")), settled(WinsIn(1)));

    let over = Opinion::quick(&game(&after("a15j10k11f6")));
    assert_eq!(
        (over.candidates, over.thinking),
        (vec![], Thinking::Settled)
    );
}

#[test]
fn a_long_win_is_proven_from_both_sides() {
    let (mut analyser, won) = (Analyser::default(), game(LONG_WIN));
    let opinion = analyser.opinion_after(&won, 300_000);
    check(&won, &opinion);
    assert_eq!(opinion.candidates[0].prospect, Prospect::WinsIn(5));

    let lost = won.followed_by(&[opinion.candidates[0].point]).unwrap();
    let opinion = analyser.opinion_after(&lost, 3_000_000);
    check(&lost, &opinion);
    assert_eq!(opinion.candidates[0].prospect, Prospect::LosesIn(4));
    assert_eq!(opinion.thinking, Thinking::Settled);
}

#[test]
fn what_the_opponent_threatens_is_the_opinion_after_a_pass() {
    let (mut analyser, game) = (Analyser::default(), game(OPEN_THREE));
    analyser.opinion_after(&game, 20_000);
    let passed = game.passed().unwrap();
    let opinion = analyser.opinion_after(&passed, 20_000);
    check(&passed, &opinion);
    assert_eq!(passed.turn(), Stone::Black);
    assert_eq!(opinion.candidates[0].prospect, Prospect::WinsIn(2));
}

#[test]
fn a_four_whose_block_is_forbidden_wins() {
    let trap = game("renju:setup:f8g8h6h7m13-j10k11l12-w:");
    let opinion = Opinion::quick(&trap);
    check(&trap, &opinion);
    let Candidate {
        point,
        rest,
        prospect,
    } = &opinion.candidates[0];
    assert_eq!(
        (point.to_string(), rest.len(), *prospect),
        ("I9".into(), 1, Prospect::WinsIn(2))
    );

    let sprung = trap.followed_by(&[*point]).unwrap();
    let opinion = Opinion::quick(&sprung);
    check(&sprung, &opinion);
    assert_eq!(prospects(&opinion), [Prospect::LosesIn(1)]);
}

#[test]
fn every_position_of_a_game_gets_a_sound_opinion() {
    let (mut analyser, mut rng) = (Analyser::default(), fastrand::Rng::with_seed(4));
    for rule in Rule::ALL {
        let mut game = Game::new(rule);
        while !game.is_over() {
            let said = stream(&mut analyser, &game, 20);
            said.iter().for_each(|(_, opinion)| check(&game, opinion));
            let candidates = &said[said.len() - 1].1.candidates;
            game.play(rng.choice(candidates).unwrap().point).unwrap();
        }
    }
}

#[test]
fn ten_moves_are_ranked_on_request() {
    let (game, mut analyser) = (
        Game::from_moves([crate::rules::Point::CENTRE]).unwrap(),
        Analyser::default(),
    );
    for width in [Opinion::MANY, Opinion::FEW] {
        analyser.begin(&game, width, Duration::from_micros(60_000));
        let mut opinions =
            std::iter::repeat_with(|| analyser.work(&Duration::from_micros)).flatten();
        let last = opinions
            .find(|it| it.thinking != Thinking::Deepening)
            .unwrap();
        assert_eq!(last.candidates.len(), width);
        assert!(
            last.candidates
                .iter()
                .all(|it| it.point.distance(crate::rules::Point::CENTRE) <= 3)
        );
    }
}
