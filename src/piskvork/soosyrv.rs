//! Yixin-Board's steps of Soosyrv-8. Each comes with the stones so far, and is answered in messages.

use super::command::{Fault, coordinates};
use crate::rules::{Breach, Choice, Game, Opening, Point, Rule, Stage, Stone, System, Turn};

/// What the engine is asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Request {
    FirstThree,
    FirstSwap,
    Fourth,
    /// These two come with the number of fifth moves.
    SecondSwap(u8),
    Offers(u8),
    /// The fifth moves follow the four stones.
    Keep,
}

impl Request {
    /// From the command's digit, and what follows it.
    pub fn parse(step: &str, count: &str) -> Option<Result<Self, Fault>> {
        let count = (count.parse().ok().filter(|it| (1..=8).contains(it)))
            .ok_or_else(|| format!("expected 1 to 8 fifth moves but got {count:?}"));
        Some(match step {
            "1" => Ok(Self::FirstThree),
            "2" => Ok(Self::FirstSwap),
            "3" => Ok(Self::Fourth),
            "4" => count.map(Self::SecondSwap),
            "5" => count.map(Self::Offers),
            "6" => Ok(Self::Keep),
            _ => return None,
        })
    }

    /// The opening that waits for this. Who has swapped changes no decision, so nobody has.
    pub fn opening(self, points: &[Point]) -> Result<Opening, Fault> {
        let (stones, choices, count) = match self {
            Self::FirstThree => (0, 0, 0),
            Self::FirstSwap => (3, 0, 0),
            Self::Fourth => (3, 1, 0),
            Self::SecondSwap(count) => (4, 2, count),
            Self::Offers(count) => (4, 3, count),
            Self::Keep => (4, 3, points.len().saturating_sub(4).clamp(1, 8) as u8),
        };
        let needed = stones + if self == Self::Keep { count.into() } else { 0 };
        if points.len() != needed {
            return Err(format!(
                "this step of Soosyrv needs {needed} points, not {}",
                points.len()
            ));
        }
        let mut opening = Opening::new(System::Soosyrv, Game::new(Rule::Renju));
        let made = [
            Choice::Take(Stone::White),
            Choice::Declare(count),
            Choice::Take(Stone::Black),
        ];
        let mut made = made.into_iter().take(choices);
        let mut choose = |opening: &mut Opening| {
            while !opening.stage().choices().is_empty()
                && let Some(choice) = made.next()
            {
                opening.choices.push(choice);
            }
        };
        for &point in points {
            let turn = match opening.stage() {
                Stage::Offering(..) => Turn::Choose(Choice::Offer(point)),
                _ => Turn::Place(point),
            };
            opening
                .take(turn)
                .map_err(|breach| explain(point, breach))?;
            choose(&mut opening);
        }
        Ok(opening)
    }

    /// How many of the engine's decisions answer it.
    pub const fn decisions(self) -> usize {
        match self {
            Self::FirstThree => 3,
            Self::Fourth => 2,
            Self::FirstSwap | Self::SecondSwap(_) | Self::Offers(_) | Self::Keep => 1,
        }
    }

    /// Tells the turns that led to `opening`.
    pub fn messages(self, opening: &Opening) -> String {
        let spell = |point: &Point| format!("{} {}", point.column(), point.row());
        let stones = Vec::from_iter(opening.game.points().iter().map(spell));
        let (last, choice) = (stones.last().map_or("", |it| it), opening.choices.last());
        let swap = |number, side| {
            let swaps = choice == Some(&Choice::Take(side));
            vec![format!("SWAP{number} {}", if swaps { "YES" } else { "NO" })]
        };
        let lines = match self {
            Self::FirstThree => ((1..)
                .zip(&stones)
                .map(|(number, it)| format!("MOVE{number} {it}")))
            .collect(),
            Self::FirstSwap => swap(1, Stone::Black),
            Self::Fourth => vec![format!(
                "MOVE4 {last} {}",
                choice.and_then(|it| it.declared()).unwrap_or(1)
            )],
            Self::SecondSwap(_) => swap(2, Stone::White),
            Self::Offers(_) => {
                let offers = Vec::from_iter(opening.offers().iter().map(spell));
                let all = [vec!["REFRESH".into()], offers, vec!["DONE".into()]].concat();
                all.iter().map(|it| format!("MOVE5 {it}")).collect()
            }
            Self::Keep => vec![format!("MOVE5C {last}")],
        };
        Vec::from_iter(lines.iter().map(|line| format!("MESSAGE SOOSORV {line}"))).join("\n")
    }
}

fn explain(point: Point, breach: Breach) -> Fault {
    let point = coordinates(point);
    match breach {
        Breach::TooFar(reach) => format!("{point} is outside the central {0}x{0}", 2 * reach + 1),
        Breach::Symmetrical(twin) => format!("{point} is symmetrical to {}", coordinates(twin)),
        Breach::NotNow | Breach::NotOffered => format!("{point} is taken"),
    }
}
