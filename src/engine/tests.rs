//! [`Engine::search`], which tests outside the crate cannot reach.

use std::cell::Cell;

use super::*;
use crate::rules::Game;

fn opening() -> Game {
    Game::from_moves(["k14", "j14", "i13", "k11"].map(|name| name.parse().unwrap())).unwrap()
}

/// The reports of a search, and then its answer.
fn listen(game: &Game, limits: SearchLimits) -> (Vec<Report>, Report) {
    let mut heard = Vec::new();
    let mut listener = |report: &Report| heard.push(report.clone());
    let answer = Engine::new().search(game, limits, &|| false, Some(&mut listener));
    (heard, answer.unwrap())
}

#[test]
fn every_line_is_legal_and_starts_with_the_best_move() {
    let (mut long_lines, mut fives) = (0, 0);
    for seed in 0..3 {
        let mut game = opening();
        while let Some(point) = light_move(&game, Strength::CASUAL, seed) {
            let levels = Strength::LEVELS[..4].iter();
            let limits = levels.map(|&level| SearchLimits::step(level, seed));
            for limits in limits.chain([0, 3000].map(SearchLimits::analysis)) {
                let (heard, answer) = listen(&game, limits);
                for report in heard.iter().chain([&answer]) {
                    assert_eq!(report.line[0], report.best);
                    let end = game.followed_by(&report.line);
                    fives += usize::from(end.unwrap().winner().is_some());
                    long_lines += usize::from(report.depth > 0 && report.line.len() >= 5);
                }
            }
            game.play(point).unwrap();
        }
    }
    assert!(long_lines > 50 && fives > 20, "{long_lines}, {fives}");
}

#[test]
fn each_iteration_is_reported_and_the_last_stops_at_the_limit() {
    let limits = SearchLimits {
        depth: 5,
        ..SearchLimits::analysis(1_000_000)
    };
    let (heard, answer) = listen(&opening(), limits);
    assert!(heard.iter().map(|report| report.depth).eq([2, 4, 5]));
    assert!(heard.is_sorted_by(|a, b| a.nodes < b.nodes));
    assert_eq!(heard.last(), Some(&answer));
}

#[test]
fn listening_does_not_change_the_search() {
    let limits = SearchLimits::analysis(20_000);
    let unheard = Engine::new().search(&opening(), limits, &|| false, None);
    assert_eq!(unheard, Some(listen(&opening(), limits).1));
}

#[test]
fn a_stop_is_obeyed_at_once_and_leaves_a_move() {
    let nodes_at_stop = Cell::new(None);
    let mut listener = |report: &Report| {
        if report.depth == 8 {
            nodes_at_stop.set(Some(report.nodes));
        }
    };
    let should_stop = || nodes_at_stop.get().is_some();
    let (game, limits) = (opening(), SearchLimits::analysis(1_000_000));
    let answer = Engine::new().search(&game, limits, &should_stop, Some(&mut listener));
    let answer = answer.unwrap();
    assert!(answer.nodes <= nodes_at_stop.get().unwrap() + 512);
    assert!(game.followed_by(&answer.line).is_ok());
}

#[test]
fn only_a_kept_table_saves_work() {
    let mut engine = Engine::new();
    let mut nodes = |game: &Game, mode, keep_table| {
        let limits = SearchLimits {
            mode,
            keep_table,
            depth: 8,
            ..SearchLimits::analysis(100_000)
        };
        engine.search(game, limits, &|| false, None).unwrap().nodes
    };
    let first = nodes(&opening(), SearchMode::Analyse, true);
    let again = nodes(&opening(), SearchMode::Analyse, true);
    assert!(again < first, "{again} after {first}");
    assert_eq!(nodes(&opening(), SearchMode::Analyse, false), first);
    // A move that needs no search forgets the table all the same.
    assert_eq!(nodes(&Game::default(), SearchMode::Play, false), 0);
    assert_eq!(nodes(&opening(), SearchMode::Analyse, true), first);
}
