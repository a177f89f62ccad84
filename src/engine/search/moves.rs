//! Which moves the search tries, and in what order.

use super::{
    Search,
    tuning::{HISTORY_LIMIT, HISTORY_STEP, PLY},
};
use crate::{
    engine::{
        point_set::{PointSet, SLOTS},
        position::Position,
    },
    rules::{Demand, Point, Stone},
};

impl Position {
    /// Facing a four, the block; facing an open three, the defences and counter-fours.
    pub fn sensible_moves(&self) -> PointSet {
        match self.demand() {
            Demand::Win(point) | Demand::Lose(point) | Demand::Block(point) => {
                PointSet::from_iter([point])
            }
            Demand::Free if self.is_threatened() => self.defences() | self.fours(self.turn()),
            Demand::Free => match self.candidates() {
                PointSet::EMPTY => self.playable(),
                candidates => candidates,
            },
            Demand::Forbidden(five) => self.last_stand(five).into_iter().collect(),
        }
    }
}

impl Search<'_> {
    /// The best-rated move.
    pub(super) fn favourite(&mut self) -> Option<Point> {
        let mut picker = MovePicker::new(self, None);
        let favourite = picker.next(self);
        picker.finish(self);
        favourite.map(|(point, _)| point)
    }
}

/// Hands out a node's moves from the best. They are rated only if the first does not suffice.
pub(super) struct MovePicker {
    first: Option<Point>,
    unrated: PointSet,
    /// Where this node's moves start in the search's waiting list.
    start: usize,
    top_rating: Option<i32>,
}

impl MovePicker {
    pub fn new(search: &Search, first: Option<Point>) -> Self {
        let mut unrated = search.position.sensible_moves();
        let first = first.filter(|&point| unrated.contains(point));
        if let Some(point) = first {
            unrated.remove(point);
        }
        Self {
            first,
            unrated,
            start: search.waiting.len(),
            top_rating: None,
        }
    }

    /// The next move, and how far it is rated below the best of those that were rated.
    pub fn next(&mut self, search: &mut Search) -> Option<(Point, i32)> {
        if let Some(point) = self.first.take() {
            return Some((point, 0));
        }
        let Search {
            position,
            evaluator,
            history,
            waiting,
            ..
        } = search;
        if !self.unrated.is_empty() {
            let history = &history.0[position.turn() as usize];
            // With the point in the low byte, picking a move is one vectorised maximum.
            evaluator.rate(
                position,
                std::mem::take(&mut self.unrated),
                |point, rating| {
                    waiting.push((rating + history[point.index()]) << 8 | point.index() as i32);
                },
            );
        }
        let moves = &waiting[self.start..];
        let best = moves.iter().copied().reduce(i32::max)?;
        let place = moves.iter().position(|&other| other == best)?;
        waiting.swap_remove(self.start + place);
        let (rating, point) = (best >> 8, Point::try_from(best as u8).ok()?);
        Some((point, *self.top_rating.get_or_insert(rating) - rating))
    }

    pub fn finish(self, search: &mut Search) {
        search.waiting.truncate(self.start);
    }
}

/// By side and point, how well a move there has done lately.
pub(super) struct History([[i32; SLOTS]; 2]);

impl Default for History {
    fn default() -> Self {
        Self([[0; SLOTS]; 2])
    }
}

impl History {
    pub fn reward(&mut self, side: Stone, cutoff: Point, failures: PointSet, depth: i32) {
        let step = (HISTORY_STEP * depth / PLY).min(HISTORY_LIMIT);
        let mut nudge = |point: Point, change: i32| {
            let record = &mut self.0[side as usize][point.index()];
            *record += change - *record * step / HISTORY_LIMIT;
        };
        nudge(cutoff, step);
        failures.into_iter().for_each(|point| nudge(point, -step));
    }
}
