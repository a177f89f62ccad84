use std::rc::Rc;

use super::ReviewAction;
use crate::{
    coach::{Goal, Review, Standing, TurningPoint},
    store::{Action, Activity, Line, Session, Shared, Solving, activity::coach_failed, describe},
    text::{sentences, t},
};

/// A review, and where the player is in it.
#[derive(Clone, Debug)]
pub struct Findings {
    pub review: Rc<Review>,
    /// The place of the turning point on the board, with its line if that is showing.
    selected: Option<(usize, Option<Line>)>,
}

impl Findings {
    /// Opens on the move that lost, or else the last that is worth a word.
    pub(super) fn new(review: Rc<Review>, shared: &mut Shared) -> Self {
        let turns = &review.turning_points;
        let has_lost = |turn: &TurningPoint| {
            turn.challenge
                .as_ref()
                .is_some_and(|it| matches!(it.goal, Goal::Hold { .. }))
        };
        let place = turns
            .iter()
            .rposition(has_lost)
            .or(turns.len().checked_sub(1));
        let mut findings = Self {
            review,
            selected: None,
        };
        findings.select(place.unwrap_or_default(), &mut shared.session);
        findings
    }

    pub fn current(&self) -> Option<(usize, &TurningPoint)> {
        let &(place, _) = self.selected.as_ref()?;
        Some((place, self.review.turning_points.get(place)?))
    }

    pub fn line(&self) -> Option<&Line> {
        self.selected.as_ref()?.1.as_ref()
    }

    /// The place of the turning point after the move shown, or else of the first. `None` if
    /// there is no other.
    pub fn next(&self, session: &Session) -> Option<usize> {
        let (turns, current) = (
            &self.review.turning_points,
            self.current().map(|(place, _)| place),
        );
        let later = || {
            turns
                .iter()
                .position(|turn| turn.number > session.moves_shown())
        };
        let next = current
            .map(|place| place + 1)
            .or_else(later)
            .unwrap_or_default()
            .checked_rem(turns.len());
        next.filter(|&next| Some(next) != current)
    }

    /// How many moves of the game the player is looking at, whatever line is showing.
    pub fn moves_shown(&self, session: &Session) -> usize {
        self.current()
            .map_or(session.moves_shown(), |(_, turn)| turn.number)
    }

    /// The finding, or else who stands better here.
    pub fn sentence(&self, session: &Session) -> String {
        match self.current() {
            Some((_, turn)) => turn.sentence.clone(),
            None if self.review.turning_points.is_empty() => {
                sentences([self.standing(session), t!(no_findings)])
            }
            None => self.standing(session),
        }
    }

    pub fn standing(&self, session: &Session) -> String {
        let outlook = match self.review.standings.get(self.moves_shown(session)) {
            Some(Standing {
                proven: true,
                black: 0,
            }) => "white-wins",
            Some(Standing {
                proven: true,
                black: 100,
            }) => "black-wins",
            Some(Standing { proven: true, .. }) => "draw",
            Some(Standing { black: ..35, .. }) => "white-better",
            Some(Standing { black: 66.., .. }) => "black-better",
            _ => "even",
        };
        t!(standing, outlook)
    }

    pub(super) fn reduce(&mut self, action: Action, shared: &mut Shared) -> Option<Activity> {
        let session = &mut shared.session;
        let said = match (action, &mut self.selected) {
            (Action::Step(step), Some((_, Some(line)))) => line.step(step, session.tree_mut()),
            (Action::AdvanceLine, Some((_, Some(line)))) => {
                line.advance(session.tree_mut());
                return None;
            }
            (Action::Step(step), _) => self.view(session.after(step), session),
            (Action::View(moves), _) => self.view(moves, session),
            (Action::Review(ReviewAction::Select(place)), _) => {
                self.select(place, session)?.sentence.clone()
            }
            (Action::Review(ReviewAction::ShowLine(place)), _) => {
                let turn = self.select(place, session)?;
                let Ok(line) = session.branch(turn.line_after, &turn.line) else {
                    coach_failed(shared);
                    return None;
                };
                let words = line.words();
                self.selected = Some((place, Some(line)));
                words
            }
            (Action::Review(ReviewAction::TryAgain(place)), _) => {
                let challenge = self.select(place, session)?.challenge.clone()?;
                return Some(Solving::try_again(self.clone(), challenge, shared));
            }
            _ => return None,
        };
        shared.say(said);
        None
    }

    fn select(&mut self, place: usize, session: &mut Session) -> Option<&TurningPoint> {
        let turn = self.review.turning_points.get(place)?;
        session.view(turn.number);
        self.selected = Some((place, None));
        Some(turn)
    }

    fn view(&mut self, moves: usize, session: &mut Session) -> String {
        session.view(moves);
        let place = self
            .review
            .turning_points
            .iter()
            .rposition(|turn| turn.number == session.moves_shown());
        self.selected = place.map(|place| (place, None));
        match self.current() {
            Some((_, turn)) => turn.sentence.clone(),
            None => describe::step(session),
        }
    }
}
