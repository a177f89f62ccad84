//! Which moves the search tries, and in what order.

use super::{Search, work};
use crate::{
    engine::{
        network::highest,
        position::Position,
        square::{SQUARES, Square},
        square_set::SquareSet,
    },
    rules::Demand,
};

impl Position {
    /// Facing a four, the block; facing an open three, the defences and counter-fours.
    pub fn sensible_moves(&self) -> SquareSet {
        match self.demand() {
            Demand::Win(square) | Demand::Lose(square) | Demand::Block(square) => {
                SquareSet::from_iter([square])
            }
            Demand::Either(blocks) => SquareSet::from_iter(blocks),
            Demand::Free if self.is_threatened() => self.defences() | self.fours(self.turn()),
            Demand::Free => match self.candidates() {
                SquareSet::EMPTY => self.playable(),
                candidates => candidates,
            },
            Demand::Forbidden(five) => self.last_stand(five).into_iter().collect(),
        }
    }
}

impl Search<'_> {
    /// The best-rated move that does not wander, since a low step may have no nodes for a second.
    pub(super) fn favourite(&mut self) -> Option<Square> {
        let mut picker = MovePicker::new(self, None);
        let mut favourite = picker.next(self);
        while favourite.is_some_and(|(square, _)| self.wanders(square))
            && let Some(next) = picker.next(self)
        {
            favourite = Some(next);
        }
        picker.finish(self);
        favourite.map(|(square, _)| square)
    }
}

/// Hands out a node's moves from the best. They are rated only if the first does not suffice.
pub(super) struct MovePicker {
    first: Option<Square>,
    is_first_given: bool,
    unrated: SquareSet,
    /// Where this node's moves start in the search's waiting list.
    start: usize,
    top_rating: i32,
}

impl MovePicker {
    pub fn new(search: &Search, first: Option<Square>) -> Self {
        let unrated = search.position.sensible_moves();
        Self {
            first: first.filter(|&square| unrated.contains(square)),
            is_first_given: false,
            unrated,
            start: search.waiting.len(),
            top_rating: 0,
        }
    }

    /// The next move, and how far it is rated below the best.
    pub fn next(&mut self, search: &mut Search) -> Option<(Square, i32)> {
        if !std::mem::replace(&mut self.is_first_given, true)
            && let Some(square) = self.first
        {
            return Some((square, 0));
        }
        if !self.unrated.is_empty() {
            self.rate(search);
        }
        let (place, best) = highest(&search.waiting[self.start..])?;
        search.waiting.swap_remove(self.start + place);
        Some((
            Square((best & (SQUARES as i32 - 1)) as u16),
            self.top_rating - (best >> SQUARES.ilog2()),
        ))
    }

    fn rate(&mut self, search: &mut Search) {
        let bonus = search.history.bonus(&search.position, search.tuning);
        let (moves, waiting) = (std::mem::take(&mut self.unrated), &mut search.waiting);
        search.work += work::RATING + u64::from(moves.len());
        waiting.resize(self.start + moves.len() as usize, 0);
        let mut slots = waiting[self.start..].iter_mut();
        search
            .evaluator
            .rate(&search.position, moves, move |square, rating| {
                if let Some(slot) = slots.next() {
                    // With the square in the low bits, picking a move is one vectorised maximum.
                    *slot = (rating + bonus(square)) << SQUARES.ilog2() | square.index() as i32;
                }
            });
        let is_first =
            |first: Square| move |rated: &i32| *rated as usize % SQUARES == first.index();
        let place = self
            .first
            .and_then(|first| waiting[self.start..].iter().position(is_first(first)));
        let first = place.map(|place| waiting.swap_remove(self.start + place));
        let [first_rating, top] = [first, highest(&waiting[self.start..]).map(|(_, top)| top)]
            .map(|rated| rated.map_or(i16::MIN.into(), |rated| rated >> SQUARES.ilog2()));
        self.top_rating = top + (first_rating - top).max(0) * search.tuning.first_share / 16;
    }

    pub fn finish(self, search: &mut Search) {
        search.waiting.truncate(self.start);
    }
}
