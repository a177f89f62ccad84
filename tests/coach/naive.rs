//! A checker of wins by fours that shares nothing with the solver: it only counts stones.

use gomoku::rules::{Game, Point};

type Grid = [[i8; 15]; 15];

/// Whether the line wins for the side to move, each of its moves a four that forces the next.
/// The defender then never has a choice, so the one line is the whole proof.
pub fn wins_by_fours(position: &Game, line: &[Point]) -> bool {
    let mut grid = Grid::default();
    let mut side = 1;
    for point in position.points() {
        grid[point.row()][point.column()] = side;
        side = -side;
    }
    let mut line = line.iter().map(|point| (point.row(), point.column()));
    while let Some(attack) = line.next() {
        if fives(&grid, side).contains(&attack) {
            return line.next().is_none();
        }
        if !place(&mut grid, attack, side) || !fives(&grid, -side).is_empty() {
            return false;
        }
        let block = line.next().filter(|at| fives(&grid, side).contains(at));
        if !block.is_some_and(|block| place(&mut grid, block, -side)) {
            return false;
        }
    }
    false
}

fn place(grid: &mut Grid, (row, column): (usize, usize), side: i8) -> bool {
    std::mem::replace(&mut grid[row][column], side) == 0
}

/// The empty points at which `side` would make five.
fn fives(grid: &Grid, side: i8) -> Vec<(usize, usize)> {
    let mut found = Vec::new();
    for (row, column) in (0..15_i32).flat_map(|row| (0..15).map(move |column| (row, column))) {
        for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
            let span = (0..5).map(|n| ((row + n * down) as usize, (column + n * right) as usize));
            let holds =
                |stone| move |&(y, x): &(usize, usize)| y < 15 && x < 15 && grid[y][x] == stone;
            if span.clone().filter(holds(side)).count() == 4 {
                found.extend(span.filter(holds(0)));
            }
        }
    }
    found
}

#[test]
fn the_checker_refuses_what_is_not_forced() {
    use crate::common::{game, points};
    let open_three = game("h8a1i8a3j8a5");
    assert!(wins_by_fours(&open_three, &points("k8 l8 g8")));
    for line in ["k8 b9 g8", "k8 l8", "k8 l8 f8", "c9 k8 g8", "h8 k8 g8", ""] {
        assert!(!wins_by_fours(&open_three, &points(line)), "{line}");
    }
    let facing_a_four = game("h8a1i8a2j8a3o15a4");
    assert!(!wins_by_fours(&facing_a_four, &points("k8 l8 g8")));
}
