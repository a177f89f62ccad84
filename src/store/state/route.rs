//! The way back to the very position on the screen, for the page in another language.

use serde::{Deserialize, Serialize};

use super::{State, trail::stop};
use crate::{
    job::Purpose,
    rules::{Game, Move, Point},
    store::{
        Action, Activity, LearnAction, Loading, PuzzleStart, ReviewAction, Series, SolveAction,
        Stop, Subject, Tab,
    },
};

/// It holds no words, so that each is said anew in the page's own language.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Route(Vec<Leg>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Leg {
    Enter(Stop),
    Learn(LearnAction),
    Part(usize),
    Series(Series),
    View(usize),
    ViewLine(Vec<Move>),
    Finding(usize),
    Attempt(Point),
    Solution,
    /// With whether it is an edit of the game's start.
    SetUp(Box<Game>, bool),
    Problem(Box<Game>),
}

impl Route {
    pub(super) fn to_set_up(position: Game) -> Self {
        let ways = [Stop::Tab(Tab::Analyse), Stop::SetUp].map(Leg::Enter);
        Self([&ways[..], &[Leg::SetUp(position.into(), false)]].concat())
    }
}

impl State {
    /// `None` where a page opens anyway.
    pub fn route(&self) -> Option<Route> {
        let (mut legs, mut under) = (Vec::new(), None);
        for activity in self.activities() {
            legs.extend(self.legs(activity, stop(activity, under)));
            under = Some(activity);
        }
        (!legs.is_empty()).then_some(Route(legs))
    }

    fn legs(&self, activity: &Activity, stop: Option<Stop>) -> Vec<Leg> {
        let session = self.session();
        let mut legs = match (activity.lesson(), stop) {
            (Some(at), Some(Stop::LookedUp(topic))) => {
                vec![Leg::Learn(LearnAction::LookUp(topic)), Leg::Part(at.part)]
            }
            (Some(at), _) => vec![
                Leg::Learn(LearnAction::Lesson(at.topic)),
                Leg::Part(at.part),
            ],
            (None, Some(Stop::Puzzles | Stop::Mistakes | Stop::Problem)) => Vec::new(),
            (None, stop) => vec![Leg::Enter(stop.unwrap_or(Stop::Tab(activity.get().tab())))],
        };
        match activity {
            Activity::Playing(_) => {
                let view = session.is_looking_back().then(|| session.moves_shown());
                return view.map(Leg::View).into_iter().collect();
            }
            Activity::Analysing(analysing) => {
                // A finding waits for the review, and a set-up is the player's work, which must not.
                let is_under_a_set_up = matches!(self.activity, Activity::SettingUp(_));
                let finding = analysing.finding().filter(|_| !is_under_a_set_up);
                let finding = finding.map(|it| Leg::Finding(it.number));
                let tree = session.tree();
                let is_elsewhere = finding.is_none() || activity.get().line().is_some();
                legs.extend(finding);
                legs.extend(is_elsewhere.then(|| Leg::ViewLine(tree.moves(tree.cursor()))));
                legs.extend(analysing.pen.as_ref().map(|_| Leg::Enter(Stop::Annotate)));
            }
            Activity::SettingUp(setting_up) => legs.push(Leg::SetUp(
                activity.get().position(&self.shared).clone().into(),
                setting_up.is_an_edit,
            )),
            Activity::Solving(solving) => {
                if let Subject::Puzzle(puzzles) = &solving.subject {
                    legs.push(Leg::Learn(LearnAction::Puzzle(puzzles.current().id)));
                    legs.extend(puzzles.series().map(Leg::Series));
                }
                if let Subject::Problem = solving.subject {
                    legs.push(Leg::Problem(
                        solving.exercise.challenge().position.clone().into(),
                    ));
                }
                let mistake = solving
                    .drill()
                    .map(|it| LearnAction::Mistake(it.mistake.id));
                legs.extend(mistake.map(Leg::Learn));
                legs.extend(solving.exercise.attempts().into_iter().map(Leg::Attempt));
                legs.extend(solving.exercise.is_revealed().then_some(Leg::Solution));
            }
            Activity::Loading(Loading::Puzzles(start)) => legs.push(Leg::Learn(match *start {
                PuzzleStart::LeftOff => LearnAction::Puzzles,
                PuzzleStart::Linked(id) => LearnAction::Puzzle(id),
                PuzzleStart::Daily(daily) => LearnAction::Daily(daily),
                PuzzleStart::Practice(topic) => LearnAction::Practise(topic),
                PuzzleStart::Placement => LearnAction::Placement,
            })),
            Activity::Home(_) | Activity::Loading(Loading::Lesson(_)) => {}
        }
        legs
    }

    /// Takes each leg of the route that waits for nothing.
    pub(super) fn follow_route(&mut self) {
        while self.route.0.first().is_some_and(|leg| self.can_take(leg)) {
            match self.route.0.remove(0) {
                Leg::Enter(stop) => self.enter_at(stop),
                Leg::Learn(action) => self.learn(action),
                Leg::Part(part) => self.apply(SolveAction::Part(part).into()),
                Leg::Series(series) => self.in_exercise(|it, _| it.resume(series)),
                Leg::View(moves) => self.apply(Action::View(moves)),
                Leg::ViewLine(moves) => self.apply(Action::ViewLine(moves)),
                Leg::Finding(number) => self.apply(ReviewAction::Select(number).into()),
                Leg::Attempt(point) => self.apply(Action::Place(point)),
                Leg::Solution => self.apply(SolveAction::ShowSolution.into()),
                Leg::Problem(position) => self.ask_for_a_problem(*position),
                Leg::SetUp(position, is_an_edit) => {
                    self.in_set_up(|it, _| it.resume(*position, is_an_edit))
                }
            }
        }
    }

    fn can_take(&self, leg: &Leg) -> bool {
        let is_judging = (self.requests().iter())
            .any(|it| matches!(it.job.purpose(), Purpose::Ruling | Purpose::Import));
        match &self.activity {
            Activity::Loading(_) => false,
            Activity::Analysing(it) if matches!(leg, Leg::Finding(_)) => !it.review.is_under_way(),
            Activity::Playing(_)
            | Activity::Home(_)
            | Activity::Analysing(_)
            | Activity::SettingUp(_)
            | Activity::Solving(_) => !is_judging,
        }
    }
}
