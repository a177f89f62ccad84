//! Spends a match's clock where the move is in doubt.

use crate::{
    engine::{Report, Score},
    rules::Point,
};

/// The least and the most by which a move's share of the clock is multiplied.
const LEAST: f32 = 0.5;
const MOST: f32 = 2.5;
/// A fall in the expected result that is cause to look longer.
const ALARM: f32 = 0.04;
/// What an iteration does to the stretch if it agrees with the last, and if not.
const CALM: f32 = 0.85;
const UPSET: f32 = 1.7;

pub struct Doubt {
    /// The last iteration's move and expected result.
    last: Option<(Point, f32)>,
    pub stretch: f32,
}

impl Default for Doubt {
    fn default() -> Self {
        Self {
            last: None,
            stretch: 1.0,
        }
    }
}

impl Doubt {
    pub fn hear(&mut self, report: &Report) {
        let chance = report.score.map_or(0.5, Score::chance);
        if let Some((best, before)) = self.last.replace((report.best, chance)) {
            let is_upset = best != report.best || before - chance > ALARM;
            self.stretch = (self.stretch * if is_upset { UPSET } else { CALM }).clamp(LEAST, MOST);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stretch(iterations: &[(&str, i16)]) -> f32 {
        let mut doubt = Doubt::default();
        for &(best, score) in iterations {
            doubt.hear(&Report {
                score: Some(Score(score)),
                ..Report::unsearched(best.parse().unwrap())
            });
        }
        doubt.stretch
    }

    #[test]
    fn a_steady_move_gets_less_time_and_a_changing_or_falling_one_more() {
        assert_eq!(stretch(&[("h8", 0); 10]), LEAST);
        assert_eq!(stretch(&[("h8", 0), ("h9", 0)].repeat(5)), MOST);
        assert!(stretch(&[("h8", 0), ("h8", -60)]) > 1.0);
        assert!(stretch(&[("h8", 0), ("h8", 60)]) < 1.0);
    }
}
