//! Scripted players who play well but for one blind spot each.

use std::time::Duration;

use gomoku::{
    coach::{Formation, FormationKind, Topic},
    engine::{Engine, Strength},
    job::Job,
    rules::{Board, Game, Point, Stone, ThreatKind},
    store::{Action, State, Task},
};

use crate::{act, fresh};

const GAMES: u64 = 5;
const NODES: u64 = 40_000;

/// The move that the blind spot causes, where it shows.
type BlindSpot = fn(&Game, &mut Engine) -> Option<Point>;
/// Whether a move of the computer's aims at it.
type Lure = fn(&Game, Point, &mut Engine) -> bool;

/// The best move of a player who sees only `board`.
fn best_on(board: Board, game: &Game, engine: &mut Engine) -> Option<Point> {
    let seen = Game::set_up(board, game.turn()).ok()?;
    let theirs = |point| {
        Some((
            engine
                .analyse(&seen.followed_by(&[point]).ok()?, NODES / 100)?
                .chance,
            point,
        ))
    };
    let moves = game.board().empty_points().filter_map(theirs);
    Some(moves.min_by(|a, b| a.0.total_cmp(&b.0))?.1)
}

/// The opponent's one threat, if that is an open three: its stones, and where it becomes an open four.
fn open_three(game: &Game) -> Option<(Vec<Point>, Vec<Point>)> {
    let [threat] = &game.board().threats()[..] else {
        return None;
    };
    let is_faced = threat.side != game.turn() && threat.kind == ThreatKind::OpenThree;
    is_faced.then(|| (threat.stones.clone(), threat.points.clone()))
}

fn broken_three(game: &Game, engine: &mut Engine) -> Option<Point> {
    let (stones, points) = open_three(game)?;
    let is_broken = stones[0].min(stones[2]) < points[0] && points[0] < stones[0].max(stones[2]);
    let mut unseen = game.board().clone();
    unseen.set(game.last_point().filter(|_| is_broken)?, None);
    best_on(unseen, game, engine)
}

/// Neither side's is seen: its stones are as if they were not there.
fn four_three(game: &Game, engine: &mut Engine) -> Option<Point> {
    let board = game.board();
    let is_a_fork = |board: &Board, side, point| {
        Formation::new(board, side, point).kind == FormationKind::FourThree
    };
    let (side, fork) = [game.turn(), game.turn().opponent()]
        .into_iter()
        .find_map(|side| {
            Some((
                side,
                board
                    .empty_points()
                    .find(|&point| is_a_fork(board, side, point))?,
            ))
        })?;
    let mut unseen = board.clone();
    for stone in board.stones(side) {
        let mut without = board.clone();
        without.set(stone, None);
        if !is_a_fork(&without, side, fork) {
            unseen.set(stone, None);
        }
    }
    best_on(unseen, game, engine).filter(|&best| board.threats().is_empty() && best != fork)
}

fn wrong_end(game: &Game, engine: &mut Engine) -> Option<Point> {
    let blocks = |after: &Game| {
        after
            .board()
            .threats()
            .iter()
            .all(|it| it.side == game.turn())
    };
    let theirs = |point| {
        let after = game.followed_by(&[point]).ok().filter(blocks)?;
        Some((engine.analyse(&after, NODES)?.chance, point))
    };
    let ends = open_three(game)?.1.into_iter().filter_map(theirs);
    Some(ends.max_by(|a, b| a.0.total_cmp(&b.0))?.1)
}

fn makes_a_broken_three(game: &Game, point: Point, _: &mut Engine) -> bool {
    Formation::new(game.board(), game.turn(), point).kind == FormationKind::BrokenThree
}

/// Once blocked, it is half of a four-three.
fn makes_an_open_three(game: &Game, point: Point, _: &mut Engine) -> bool {
    Formation::new(game.board(), game.turn(), point).kind == FormationKind::OpenThree
}

fn threatens_a_four_three(game: &Game, point: Point, _: &mut Engine) -> bool {
    let after = game.followed_by(&[point]).unwrap();
    let is_a_fork =
        |fork| Formation::new(after.board(), game.turn(), fork).kind == FormationKind::FourThree;
    after.board().empty_points().any(is_a_fork) && after.board().threats().is_empty()
}

fn makes_a_three_with_a_wrong_end(game: &Game, point: Point, engine: &mut Engine) -> bool {
    let after = game.followed_by(&[point]).unwrap();
    let chance = |end| {
        Some(
            engine
                .analyse(&after.followed_by(&[end]).ok()?, NODES / 10)?
                .chance,
        )
    };
    let ends = open_three(&after).into_iter().flat_map(|(_, ends)| ends);
    matches!(Vec::from_iter(ends.filter_map(chance))[..], [one, other] if (one - other).abs() > 0.3)
}

/// As White from an even opening, against an Expert step that has found the blind spot out.
fn play(state: State, blind_spot: BlindSpot, lures: &[Lure], seed: u64) -> State {
    let (mut state, mut engine) = (state.reduce(Action::NewGame), Engine::new());
    while !state.position().is_over() {
        let game = state.position();
        let action = match state.requests().first() {
            Some(request) => match *request.job {
                Job::Opening(..) => {
                    let stones = gomoku::engine::even_opening(&game.cleared(), seed).points();
                    let opening = stones.into_iter().map(gomoku::rules::Turn::Place).collect();
                    Action::Answer(request.ticket, gomoku::job::Answer::Opening(opening).into())
                }
                _ => {
                    let point =
                        engine.choose(game, state.settings().strength, seed, &Duration::default);
                    let lure = lures
                        .iter()
                        .filter(|_| game.board().threats().is_empty())
                        .find_map(|lure| {
                            (game.board().empty_points())
                                .find(|&point| lure(game, point, &mut engine))
                        });
                    Action::AiMove(request.ticket, lure.or(point).unwrap())
                }
            },
            None => {
                let blunder = blind_spot(game, &mut engine);
                Action::Place(
                    blunder.unwrap_or_else(|| engine.analyse(game, 5 * NODES).unwrap().best),
                )
            }
        };
        state = state.reduce(action);
    }
    act(state, Action::NewDay)
}

fn is_found(blind_spot: BlindSpot, lures: &[Lure], topic: Topic) {
    let step = Strength::from_number(12).unwrap();
    let mut state = fresh()
        .reduce(Action::SetStart(gomoku::store::Start::EVEN))
        .reduce(Action::PlayAt(step))
        .reduce(Action::PlayAs(Stone::White));
    for seed in 0..GAMES {
        state = play(state, blind_spot, lures, seed);
    }
    let topics = Vec::from_iter(state.notebook().all().iter().map(|it| it.topic));
    let count = topics.iter().filter(|&&it| it == Some(topic)).count();
    let advice = state.advice();
    assert!(
        matches!(advice.task, Task::Lesson(it) if it.topic == topic),
        "{advice:?}"
    );
    assert!(2 * count > topics.len(), "{topics:?}");
}

#[test]
fn the_broken_three() {
    is_found(broken_three, &[makes_a_broken_three], Topic::BrokenThree);
}

#[test]
fn the_four_three() {
    is_found(
        four_three,
        &[threatens_a_four_three, makes_an_open_three],
        Topic::FourThree,
    );
}

#[test]
fn the_wrong_end() {
    is_found(
        wrong_end,
        &[makes_a_three_with_a_wrong_end],
        Topic::WhichEnd,
    );
}
