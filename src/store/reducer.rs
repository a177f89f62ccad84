use super::{Action, LessonAction, Spot, State, Switch, Ticket};
use crate::{engine::Level, job::Job};

impl State {
    #[must_use]
    pub fn reduce(mut self, action: Action) -> Self {
        let (job, scene) = (self.job(), (self.shown(), self.lesson.is_some()));
        self.apply(action);
        if (self.shown(), self.lesson.is_some()) != scene {
            (self.unconfirmed, self.hint) = (None, None);
        }
        if !self.settings.is_on(Switch::ConfirmMoves) {
            self.unconfirmed = None;
        }
        if self.job() != job {
            self.ticket = Ticket(self.ticket.0.wrapping_add(1));
        }
        self
    }

    fn apply(&mut self, action: Action) {
        let (mode, player) = (self.session.mode(), self.session.player());
        match action {
            Action::AiMove(ticket, _)
            | Action::Advise(ticket, _)
            | Action::WorkerFailed(ticket)
                if ticket != self.ticket => {}
            Action::SetMode(same) if same == mode => {}
            Action::PlayAs(same) if same == player => {}

            Action::Place(point) => self.place(point),
            Action::Choose(point) => self.choose(point),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::SetMode(mode) => self.new_game(mode, player),
            Action::AiMove(_, point) => self.reply(point),
            Action::WorkerFailed(_) => self.do_without_worker(),
            Action::NewGame => self.new_game(mode, player),
            Action::RestorePrevious => self.restore_previous(),
            Action::PlayAs(player) => self.play_as(player),
            Action::SetLevel(level) => self.settings.level = level,
            Action::Set(switch, on) => self.settings.set(switch, on),

            Action::View(moves) => self.view(moves),
            Action::PlayFromHere => self.play_from_here(),
            Action::PlayComputerFromHere => self.play_computer_from_here(),
            Action::Load(imported, spot) => self.load(imported, spot),

            Action::Hint => self.ask_for_hint(),
            Action::Advise(_, advice) => self.take_advice(advice),
            Action::Lesson(action) => self.teach(action),

            Action::Recall(saved) => self.recall(saved),
            Action::SetRemember(on) => self.set_remember(on),

            Action::MoveCursor(point) => self.cursor = point,
            Action::Press(command) => self.press(command),
            Action::Type(command) => self.obey(command),
            Action::Say(text) => self.say(text),
            Action::Notify(spot, text) => self.notify(spot, text),
        }
    }

    fn do_without_worker(&mut self) {
        match self.job() {
            Some(Job::Move(..)) => {
                self.settings.level = Level::Casual;
                return self.notify(
                    Spot::Game,
                    "The stronger levels are not working, so the game goes on at Casual.",
                );
            }
            Some(Job::Hint(_)) => self.hint = None,
            Some(Job::Review(_)) => self.teach(LessonAction::Back),
            Some(Job::Judge(..)) => self.teach(LessonAction::Retry),
            None => return,
        }
        self.notify(
            Spot::Game,
            "The coach is not working just now. Check your connection and try again.",
        );
    }

    pub(super) fn say(&mut self, text: impl Into<String>) {
        self.announcement.text = text.into();
        self.announcement.serial = self.announcement.serial.wrapping_add(1);
    }

    pub(super) fn notify(&mut self, spot: Spot, text: impl Into<String>) {
        self.say(text);
        self.notice = Some((spot, self.announcement.text.clone()));
    }
}
