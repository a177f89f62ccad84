use super::Line;
use crate::{
    coach::{Challenge, Goal, Judgement, Ruling},
    job::Job,
    rules::{Game, Point},
};

/// A player's way through a challenge: a puzzle, or a turning point tried again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    challenge: Challenge,
    /// Where the right moves so far have led, and what is left to do there.
    position: Game,
    goal: Goal,
    stage: Stage,
    verdict: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Stage {
    Open,
    Judging(Point),
    Solved(Point),
    NotProven(Point),
    Refuted(Line),
    Revealed(Line),
}

impl Exercise {
    pub(super) fn new(challenge: Challenge) -> Self {
        Self {
            position: challenge.position.clone(),
            goal: challenge.goal.clone(),
            challenge,
            stage: Stage::Open,
            verdict: String::new(),
        }
    }

    pub fn task(&self) -> &str {
        &self.challenge.task
    }

    /// What the coach said of the latest attempt, with any line in words.
    pub fn verdict(&self) -> &str {
        &self.verdict
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.stage, Stage::Solved(_))
    }

    pub fn has_solution(&self) -> bool {
        !self.challenge.solution.is_empty()
    }

    pub(in crate::store) fn has_failed(&self) -> bool {
        matches!(self.stage, Stage::Refuted(_) | Stage::NotProven(_))
    }

    pub(in crate::store) fn why_not_now(&self) -> Option<&'static str> {
        match self.stage {
            Stage::Open => None,
            Stage::Judging(_) => Some("Wait, your move is being checked."),
            _ => Some("Choose Try again, or Undo, to play this position again."),
        }
    }

    pub(super) fn status(&self) -> String {
        match self.stage {
            Stage::Open => match self.goal {
                Goal::Win { .. } => format!("{} to play and win", self.position.turn()),
                Goal::Hold { .. } => format!("{} to defend", self.position.turn()),
            },
            Stage::Judging(_) => "Checking your move".into(),
            Stage::Solved(_) => "Solved".into(),
            Stage::NotProven(_) => "Not proven".into(),
            Stage::Refuted(_) => "Not that move".into(),
            Stage::Revealed(_) => "The solution".into(),
        }
    }

    pub(super) fn shown(&self) -> Game {
        match &self.stage {
            Stage::Open => self.position.clone(),
            Stage::Judging(point) | Stage::Solved(point) | Stage::NotProven(point) => {
                Line::new(self.position.clone(), [*point]).shown()
            }
            Stage::Refuted(line) | Stage::Revealed(line) => line.shown(),
        }
    }

    pub(super) fn line(&self) -> Option<&Line> {
        match &self.stage {
            Stage::Refuted(line) | Stage::Revealed(line) => Some(line),
            _ => None,
        }
    }

    pub(super) fn advance_line(&mut self) {
        if let Stage::Refuted(line) | Stage::Revealed(line) = &mut self.stage {
            line.advance();
        }
    }

    pub(super) fn job(&self) -> Option<Job> {
        let Stage::Judging(point) = self.stage else {
            return None;
        };
        Some(Job::Judge(self.position.clone(), self.goal.clone(), point))
    }

    /// Each of these four returns what to announce.
    pub(in crate::store) fn attempt(&mut self, point: Point) -> String {
        if let Err(refusal) = self.position.clone().play(point) {
            return format!("{refusal}.");
        }
        self.stage = Stage::Judging(point);
        format!("{} {point}.", self.position.turn())
    }

    pub(super) fn judge(&mut self, Judgement { ruling, sentence }: Judgement) -> String {
        if let Stage::Judging(point) = self.stage {
            self.stage = match ruling {
                Ruling::Solved => Stage::Solved(point),
                Ruling::NotProven => Stage::NotProven(point),
                Ruling::Wrong { refutation } => Stage::Refuted(Line::new(
                    self.position.clone(),
                    [point].into_iter().chain(refutation),
                )),
                Ruling::Continue { reply, goal } => {
                    self.position
                        .play(point)
                        .and_then(|()| self.position.play(reply))
                        .ok();
                    self.goal = goal;
                    Stage::Open
                }
            };
        }
        self.verdict = match self.line() {
            Some(line) => format!("{sentence} The line: {}", line.words()),
            None => sentence,
        };
        self.verdict.clone()
    }

    /// Takes back a failed attempt, or else starts from the beginning.
    pub(super) fn retry(&mut self) -> String {
        if matches!(
            self.stage,
            Stage::Refuted(_) | Stage::NotProven(_) | Stage::Judging(_)
        ) {
            self.stage = Stage::Open;
            self.verdict.clear();
            return format!("Taken back. {}.", self.status());
        }
        *self = Self::new(self.challenge.clone());
        self.task().into()
    }

    pub(super) fn reveal(&mut self) -> String {
        let line = Line::new(
            self.challenge.position.clone(),
            self.challenge.solution.clone(),
        );
        self.verdict = format!("The solution: {}", line.words());
        self.stage = Stage::Revealed(line);
        self.verdict.clone()
    }
}
