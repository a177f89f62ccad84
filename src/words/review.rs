//! A review in words: each finding, and the story of the game.

use std::fmt;

use super::Explanation;
use crate::{
    coach::{Candidate, Caption, Fact, Finding, GoodMove, Review, Ruling, Story},
    rules::{Game, Outcome},
    text::{commas, linked, sentences, t},
};

/// Whole, where no card gives its title and its two lines.
impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (number, severity, side) = (self.number, self.severity, self.ruling.side);
        let [before, after] = self.swing;
        let title = t!(
            finding_said,
            number,
            severity,
            side,
            swing = t!(swing, before, after)
        );
        f.write_str(&sentences!(
            title,
            Explanation::from(&*self.ruling).to_string()
        ))
    }
}

/// "Three. White must block."
impl fmt::Display for Caption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&t!(caption, side = self.side, deed = self.deed))
    }
}

impl From<&GoodMove> for Explanation {
    fn from(
        &GoodMove {
            number,
            side,
            ref cause,
        }: &GoodMove,
    ) -> Self {
        let (Fact::Makes(figure) | Fact::Takes(figure)) = cause.fact else {
            return Self::default();
        };
        let (point, kind, builds) = (
            figure.point,
            figure.kind,
            matches!(cause.fact, Fact::Makes(_)),
        );
        let mut explanation = Self::from(linked!(summary_good, number, side, point, builds, kind));
        explanation.better = Some(point);
        explanation.drawing(&cause.bands)
    }
}

/// What is heard of a ruling besides its sentences: the stones that are drawn, or the two lines.
pub fn unsaid(ruling: &Ruling) -> Option<String> {
    match &ruling.cause.as_ref()?.fact {
        Fact::Lines(lines) => Some(sentences(
            lines
                .iter()
                .map(|line| t!(full_stop, clause = candidate_line(line))),
        )),
        _ => Explanation::from(ruling).drawn(),
    }
}

/// "H8 (62%), then I9, G7"
pub fn candidate_line(candidate: &Candidate) -> String {
    let list = commas(candidate.rest.iter().map(ToString::to_string));
    commas([candidate.to_string(), t!(candidate_line, list)])
}

/// How `game` went, how it ended, and one good move.
pub fn summary(review: &Review, game: &Game) -> String {
    let Story {
        reversals: count,
        leader,
        ref good_move,
    } = review.story;
    let course = match leader {
        Some((side, 0..=1)) if count == 0 => t!(summary_led_throughout, side),
        Some((side, number)) => t!(summary_led, side, number, count),
        None => t!(summary_open, count),
    };
    let number = game.moves().len();
    let ending = match game.outcome() {
        Some(Outcome::Five { winner, .. }) => t!(summary_five, side = *winner, number),
        Some(Outcome::Foul(foul)) => t!(summary_foul, number, foul = foul.kind),
        Some(Outcome::FullBoard) => t!(summary_draw),
        Some(Outcome::OnlyFoulsLeft) => t!(summary_only_fouls),
        Some(Outcome::BothPassed) => t!(result_passes),
        None if number == 0 => return t!(summary_no_moves),
        None => t!(summary_unfinished, number),
    };
    let good = good_move
        .as_ref()
        .map(|it| Explanation::from(it).to_string());
    sentences!(course, ending, good)
}
