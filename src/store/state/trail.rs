//! The trail to what is on the screen, which the browser's Back and Forward follow.

use super::State;
use crate::store::{
    Activity, Analysing, LearnAction, Loading, NoticeArea, SettingUp, Stop, Subject, Tab,
};

impl State {
    pub fn trail(&self) -> Vec<Stop> {
        let mut trail = Vec::new();
        let mut under: Option<&Activity> = None;
        for activity in self.activities() {
            if under.is_none() {
                trail.push(Stop::Tab(activity.get().tab()));
            }
            trail.extend(stop(activity, under));
            let pen = activity.analysing().and_then(|it| it.pen.as_ref());
            trail.extend(pen.map(|_| Stop::Annotate));
            under = Some(activity);
        }
        trail.extend(self.is_reading_help.then_some(Stop::Help));
        trail.extend(self.sheet.map(Stop::Sheet));
        trail
    }

    /// Goes as far along `trail` as it still can.
    pub(super) fn visit(&mut self, trail: &[Stop]) {
        if !trail.starts_with(&self.trail()) {
            self.close_sheet();
        }
        while self.trail().len() > 1 && !trail.starts_with(&self.trail()) {
            match trail.first() {
                Some(&Stop::Tab(tab)) if tab != self.tab() && self.looked_up_from().is_none() => {
                    self.go(tab)
                }
                _ => {
                    // A swipe is too easily made for it to cost a set-up, as Cancel does.
                    if let Activity::SettingUp(_) = &self.activity {
                        SettingUp::abandon(&mut self.shared);
                    }
                    self.leave();
                }
            }
        }
        for (depth, &stop) in trail.iter().enumerate() {
            let here = self.trail();
            if here.get(depth) != Some(&stop) && (depth == 0 || here == trail[..depth]) {
                self.enter_at(stop);
            }
        }
    }

    pub(super) fn enter_at(&mut self, stop: Stop) {
        match stop {
            Stop::Tab(tab) => self.go(tab),
            Stop::Help => {
                self.go(Tab::Play);
                (self.is_reading_help, self.helps_asked) = (true, self.helps_asked + 1);
            }
            Stop::Lessons => self.learn(LearnAction::Lessons),
            Stop::Puzzles => self.learn(LearnAction::Puzzles),
            Stop::Mistakes => self.learn(LearnAction::Mistakes),
            Stop::LookedUp(topic) => self.learn(LearnAction::LookUp(topic)),
            Stop::TryAgain(number) => self.try_again(number),
            // Only its link leads there.
            Stop::Problem => {}
            Stop::SetUp => self.start_set_up(),
            Stop::Annotate => self.in_analysis(Analysing::annotate),
            Stop::Sheet(sheet) => self.open_sheet(sheet),
        }
    }

    pub(super) fn close_sheet(&mut self) {
        // A record that is still being read reports where it can be seen.
        if self.sheet.take().is_some() {
            self.import_area = NoticeArea::Game;
        }
    }

    /// Those that wait, and last the one that has the board.
    pub(super) fn activities(&self) -> impl Iterator<Item = &Activity> {
        self.suspended.iter().chain([&self.activity])
    }
}

/// `None` for a tab's own screen. `under` is the activity that waits for it.
pub(super) fn stop(activity: &Activity, under: Option<&Activity>) -> Option<Stop> {
    if let Some(bookmark) = activity.lesson() {
        return Some(under.map_or(Stop::Lessons, |_| Stop::LookedUp(bookmark.topic)));
    }
    match (activity, under) {
        (Activity::SettingUp(_), _) => Some(Stop::SetUp),
        (Activity::Solving(solving), Some(Activity::Analysing(analysing)))
            if matches!(solving.subject, Subject::Finding(_)) =>
        {
            Some(Stop::TryAgain(analysing.finding()?.number))
        }
        (Activity::Solving(solving), _) if matches!(solving.subject, Subject::Problem) => {
            Some(Stop::Problem)
        }
        _ if activity.drill().is_some() => Some(Stop::Mistakes),
        (Activity::Solving(_) | Activity::Loading(Loading::Puzzles(_)), _) => Some(Stop::Puzzles),
        (
            Activity::Playing(_)
            | Activity::Home(_)
            | Activity::Analysing(_)
            | Activity::Loading(Loading::Lesson(_)),
            _,
        ) => None,
    }
}
