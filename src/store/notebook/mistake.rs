//! One mistake of the player's, as an exercise. `docs/developing/storage.md` describes its text.

use std::rc::Rc;

use super::Schedule;
use crate::{
    coach::{Challenge, Finding, Topic},
    engine::Strength,
    rules::{Point, Size, Stone},
    store::{
        Key,
        saved::{strength_from_text, strength_to_text},
    },
    text::t,
};

/// How far from the answer the stones lie that make two positions the same exercise.
const REACH: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Made from the shape round the answer, so that near-duplicates share it.
    pub id: u32,
    /// Counts its changes, so that tabs and backups agree on which version is the later.
    pub(super) revision: u32,
    pub schedule: Schedule,
    pub is_dismissed: bool,
    /// The id of the game that it was made in.
    pub game: Key,
    pub opponent: Rival,
    pub topic: Option<Topic>,
    /// By its name, whatever the board.
    played: Point,
    /// As text, since it is read from the storage far more often than it is set.
    challenge: Rc<str>,
}

/// Whom a game was against.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rival {
    Step(Strength),
    /// With a name, or an empty one.
    Person(Rc<str>),
}

impl Rival {
    pub fn name(&self) -> Option<String> {
        match self {
            Self::Step(step) => Some(step.to_string()),
            Self::Person(name) => (!name.is_empty()).then(|| name.to_string()),
        }
    }
}

impl Mistake {
    /// `None` for a pass.
    pub(in crate::store) fn new(
        finding: &Finding,
        game: Key,
        opponent: Rival,
        day: u32,
    ) -> Option<Self> {
        Some(Self {
            id: shape(&finding.challenge)?,
            revision: 0,
            schedule: Schedule::made_on(day),
            is_dismissed: false,
            game,
            opponent,
            topic: finding.topic,
            played: finding.ruling.attempt.point()?.on(Size::LARGEST)?,
            challenge: finding.challenge.text().into(),
        })
    }

    /// What it asks that day, and the move that was played there.
    pub fn as_set_on(&self, day: u32) -> Option<(Challenge, Point)> {
        let symmetry = self.schedule.symmetry(day);
        let challenge = Challenge::read(&self.challenge)?.reflected(symmetry)?;
        let played = self.played.on(challenge.position.size())?;
        Some((challenge, played.reflected(symmetry)))
    }

    /// "Against Casual 2, move 11"
    pub fn title(&self, number: usize) -> String {
        match self.opponent.name() {
            Some(name) => t!(mistake_against, name, number),
            None => t!(mistake_title, number),
        }
    }

    pub fn is_turned_on(&self, day: u32) -> bool {
        self.schedule.symmetry(day) != 0
    }

    /// The days until it is due. `None` once it has been learned or dismissed.
    pub fn wait(&self, today: u32) -> Option<u32> {
        self.schedule.wait(today).filter(|_| !self.is_dismissed)
    }

    pub(in crate::store) fn text(&self) -> String {
        let Schedule {
            tries,
            clean,
            last_day,
        } = self.schedule;
        let (kind, opponent) = match &self.opponent {
            Rival::Step(step) => ("step", strength_to_text(*step)),
            Rival::Person(name) => ("name", name.to_string()),
        };
        let (revision, dismissed) = (self.revision, u8::from(self.is_dismissed));
        let (game, topic) = (self.game, self.topic.map_or("", Topic::name));
        let (played, challenge) = (self.played, &self.challenge);
        format!(
            "{revision},{tries},{clean},{last_day},{dismissed},{game},{topic},{played},{challenge},{kind},{opponent}"
        )
    }

    pub(in crate::store) fn read(id: &str, text: &str) -> Option<Self> {
        let mut fields = text.splitn(11, ',');
        let mut number = || fields.next()?.parse::<u32>().ok();
        let (revision, tries, clean) = (number()?, number()?, number()?);
        let (last_day, dismissed) = (number()?, number()?);
        Some(Self {
            id: id.parse().ok()?,
            revision,
            schedule: Schedule {
                tries,
                clean,
                last_day,
            },
            is_dismissed: dismissed > 0,
            game: Key::read(fields.next()?)?,
            topic: Topic::named(fields.next()?),
            played: Size::LARGEST.parse(fields.next()?).ok()?,
            challenge: fields.next()?.into(),
            opponent: match (fields.next()?, fields.next()?) {
                ("step", step) => Rival::Step(strength_from_text(step)?),
                (_, name) => Rival::Person(name.into()),
            },
        })
    }
}

/// A hash of the stones near the answer, the same for either colour, anywhere, and any way round.
fn shape(
    Challenge {
        position, solution, ..
    }: &Challenge,
) -> Option<u32> {
    let (board, answer) = (position.board(), *solution.first()?);
    let view = |symmetry| {
        let centre = answer.reflected(symmetry).index() as u32;
        let mut sum = 0_u32;
        for side in Stone::BOTH {
            for stone in board.stones(side).filter(|it| it.distance(answer) <= REACH) {
                let offset = (stone.reflected(symmetry).index() as u32).wrapping_sub(centre);
                let seed = offset << 1 | u32::from(side == position.turn());
                let mixed = seed.wrapping_mul(0x9e37_79b9);
                sum = sum.wrapping_add(
                    (mixed ^ mixed >> 15)
                        .wrapping_mul(0x85eb_ca6b)
                        .rotate_left(13),
                );
            }
        }
        sum
    };
    Point::SYMMETRIES.map(view).min()
}
