//! What the lessons teach, and which of them a win, a loss or a word leads to.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Goal, TurningPoint, formation::Formation, tactic::Tactic};
use crate::{
    rules::{Demand, Game, Point, ThreatKind},
    text::t,
};

/// In the order of teaching.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    Five,
    BlockFour,
    OpenThree,
    BrokenThree,
    WhichEnd,
    DoubleThree,
    FourThree,
    Fours,
    Threats,
    CounterFour,
    QuietMoves,
    FirstMoves,
    Fouls,
}

/// Each with the name of its file, which links and saves use too.
const TOPICS: [(Topic, &str); 13] = [
    (Topic::Five, "five"),
    (Topic::BlockFour, "block-four"),
    (Topic::OpenThree, "open-three"),
    (Topic::BrokenThree, "broken-three"),
    (Topic::WhichEnd, "which-end"),
    (Topic::DoubleThree, "double-three"),
    (Topic::FourThree, "four-three"),
    (Topic::Fours, "fours"),
    (Topic::Threats, "threats"),
    (Topic::CounterFour, "counter-four"),
    (Topic::QuietMoves, "quiet-moves"),
    (Topic::FirstMoves, "first-moves"),
    (Topic::Fouls, "fouls"),
];

impl Topic {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        TOPICS.iter().map(|row| row.0)
    }

    pub const fn name(self) -> &'static str {
        TOPICS[self as usize].1
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::all().find(|topic| topic.name() == name)
    }

    /// Whether the puzzle file holds some that practise it.
    pub(crate) const fn has_puzzles(self) -> bool {
        !matches!(
            self,
            Self::Five | Self::BlockFour | Self::CounterFour | Self::QuietMoves | Self::FirstMoves
        )
    }

    /// `line` is a win for the side to move.
    pub(crate) fn of_win(game: &Game, line: &[Point]) -> Self {
        match Tactic::of(game, line) {
            Tactic::Five => Self::Five,
            Tactic::OpenFour if fills_a_gap(game, line[0]) => Self::BrokenThree,
            Tactic::OpenFour => Self::OpenThree,
            Tactic::DoubleFour | Tactic::FourThree => Self::FourThree,
            Tactic::DoubleThree => Self::DoubleThree,
            Tactic::Fours => Self::Fours,
            Tactic::Threats => Self::Threats,
            Tactic::ForbiddenBlock => Self::Fouls,
        }
    }

    /// What `defence` shows, where that is more than seeing the attack.
    pub(crate) fn of_defence(game: &Game, defence: Point) -> Option<Self> {
        if game
            .followed_by(&[defence])
            .ok()?
            .demand()
            .block()
            .is_some()
        {
            return Some(Self::CounterFour);
        }
        faces_an_open_three(game).then_some(Self::WhichEnd)
    }

    /// What would have spared the move of a proven finding in `game`.
    pub(crate) fn of_finding(game: &Game, finding: &TurningPoint) -> Option<Self> {
        let (challenge, start) = (finding.challenge.as_ref()?, game.after(finding.line_after));
        let attack = Self::of_win(&start, &finding.line);
        let is_same_move = challenge.position.moves().len() + 1 == finding.number;
        Some(match (&challenge.goal, attack) {
            (Goal::Win { .. }, _) | (_, Self::Fouls) => attack,
            (_, Self::Five) => Self::BlockFour,
            _ if !is_same_move || faces_an_open_three(&start.passed()?) => attack,
            _ => Self::of_defence(&challenge.position, *challenge.solution.first()?)
                .unwrap_or(attack),
        })
    }

    /// Where `sentence` first uses a term of each lesson, in its order. A longer term hides a
    /// shorter one within it.
    pub(crate) fn terms_in(sentence: &str) -> Vec<(Range<usize>, Self)> {
        let terms: Vec<(Self, String)> = Self::all()
            .map(|topic| (topic, t!(lesson_terms, topic)))
            .collect();
        let (mut found, mut passed) = (Vec::<(Range<usize>, Self)>::new(), 0);
        for (start, _) in sentence.char_indices() {
            let here = terms.iter().flat_map(|(topic, terms)| {
                let fits = |term: &&str| !term.is_empty() && sentence[start..].starts_with(term);
                (terms.split(';').map(str::trim).filter(fits)).map(|term| (term.len(), *topic))
            });
            if start >= passed
                && let Some((length, topic)) = here.max_by_key(|term| term.0)
            {
                passed = start + length;
                if found.iter().all(|earlier| earlier.1 != topic) {
                    found.push((start..passed, topic));
                }
            }
        }
        found
    }
}

fn fills_a_gap(game: &Game, point: Point) -> bool {
    let direction = Formation::new(game.board(), game.turn(), point).direction;
    [-1, 1].into_iter().all(|steps| {
        (point.step(direction, steps)).is_some_and(|next| game.board()[next] == Some(game.turn()))
    })
}

fn faces_an_open_three(game: &Game) -> bool {
    let threats = game.board().threats();
    game.demand() == Demand::Free
        && (threats.iter()).any(|it| it.side != game.turn() && it.kind == ThreatKind::OpenThree)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{coach::Coach, records::notation::read_game};

    #[test]
    fn each_topic_has_its_own_name() {
        assert!(Topic::all().all(|topic| Topic::named(topic.name()) == Some(topic)));
        assert!(
            (0..)
                .zip(Topic::all())
                .all(|(place, topic)| topic as usize == place)
        );
    }

    #[test]
    fn the_longest_term_is_found_once() {
        let sentence = "White threatens a four-three, an open four and a four-three. Make a four.";
        let found = Topic::terms_in(sentence).into_iter();
        assert_eq!(
            Vec::from_iter(found.map(|(place, topic)| (&sentence[place], topic))),
            [
                ("a four-three", Topic::FourThree),
                ("an open four", Topic::OpenThree),
                ("a four", Topic::BlockFour)
            ]
        );
    }

    #[test]
    fn a_loss_leads_to_the_lesson_that_would_have_saved_it() {
        for (moves, topic) in [
            ("h8g8i8h9j8h7k8a1l8", Topic::BlockFour),
            ("g7h7h8i8i9a15j10k11f6", Topic::OpenThree),
            ("g7h7h8i8j10a15i9k11f6", Topic::BrokenThree),
            ("setup:f8g8h6h7-g7f9i6j10-w:a1h8", Topic::DoubleThree),
            ("setup:e8f8g8h6h7-d8g7f9i6j10-w:a1h8i8", Topic::FourThree),
            ("setup:i7h9g6f10g7-g8h8i8j6j7-b:f8j8", Topic::WhichEnd),
            ("renju:setup:f8g8h6h7-g7f9i6j10-b:h8", Topic::Fouls),
        ] {
            let game = read_game(moves).unwrap();
            let review = Coach::new().review(&game, &mut |_, _| {});
            let finding = review.turning_points.last().unwrap();
            assert_eq!(Topic::of_finding(&game, finding), Some(topic), "{moves}");
        }
    }
}
