//! The position and its tactics against the slow referee, under each rule.

use fastrand::Rng;

use super::{
    Attack, Engine, SearchLimits, Solver, SolverLimits, SolverResult, position::Position,
    square::Square, square_set::SquareSet, tables::ThreatClass,
};
use crate::rules::{Board, Demand, Direction, Game, Point, Rule, Size, Stone, Window};

/// Every position of hasty self-play games, which are full of threats and fouls.
fn self_play(rule: Rule, size: Size, seed: u64) -> impl Iterator<Item = Game> {
    let (mut rng, mut engine) = (Rng::with_seed(seed), Engine::new());
    let mut game = Game::sized(rule, size);
    std::iter::repeat_with(move || {
        let limits = SearchLimits {
            noise: 300,
            seed: rng.u64(..),
            ..SearchLimits::analysis(20)
        };
        let report = engine.search(&game, limits, &|| false, None).unwrap();
        let end = game.followed_by(&report.line).unwrap();
        assert_eq!(end.foul(), None, "{game:?}");
        game.play(report.best).unwrap();
        if game.is_over() {
            game = game.cleared();
            let corner = [(); 2].map(|()| rng.usize(0..=size.lines() - 9));
            while game.moves().len() < 4 {
                let [column, row] = corner.map(|start| start + rng.usize(0..9));
                let point = size.point(column, row).unwrap();
                game.play(point).ok();
            }
        }
        game.clone()
    })
}

/// Set-up positions so thick with black stones that fouls depend on each other.
fn thickets(rule: Rule, size: Size, seed: u64) -> impl Iterator<Item = Game> {
    let mut rng = Rng::with_seed(seed);
    let thicket = move || {
        let mut board = Board::sized(rule, size);
        let [left, top] = [(); 2].map(|()| rng.usize(0..=size.lines() - 9));
        for side in [Stone::Black; 16].into_iter().chain([Stone::White; 11]) {
            let point = size.point(left + rng.usize(0..9), top + rng.usize(0..9))?;
            board.set(point, Some(side));
        }
        Game::set_up(board, Stone::BOTH[rng.usize(0..2)]).ok()
    };
    std::iter::repeat_with(thicket).flatten()
}

fn samples(rule: Rule, size: Size, count: usize) -> impl Iterator<Item = Game> {
    (self_play(rule, size, 1).take(count)).chain(thickets(rule, size, 1).take(count))
}

/// Each rule on the smallest, the usual and the largest board, where it has them.
fn boards() -> impl Iterator<Item = (Rule, Size)> {
    let sizes = [Size::SMALLEST, Size::USUAL, Size::LARGEST];
    let all = Rule::ALL
        .into_iter()
        .flat_map(move |rule| sizes.map(|size| (rule, size)));
    all.filter(|&(rule, size)| rule.allows(size))
}

/// Compares fives and fouls, and returns the number of fouls.
fn compare(position: &mut Position, game: &Game) -> usize {
    let board = game.board();
    assert_eq!(
        position.demand().map(|square| square.on(game.size())),
        game.demand(),
        "{game:?}"
    );
    let mut fouls = 0;
    for side in [game.turn(), game.turn().opponent()] {
        let (playable, fives) = (
            position.playable(),
            position.points(side, ThreatClass::Five),
        );
        for point in board.empty_points() {
            assert_eq!(
                playable.contains(Square::of(point)),
                board.is_playable(point, side),
                "{point} in {game:?}"
            );
            assert_eq!(
                fives.contains(Square::of(point)),
                board.makes_five(point, side),
                "{point} in {game:?}"
            );
            fouls += usize::from(!playable.contains(Square::of(point)));
        }
        position.pass();
    }
    fouls
}

#[test]
fn fives_and_fouls_agree_with_the_referee() {
    for (rule, size) in boards() {
        let fouls: usize = samples(rule, size, 1500)
            .map(|game| compare(&mut Position::new(&game), &game))
            .sum();
        assert_eq!(fouls > 1000, rule == Rule::Renju, "{fouls}");
    }
}

#[test]
#[ignore = "takes minutes"]
fn fives_and_fouls_agree_with_the_referee_on_a_million_positions() {
    for (rule, size) in boards() {
        let games =
            (self_play(rule, size, 2).take(500_000)).chain(thickets(rule, size, 2).take(500_000));
        let fouls: usize = games
            .map(|game| compare(&mut Position::new(&game), &game))
            .sum();
        println!("{rule} on {size}: {fouls} fouls");
    }
}

#[test]
fn playing_and_undoing_agree_with_reading_the_board() {
    let mut rng = Rng::with_seed(5);
    for (rule, size) in boards() {
        let mut game = Game::sized(rule, size);
        let mut position = Position::new(&game);
        for _ in 0..400 {
            if game.is_over() || rng.u8(0..10) < 3 {
                game.undo();
                position.undo();
            } else {
                let empty: Vec<Point> = game.board().empty_points().collect();
                let point = rng.choice(empty).unwrap();
                game.play(point).unwrap();
                position.play(Square::of(point));
            }
            let Ok(set_up) = Game::set_up(game.board().clone(), game.turn()) else {
                continue;
            };
            let (board, fresh) = (game.board(), Position::new(&set_up));
            compare(&mut position, &set_up);
            for side in Stone::BOTH {
                for class in [
                    ThreatClass::OpenThree,
                    ThreatClass::DoubleThree,
                    ThreatClass::Four,
                    ThreatClass::FourThree,
                    ThreatClass::WinningFour,
                ] {
                    assert_eq!(position.points(side, class), fresh.points(side, class));
                }
                for point in board.empty_points() {
                    let shapes = Direction::ALL.map(|direction| {
                        let at = |steps| point.step(direction, steps).map(|next| board[next]);
                        Window::around(rule, side, at).shape()
                    });
                    assert_eq!(position.shapes(side, Square::of(point)), shapes);
                }
            }
        }
    }
}

fn is_calm(game: &Game) -> bool {
    game.demand() == Demand::Free
}

#[test]
fn a_winning_four_is_one_that_the_referee_allows_no_answer_to() {
    for (rule, size) in boards() {
        let mut traps = 0;
        for game in (self_play(rule, size, 1).take(300))
            .chain(thickets(rule, size, 1).take(5000))
            .filter(is_calm)
        {
            let (position, side) = (Position::new(&game), game.turn());
            for square in position.fours(side) | position.suspects() {
                let point = square.on(game.size());
                let demand = game.followed_by(&[point]).unwrap().demand();
                let wins = position
                    .points(side, ThreatClass::WinningFour)
                    .contains(square);
                assert_eq!(
                    wins,
                    matches!(demand, Demand::Lose(_) | Demand::Forbidden(_)),
                    "{point} in {game:?}"
                );
                traps += usize::from(matches!(demand, Demand::Forbidden(_)));
            }
        }
        assert_eq!(traps > 10, rule == Rule::Renju, "{traps}");
    }
}

/// Tries every move on the open board, where the referee alone would be too slow.
fn attacker_wins(position: &mut Position, depth: u8) -> bool {
    matches!(position.demand(), Demand::Win(_))
        || depth > 1 && any_move(position, |next| defender_loses(next, depth - 1))
}

fn defender_loses(position: &mut Position, depth: u8) -> bool {
    let is_forced = match position.demand() {
        Demand::Win(_) => false,
        Demand::Free => depth > 1 && position.is_threatened(),
        _ => true,
    };
    is_forced && !any_move(position, |next| !attacker_wins(next, depth))
}

fn any_move(position: &mut Position, test: impl Fn(&mut Position) -> bool) -> bool {
    let fours = position.fours(position.turn());
    (fours.into_iter().chain(position.playable() - fours)).any(|point| {
        position.play(point);
        let passed = test(position);
        position.undo();
        passed
    })
}

#[test]
fn the_solver_agrees_with_trying_every_move_on_an_open_board() {
    let limits = SolverLimits {
        attack: Attack::Threats,
        depth: 3,
        nodes: u64::MAX,
    };
    let mut solver = Solver::new();
    for (rule, size) in boards() {
        let mut wins = 0;
        for game in samples(rule, size, 300).step_by(5) {
            let found = solver.win(&game, limits) != SolverResult::NoWin;
            assert_eq!(
                found,
                attacker_wins(&mut Position::new(&game), 3),
                "{game:?}"
            );
            wins += usize::from(found);
        }
        assert!(wins > 10, "{wins}");
    }
}

/// The moves short of a four after which `side` has a winning four to make, and the others.
fn leaving_a_winning_four(position: &mut Position, side: Stone) -> (SquareSet, SquareSet) {
    let moves = position.playable() - position.fours(position.turn());
    let leaves_one = |&point: &Square| {
        position.play(point);
        let has_one = position.has(side, ThreatClass::WinningFour);
        position.undo();
        has_one
    };
    let leaving: SquareSet = moves.into_iter().filter(leaves_one).collect();
    (leaving, moves - leaving)
}

#[test]
fn no_defence_or_threat_that_turns_on_a_foul_is_missed() {
    let (mut defences, mut threats) = ([0; 2], [0; 2]);
    for game in thickets(Rule::Renju, Size::USUAL, 3).take(20_000) {
        let (mut position, side) = (Position::new(&game), game.turn());
        if position.demand() != Demand::Free {
            continue;
        }
        if let Some(threat) = position
            .points(side.opponent(), ThreatClass::WinningFour)
            .first()
        {
            let (_, holding) = leaving_a_winning_four(&mut position, side.opponent());
            assert!((holding - position.defences()).is_empty(), "{game:?}");
            let mut far = holding - position.star(threat);
            far.remove(threat);
            defences[side as usize] += far.len();
        }
        if !position.has(side, ThreatClass::WinningFour) {
            let (threatening, _) = leaving_a_winning_four(&mut position, side);
            let [lines @ .., subtle] = position.attacks(Attack::Threats);
            let unexplained = lines
                .into_iter()
                .fold(threatening, |rest, moves| rest - moves);
            assert!((unexplained - subtle).is_empty(), "{game:?}");
            threats[side as usize] += (unexplained & position.foul_changing_attacks()).len();
        }
    }
    assert!(
        defences.iter().chain(&threats).all(|&count| count > 0),
        "{defences:?} {threats:?}"
    );
}

#[test]
fn caros_defences_are_exactly_the_moves_that_leave_no_winning_four() {
    let (mut from_afar, mut second_blocks) = (0, 0);
    for game in [Size::SMALLEST, Size::LARGEST]
        .into_iter()
        .flat_map(|size| thickets(Rule::Caro, size, 3).take(10_000))
    {
        let (mut position, side) = (Position::new(&game), game.turn());
        let demand = game.demand();
        if demand.faces_a_four() && !matches!(demand, Demand::Lose(_)) {
            let holds = |&point: &Point| {
                !matches!(game.followed_by(&[point]).unwrap().demand(), Demand::Win(_))
            };
            let mut blocks = demand.blocks().to_vec();
            blocks.sort();
            assert_eq!(
                Vec::from_iter(game.board().empty_points().filter(holds)),
                blocks,
                "{game:?}"
            );
            second_blocks += blocks.len() - 1;
        } else if demand == Demand::Free && position.is_threatened() {
            let (_, holding) = leaving_a_winning_four(&mut position, side.opponent());
            assert_eq!(
                holding,
                position.defences() - position.fours(side),
                "{game:?}"
            );
            let threat = position
                .points(side.opponent(), ThreatClass::WinningFour)
                .first()
                .unwrap();
            from_afar += (holding - position.fives_after(side.opponent(), threat))
                .len()
                .saturating_sub(1);
        } else if demand == Demand::Free && !position.has(side, ThreatClass::WinningFour) {
            let (threatening, _) = leaving_a_winning_four(&mut position, side);
            let missed = position
                .attacks(Attack::Threats)
                .into_iter()
                .fold(threatening, |rest, moves| rest - moves);
            assert!(missed.is_empty(), "{game:?}");
        }
    }
    assert!(
        from_afar > 100 && second_blocks > 100,
        "{from_afar}, {second_blocks}"
    );
}
