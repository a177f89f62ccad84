//! A lesson as the build compiles it from `content/lessons/`.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Band, Challenge, Topic};
use crate::rules::Point;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    pub topic: Topic,
    pub parts: Vec<Arc<Part>>,
}

/// One position to play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Part {
    pub task: String,
    pub challenge: Challenge,
    /// No move can be proven right, so the remarks decide and not the coach.
    pub is_advice: bool,
    /// The rings on the position as it is set.
    pub marks: Vec<Point>,
    /// The rings after another right move than these.
    pub best: Vec<Point>,
    /// The lines that the task names.
    pub bands: Vec<Band>,
    pub hint: String,
    pub remarks: Vec<Remark>,
    /// What is said of any other wrong first move.
    pub other: String,
    /// What is said at the end of a win that takes several moves.
    pub solved: Option<String>,
}

/// What is said of some first moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remark {
    pub points: Vec<Point>,
    pub is_right: bool,
    /// The opponent's, where the coach does not rule.
    pub answer: Option<Point>,
    pub text: String,
}

impl Part {
    /// Every point that it speaks of.
    pub(crate) fn points(&self) -> Vec<Point> {
        let mut points = self.challenge.solution.clone();
        for remark in &self.remarks {
            points.extend_from_slice(&remark.points);
        }
        points
    }

    pub(crate) fn remark(&self, point: Point) -> Option<&Remark> {
        (self.remarks.iter()).find(|remark| remark.points.contains(&point))
    }
}
