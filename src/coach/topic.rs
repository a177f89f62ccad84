//! What the lessons teach, and which of them a win or a loss leads to.

use serde::{Deserialize, Serialize};

use super::{FormationKind, Tactic, Win};
use crate::rules::{Demand, Game, Point, Stone, ThreatKind};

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
    Crossings,
    Initiative,
    BlockAndBuild,
    EarlyDefence,
    PlayingWhite,
    Fouls,
    FoulTraps,
    Caro,
}

/// Each with the name of its file, which links and saves use too.
const TOPICS: [(Topic, &str); 20] = [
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
    (Topic::Crossings, "crossings"),
    (Topic::Initiative, "initiative"),
    (Topic::BlockAndBuild, "block-and-build"),
    (Topic::EarlyDefence, "early-defence"),
    (Topic::PlayingWhite, "playing-white"),
    (Topic::Fouls, "fouls"),
    (Topic::FoulTraps, "foul-traps"),
    (Topic::Caro, "caro"),
];

impl Topic {
    pub const COUNT: usize = TOPICS.len();

    pub fn all() -> impl Iterator<Item = Self> {
        TOPICS.iter().map(|row| row.0)
    }

    pub const fn name(self) -> &'static str {
        TOPICS[self as usize].1
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|topic| topic.name() == name)
    }

    /// Whether it is one shape to see, with nothing to read ahead.
    pub const fn is_basic(self) -> bool {
        self as usize <= Self::FourThree as usize || matches!(self, Self::Fouls)
    }

    /// Whether it is about forcing moves, and not about what prepares them.
    pub const fn is_a_tactic(self) -> bool {
        (self as usize) < Self::QuietMoves as usize || matches!(self, Self::Fouls)
    }

    /// `win` starts from `game`.
    pub fn of_win(game: &Game, win: &Win) -> Self {
        match win.tactic {
            Tactic::Formation(FormationKind::Five) => Self::Five,
            Tactic::Formation(FormationKind::OpenFour) if fills_a_gap(game, win) => {
                Self::BrokenThree
            }
            Tactic::Formation(FormationKind::OpenFour) => Self::OpenThree,
            Tactic::Formation(FormationKind::DoubleThree) => Self::DoubleThree,
            Tactic::Formation(_) => Self::FourThree,
            Tactic::Fours => Self::Fours,
            Tactic::Threats => Self::Threats,
            Tactic::Quiet => Self::QuietMoves,
            Tactic::ForbiddenBlock(_) if win.moves() > 3 => Self::FoulTraps,
            Tactic::ForbiddenBlock(_) => Self::Fouls,
        }
    }

    /// What `defence` shows, where that is more than seeing the attack.
    pub fn of_defence(game: &Game, defence: Point) -> Option<Self> {
        let after = game.followed_by(&[defence]).ok()?;
        let is_blocked = (after.board().threats().iter()).all(|it| it.side == game.turn());
        faces_an_open_three(game).then_some(match is_blocked && after.demand().faces_a_four() {
            true => Self::CounterFour,
            false => Self::WhichEnd,
        })
    }

    /// The lesson for whoever has to stop this kind of attack before it begins.
    pub const fn prevented(self) -> Self {
        match self {
            Self::Five => Self::BlockFour,
            Self::Fours | Self::Threats | Self::QuietMoves => Self::EarlyDefence,
            Self::FoulTraps => Self::Fouls,
            other => other,
        }
    }

    /// The lesson on the first moves of the side to move, if at most so many `moves` are played.
    pub fn of_opening(game: &Game, moves: usize) -> Option<Self> {
        let is_early = !game.is_set_up() && game.moves().len() <= moves;
        is_early.then_some(match game.turn() {
            Stone::Black => Self::FirstMoves,
            Stone::White => Self::PlayingWhite,
        })
    }

    /// What would have spared the last move of `game`, which allows `win`. `defence` is better in its place.
    pub(super) fn of_loss(game: &Game, win: &Win, defence: Point) -> Self {
        let attack = Self::of_win(game, win).prevented();
        let is_overlooked = game.passed().is_some_and(|it| faces_an_open_three(&it));
        let before = game.after(game.moves().len().saturating_sub(1));
        match attack {
            Self::BlockFour | Self::Fouls => attack,
            _ if is_overlooked => attack,
            _ if faces_an_open_three(&before) && game.demand() == Demand::Free => Self::WhichEnd,
            _ => Self::of_defence(&before, defence).unwrap_or(attack),
        }
    }
}

fn fills_a_gap(game: &Game, win: &Win) -> bool {
    [-1, 1].into_iter().all(|steps| {
        let next = (win.line.first()).and_then(|first| first.step(win.first.direction, steps));
        next.is_some_and(|next| game.board()[next] == Some(win.side))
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
                .all(|(index, topic)| topic as usize == index)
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
            let review = Coach::new().review(&game, None);
            let finding = review.findings.last().unwrap();
            assert_eq!(finding.topic, Some(topic), "{moves}");
        }
    }
}
