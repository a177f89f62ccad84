//! A lesson's own words for an exercise. The coach still rules on every move that can be proven.

use std::sync::Arc;

use super::Exercise;
use crate::{
    coach::{
        Band, Cause, Fact, Goal, Verdict,
        lesson::{Lesson, Part},
        merit,
    },
    rules::{Crop, Point},
    store::Bookmark,
    text::t,
    words::Explanation,
};

#[derive(Clone, Debug)]
pub struct Tutor {
    pub bookmark: Bookmark,
    /// How many the lesson has.
    pub parts: usize,
    pub(super) part: Arc<Part>,
    /// The points that show, whatever else does. A crop never shrinks, or it would move under a finger.
    in_view: Vec<Point>,
}

impl Tutor {
    /// `None` if there is no such part, or the lessons have not come.
    pub(super) fn open(bookmark: Bookmark, lessons: &[Lesson]) -> Option<Self> {
        let parts = &lessons.get(bookmark.topic as usize)?.parts;
        let part = parts.get(bookmark.part)?.clone();
        Some(Self {
            bookmark,
            parts: parts.len(),
            in_view: part.points(),
            part,
        })
    }

    pub(super) fn widen_crop(&mut self, points: &[Point]) {
        for &point in points {
            if self.crop().is_some_and(|it| !it.holds(point)) {
                self.in_view.push(point);
            }
        }
    }

    pub fn is_on_the_last_part(&self) -> bool {
        self.bookmark.part + 1 == self.parts
    }

    pub(super) fn status(&self, exercise: &Exercise) -> String {
        let (Bookmark { topic, part }, is_advice) = (self.bookmark, self.part.is_advice);
        if exercise.is_open() {
            t!(
                lesson_status,
                name = topic,
                number = part + 1,
                total = self.parts
            )
        } else if exercise.is_solved() {
            t!(lesson_right, is_advice)
        } else if exercise.is_refuted() {
            t!(lesson_wrong, is_advice)
        } else {
            exercise.status()
        }
    }

    /// An empty board is shown whole.
    pub(super) fn crop(&self) -> Option<Crop> {
        let board = self.part.challenge.position.board();
        let stones = Vec::from_iter(board.points().filter(|&point| board[point].is_some()));
        (!stones.is_empty()).then(|| Crop::round(board.size(), &stones, &self.in_view))
    }

    pub(super) fn task(&self) -> Explanation {
        told(&self.part.task).drawing(&self.part.bands)
    }

    /// The rings on the position as the lesson sets it.
    pub(super) fn rings(&self, exercise: &Exercise) -> &[Point] {
        if *exercise.position() == self.part.challenge.position {
            &self.part.marks
        } else {
            &[]
        }
    }

    /// Its own verdict, where none could be proven.
    pub(super) fn advise(&self, attempt: Point) -> Option<Verdict> {
        self.part
            .is_advice
            .then(|| match self.part.remark(attempt) {
                Some(remark) if remark.is_right => Verdict::Solved,
                remark => Verdict::Wrong {
                    refutation: Vec::from_iter(remark.and_then(|it| it.answer)),
                },
            })
    }

    pub(super) fn remark_on(&self, first: Point) -> Explanation {
        let Some(remark) = self.part.remark(first) else {
            return told(&self.part.other);
        };
        let is_second_best = remark.is_right && !self.part.best.contains(&first);
        let best = self.part.best.iter().copied().filter(|_| is_second_best);
        let merit = merit(&self.part.challenge.position, first).filter(|_| remark.is_right);
        let bands = merit.map(|cause| cause.bands).unwrap_or_default();
        told(&remark.text).marking(best).drawing(&bands)
    }

    /// `None` where the player has left the lesson's way, and the coach's words are the true ones.
    pub(super) fn feedback(
        &self,
        exercise: &Exercise,
        verdict: &Verdict,
        cause: Option<&Cause>,
    ) -> Option<Explanation> {
        let (first, is_first) = (
            exercise.position().moves().first()?.point()?,
            !exercise.has_progress(),
        );
        let is_known = self.part.remark(first).is_some();
        match *verdict {
            Verdict::Wrong { .. } if is_first => Some(
                self.remark_on(first)
                    .drawing(cause.map_or(&[], named_bands)),
            ),
            Verdict::Solved if is_known && is_first => Some(self.remark_on(first)),
            Verdict::Solved if is_known => self.part.solved.as_deref().map(told),
            Verdict::Continue {
                reply,
                goal: Goal::Win { within: count, .. },
            } if is_known => {
                let praise = if is_first {
                    self.remark_on(first)
                } else {
                    t!(lesson_good).into()
                };
                let side = self.part.challenge.position.turn();
                Some(
                    praise
                        .and(Some(t!(go_on_to_win, side, reply, count)))
                        .marking([reply]),
                )
            }
            Verdict::Wrong { .. }
            | Verdict::Solved
            | Verdict::Continue { .. }
            | Verdict::NotProven => None,
        }
    }
}

/// Those of a wrong move's lines that a lesson speaks of too: the threat that it leaves, or that it spends.
fn named_bands(Cause { fact, bands }: &Cause) -> &[Band] {
    let count = if let Fact::Unblocked(_) | Fact::WrongBlock(_) | Fact::Leaves(_) = fact {
        bands.len()
    } else {
        usize::from(matches!(fact, Fact::Spent { .. }))
    };
    bands.get(..count).unwrap_or_default()
}

/// A lesson's words, with the sides as the player has them named.
pub(super) fn told(text: &str) -> Explanation {
    let mut renamed = String::new();
    crate::text::push_renamed(&mut renamed, text);
    renamed.into()
}
