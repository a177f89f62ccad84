use std::mem;

use super::{Action, Mode, Session, State, Ticket, words};
use crate::rules::{Game, Point, Stone};

impl State {
    #[must_use]
    pub fn reduce(mut self, action: Action) -> Self {
        let job = self.job();
        self.apply(action);
        if self.job() != job {
            self.ticket = Ticket(self.ticket.0.wrapping_add(1));
        }
        self
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::Place(point) => self.place(point),
            Action::Undo => self.undo(),
            Action::SetMode(mode) if mode == self.session.mode() => {}
            Action::SetMode(mode) => self.new_game(mode, self.session.player()),
            Action::AiMove(ticket, point) => self.reply(ticket, point),
            Action::NewGame => self.new_game(self.session.mode(), self.session.player()),
            Action::RestorePrevious => self.restore_previous(),
            Action::MoveCursor(point) => self.cursor = point,
            Action::Say(text) => self.say(text),
        }
    }

    fn place(&mut self, point: Point) {
        self.cursor = point;
        if self.session.computer_to_move() {
            return self.say("Wait, the computer is thinking.");
        }
        match self.session.play(point) {
            Ok(()) => {
                self.previous.clear();
                self.say(words::last_move(self.session.game()));
            }
            Err(refusal) => self.say(words::refusal(self.session.game(), refusal)),
        }
    }

    fn reply(&mut self, ticket: Ticket, point: Point) {
        if ticket == self.ticket
            && self.session.computer_to_move()
            && self.session.play(point).is_ok()
        {
            self.say(words::last_move(self.session.game()));
        }
    }

    fn undo(&mut self) {
        match self.session.undo() {
            Some(taken) => self.say(format!(
                "Took back {}. {}.",
                words::points(&taken),
                self.status()
            )),
            None => self.say("Nothing to undo."),
        }
    }

    fn new_game(&mut self, mode: Mode, player: Stone) {
        self.begin(Session::new(Game::default(), mode, player));
        self.say(format!("New game. {}.", self.status()));
    }

    /// Starts `session`, and sets the current one aside if a person has played in it.
    pub(super) fn begin(&mut self, session: Session) {
        let displaced = mem::replace(&mut self.session, session);
        if displaced.can_undo() {
            self.previous.push(displaced);
        }
    }

    fn restore_previous(&mut self) {
        if let Some(session) = self.previous.pop() {
            self.session = session;
            self.say(format!("Previous game restored. {}.", self.status()));
        }
    }

    pub(super) fn say(&mut self, text: impl Into<String>) {
        self.announcement.text = text.into();
        self.announcement.beat ^= true;
    }
}
