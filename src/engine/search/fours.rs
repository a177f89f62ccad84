//! A quick look for a run of fours that wins, which the evaluation may miss.

use super::{Score, Search, Stopped, tuning::QUICK_FOURS};
use crate::{
    engine::{square::Square, square_set::SquareSet, tables::ThreatClass},
    rules::{Demand, Shape},
};

impl Search<'_> {
    /// Its score and its first four.
    pub(super) fn quick_win(&mut self) -> Result<Option<(Score, Square)>, Stopped> {
        self.win_by_fours(self.position.empty(), QUICK_FOURS)
    }

    /// Looks for a win that starts with a four in `area`. To stay quick it tries only fours
    /// that prepare another, each in line with the last.
    fn win_by_fours(
        &mut self,
        area: SquareSet,
        depth: i32,
    ) -> Result<Option<(Score, Square)>, Stopped> {
        let side = self.position.turn();
        let four_threes = self.position.points(side, ThreatClass::FourThree) & area;
        let fours = self.position.points(side, ThreatClass::Four) & area;
        if depth == 0 || (four_threes | fours).is_empty() {
            return Ok(None);
        }
        for four in four_threes.into_iter().chain(fours) {
            if (four_threes.contains(four)
                || self.position.shapes(side, four).contains(&Shape::Three))
                && let Some(score) = self.follow_four(four, depth)?
            {
                return Ok(Some((score, four)));
            }
        }
        Ok(None)
    }

    fn follow_four(&mut self, four: Square, depth: i32) -> Result<Option<Score>, Stopped> {
        self.play(four)?;
        let win = match self.position.demand() {
            Demand::Block(block) => self.follow_block(four, block, depth)?,
            Demand::Either([near, far]) => match self.follow_block(four, near, depth)? {
                None => None,
                win => win.min(self.follow_block(four, far, depth)?),
            },
            Demand::Win(_) | Demand::Lose(_) | Demand::Forbidden(_) | Demand::Free => None,
        };
        self.undo();
        Ok(win)
    }

    fn follow_block(
        &mut self,
        four: Square,
        block: Square,
        depth: i32,
    ) -> Result<Option<Score>, Stopped> {
        self.play(block)?;
        let area = match self.position.demand() {
            Demand::Free => self.position.star(four),
            Demand::Block(square) => SquareSet::from_iter([square]),
            Demand::Either(blocks) => SquareSet::from_iter(blocks),
            Demand::Win(_) | Demand::Lose(_) | Demand::Forbidden(_) => SquareSet::EMPTY,
        };
        let winning_fours = (self.position).points(self.position.turn(), ThreatClass::WinningFour);
        let win = if (winning_fours & area).is_empty() {
            self.win_by_fours(area, depth - 1)?.map(|(score, _)| score)
        } else {
            Some(Score::win_at(self.ply + 3))
        };
        self.undo();
        Ok(win)
    }
}
