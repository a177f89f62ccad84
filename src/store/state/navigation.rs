//! The ways from one activity to another.

use std::mem;

use super::State;
use crate::{
    job::Purpose,
    store::{Activity, Analysing, Playing, SettingUp, Shared, Solving, Tab},
    text::{sentences, t},
};

/// What an activity may ask for, and so what ends with it.
const OWN_PURPOSES: [Purpose; 5] = [
    Purpose::Turn,
    Purpose::Hint,
    Purpose::Ruling,
    Purpose::Blame,
    Purpose::Opinion,
];

impl State {
    /// Gives the board to `next`, and returns the activity that had it.
    pub(super) fn switch_to(&mut self, next: Activity) -> Activity {
        let shared = &mut self.shared;
        OWN_PURPOSES
            .into_iter()
            .for_each(|purpose| shared.requests.cancel(purpose));
        next.get().ask(shared);
        self.unconfirmed = None;
        mem::replace(&mut self.activity, next)
    }

    /// The same, until `next` is left.
    pub(super) fn suspend_for(&mut self, next: Activity) {
        let waiting = self.switch_to(next);
        self.suspended.push(waiting);
    }

    pub(super) fn go(&mut self, tab: Tab) {
        if tab != self.tab() && self.looked_up_from().is_some() {
            self.leave();
        }
        if tab == Tab::Analyse && matches!(self.activity, Activity::Solving(_)) && self.tab() == tab
        {
            self.leave();
        }
        if tab == self.tab() && (tab != Tab::Learn || matches!(self.activity, Activity::Home(_))) {
            return;
        }
        self.close();
        match tab {
            Tab::Play => self.back_to_the_game(),
            Tab::Learn => self.open_learn(),
            Tab::Analyse => {
                if self.session().can_undo() {
                    self.shared.session.note_help();
                }
                self.start_analysis();
            }
        }
    }

    pub(super) fn leave(&mut self) {
        if let Activity::Analysing(analysing) = &mut self.activity
            && analysing.pen.take().is_some()
        {
            return self.shared.say(t!(analysing, status = self.status()));
        }
        let was_a_lesson = self.activity.lesson().is_some();
        let Some(waiting) = self.suspended.pop() else {
            let is_inside_learn =
                matches!(self.activity, Activity::Solving(_) | Activity::Loading(_));
            return self.go(if is_inside_learn {
                Tab::Learn
            } else {
                Tab::Play
            });
        };
        let (left, status) = (self.switch_to(waiting), self.status());
        self.shared.say(match (left, &self.activity) {
            _ if was_a_lesson => t!(back_from_lesson, status),
            (Activity::Solving(_), Activity::Analysing(analysing)) => {
                let finding = analysing.finding().map(ToString::to_string);
                sentences!(t!(back_in_review), finding)
            }
            _ => t!(analysing, status),
        });
    }

    /// Ends the activity, and any that wait for it.
    pub(super) fn close(&mut self) {
        for activity in self.suspended.iter().chain([&self.activity]) {
            if let Activity::SettingUp(_) = activity {
                SettingUp::abandon(&mut self.shared);
            }
            if activity.get().tab() == Tab::Analyse {
                self.shared.session.view(usize::MAX);
            }
        }
        self.suspended.clear();
    }

    /// A change of game ends whatever had the board, and any import that is being read.
    pub(super) fn change_game(&mut self, change: impl FnOnce(&mut Shared)) {
        self.close();
        self.shared.requests.cancel(Purpose::Import);
        change(&mut self.shared);
        self.switch_to(Activity::default());
    }

    /// `branch_off` makes a game of the position shown. One from an analysis keeps its lines, unless they are a library.
    pub(super) fn play_from_here(&mut self, branch_off: fn(&mut Shared)) {
        let session = &self.shared.session;
        let mut lines = None;
        match &self.activity {
            Activity::Analysing(_) if session.position().is_over() => {
                return self.shared.say(t!(over_here));
            }
            Activity::Analysing(_) => {
                let keeps_lines =
                    session.position() != session.game() && !session.tree().is_large();
                lines = keeps_lines.then(|| session.tree().clone())
            }
            Activity::SettingUp(setting_up) => setting_up.finish(&mut self.shared),
            Activity::Home(_) | Activity::Solving(_) | Activity::Loading(_) => self.close(),
            Activity::Playing(_) => {}
        }
        self.suspended.clear();
        branch_off(&mut self.shared);
        if let Some(lines) = lines {
            self.shared.session.inherit(lines);
        }
        self.switch_to(Activity::default());
    }

    pub(super) fn try_again(&mut self, number: usize) {
        let Activity::Analysing(analysing) = &mut self.activity else {
            return self.refuse();
        };
        if let Some(finding) = analysing.select(number, &mut self.shared) {
            let solving = Solving::try_again(finding, &mut self.shared);
            self.suspend_for(Activity::Solving(solving.into()));
        }
    }

    pub(super) fn start_set_up(&mut self) {
        let Activity::Analysing(_) = self.activity else {
            return self.refuse();
        };
        let setting_up = SettingUp::start(&mut self.shared);
        self.suspend_for(Activity::SettingUp(setting_up.into()));
    }

    pub(super) fn finish_set_up(&mut self) {
        let Activity::SettingUp(setting_up) = &self.activity else {
            return self.refuse();
        };
        if let Some(start) = setting_up.as_the_games_start() {
            self.leave();
            return self.in_analysis(|it, shared| it.change_start(start, shared));
        }
        setting_up.finish(&mut self.shared);
        self.suspended.clear();
        self.start_analysis();
    }

    fn back_to_the_game(&mut self) {
        self.switch_to(Activity::default());
        self.shared.say(t!(back_in_game, status = self.status()));
    }

    fn start_analysis(&mut self) {
        let analysing = Analysing::start(&mut self.shared);
        self.switch_to(Activity::Analysing(analysing.into()));
    }

    /// The answer to an action of another activity's.
    pub(super) fn refuse(&mut self) {
        self.shared.say(t!(command_elsewhere));
    }

    pub(super) fn in_play(&mut self, act: impl FnOnce(&mut Playing, &mut Shared)) {
        let Activity::Playing(it) = &mut self.activity else {
            return self.refuse();
        };
        act(it, &mut self.shared);
    }

    pub(super) fn in_analysis(&mut self, act: impl FnOnce(&mut Analysing, &mut Shared)) {
        let Activity::Analysing(it) = &mut self.activity else {
            return self.refuse();
        };
        act(it, &mut self.shared);
    }

    pub(super) fn in_set_up(&mut self, act: impl FnOnce(&mut SettingUp, &mut Shared)) {
        let Activity::SettingUp(it) = &mut self.activity else {
            return self.refuse();
        };
        act(it, &mut self.shared);
    }

    pub(super) fn in_exercise(&mut self, act: impl FnOnce(&mut Solving, &mut Shared)) {
        let Activity::Solving(it) = &mut self.activity else {
            return self.refuse();
        };
        act(it, &mut self.shared);
    }
}
