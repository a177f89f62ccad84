//! What was played from a position in My games, in any order of moves and any turn or mirror of the board.

use super::{Library, SavedGame, Standing};
use crate::{
    records::notation::{split_size, take_move},
    rules::{Game, Point, Size, Stone},
};

/// A move, and how the games went that had it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Continuation {
    pub point: Point,
    pub games: usize,
    /// Black's, then White's.
    pub wins: [usize; 2],
    pub draws: usize,
}

impl Library {
    /// Among the main lines of the games of its rule and size, from the most played.
    pub fn continuations(&self, position: &Game) -> Vec<Continuation> {
        let stones = position.size().area() - position.board().empty_points().count();
        let mut found: Vec<Continuation> = Vec::new();
        for game in self.games() {
            let Some(facets) = game.facets().filter(|it| it.rule == position.rule()) else {
                continue;
            };
            let Some(point) = next_move(game, position, stones) else {
                continue;
            };
            let mut at = found.iter().take_while(|it| it.point != point).count();
            if at == found.len() {
                found.push(Continuation {
                    point,
                    games: 0,
                    wins: [0; 2],
                    draws: 0,
                });
            }
            let own = &mut found[at];
            own.games += 1;
            match facets.standing {
                Standing::Won => own.wins[game.player() as usize] += 1,
                Standing::Lost => own.wins[game.player().opponent() as usize] += 1,
                Standing::WonBy(side) => own.wins[side as usize] += 1,
                Standing::Drawn => own.draws += 1,
                Standing::Unfinished | Standing::YourMove | Standing::Sent => {}
            }
            while at > 0 && found[at - 1].games < found[at].games {
                found.swap(at - 1, at);
                at -= 1;
            }
        }
        found
    }
}

/// Where `position` is symmetrical, moves that are alike count as the last of them in order.
fn next_move(game: &SavedGame, position: &Game, stones: usize) -> Option<Point> {
    let line = game.main_line();
    let line = line
        .strip_prefix(position.rule().name())
        .and_then(|rest| rest.strip_prefix(':'))
        .unwrap_or(line);
    let (size, mut moves) = split_size(line).unwrap_or((Size::USUAL, line));
    (size == position.size()).then_some(())?;
    let mut symmetries = Vec::from_iter(Point::SYMMETRIES);
    for number in 0..stones {
        let (point, side) = (
            take_move(&mut moves, size)?.point()?,
            Stone::to_move_after(number),
        );
        symmetries.retain(|&it| position.board()[point.reflected(it)] == Some(side));
        symmetries.first()?;
    }
    let next = take_move(&mut moves, size)?.point()?;
    let images = symmetries.into_iter().map(|it| next.reflected(it));
    images
        .max()
        .filter(|_| position.turn() == Stone::to_move_after(stones))
}
