//! Does what is the same in every activity, and hands the rest to the one that has the board.

use super::{Action, Activity, State, Switch, Ticket};
use crate::{rules::Point, text::t};

impl State {
    #[must_use]
    pub fn reduce(mut self, action: Action) -> Self {
        let (job, position) = (self.job(), self.position().clone());
        self.lesson.take();
        let is_spent = match action {
            Action::AiMove(ticket, _)
            | Action::Advise(ticket, _)
            | Action::WorkerFailed(ticket)
                if ticket != self.ticket =>
            {
                return self;
            }
            Action::AiMove(..) | Action::WorkerFailed(_) => job.is_some(),
            _ => false,
        };
        self.apply(action);
        if *self.position() != position || !self.settings().is_on(Switch::ConfirmMoves) {
            self.unconfirmed = None;
        }
        // A job that is still there after its answer must be asked again, or it would never end.
        if is_spent || self.job() != job {
            self.ticket = Ticket(self.ticket.0.wrapping_add(1));
        }
        self
    }

    pub(super) fn apply(&mut self, action: Action) {
        let shared = &mut self.shared;
        match action {
            Action::SetMode(same) if same == shared.session.mode() => {}
            Action::PlayAs(same) if same == shared.session.player() => {}
            Action::SetLevel(level) => shared.settings.level = level,
            Action::Set(switch, on) => shared.settings.set(switch, on),
            Action::Recall(saved) => self.recall(saved),
            Action::SetRemember(on) => self.set_remember(on),
            Action::MoveCursor(point) => shared.cursor = point,
            Action::Say(text) => shared.say(text),
            Action::Notify(area, text) => shared.notify(area, text),
            Action::Choose(point) => self.choose(point),
            Action::Press(command) => self.press(command),
            Action::Type(command) => self.obey(command),
            Action::Lesson(released) => self.apply(released.into_action()),

            Action::Place(point) => {
                shared.cursor = point;
                self.delegate(action);
            }
            // A change of game ends whatever else had the board.
            Action::NewGame
            | Action::SetMode(_)
            | Action::PlayAs(_)
            | Action::Load(..)
            | Action::RestorePrevious
            | Action::PlayFromHere
            | Action::PlayComputerFromHere => {
                self.activity = Activity::default();
                self.delegate(action);
            }
            _ => self.delegate(action),
        }
    }

    fn delegate(&mut self, action: Action) {
        if let Some(next) = self.activity.get_mut().reduce(action, &mut self.shared) {
            (self.activity, self.unconfirmed) = (next, None);
        }
    }

    fn choose(&mut self, point: Point) {
        let playable = self.awaits_a_person() && self.position().board()[point].is_none();
        let needs_confirming =
            self.settings().is_on(Switch::ConfirmMoves) && self.unconfirmed != Some(point);
        if playable && needs_confirming {
            (self.shared.cursor, self.unconfirmed) = (point, Some(point));
            self.shared.say(t!(point_chosen, point));
        } else {
            self.apply(Action::Place(point));
        }
    }
}
