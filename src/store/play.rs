//! Making moves, taking them back, and changing games.

use std::mem;

use super::{Mode, Session, State, Switch, words};
use crate::rules::{Game, Point, Stone, list};

impl State {
    /// Why no stone can be placed, whatever the point.
    pub(super) fn why_not_now(&self) -> Option<String> {
        if self.session.is_looking_back() {
            Some(
                "This is an earlier position. Go to the latest move, or choose Play from here."
                    .into(),
            )
        } else if self.session.game().is_over() {
            Some(format!("The game is over. {}.", self.status()))
        } else {
            self.session
                .computer_to_move()
                .then(|| "Wait, the computer is thinking.".into())
        }
    }

    pub(super) fn choose(&mut self, point: Point) {
        let playable = self.awaits_a_person() && self.shown().board()[point].is_none();
        if playable && self.settings.is_on(Switch::ConfirmMoves) && self.unconfirmed != Some(point)
        {
            self.cursor = point;
            self.unconfirmed = Some(point);
            self.say(format!("{point} chosen. Choose it again to play."));
        } else {
            self.place(point);
        }
    }

    pub(super) fn place(&mut self, point: Point) {
        self.cursor = point;
        if let Some(reason) = self.why_not_now() {
            self.say(reason);
        } else if let Err(refusal) = self.session.play(point) {
            self.say(format!("{refusal}."));
        } else {
            self.previous.clear();
            self.notice = None;
            self.say(words::last_move(self.session.game()));
        }
    }

    pub(super) fn reply(&mut self, point: Point) {
        if self.session.computer_to_move() && self.session.play(point).is_ok() {
            self.say(words::last_move(self.session.game()));
        }
    }

    pub(super) fn undo(&mut self) {
        match self.session.undo() {
            Some(taken) => self.say(format!(
                "Took back {}. {}.",
                list(&taken, "and"),
                self.status()
            )),
            None => self.say("Nothing to undo."),
        }
    }

    pub(super) fn redo(&mut self) {
        match self.session.redo() {
            Some(restored) => self.say(format!(
                "Put back {}. {}.",
                list(&restored, "and"),
                self.status()
            )),
            None => self.say("Nothing to redo."),
        }
    }

    pub(super) fn new_game(&mut self, mode: Mode, player: Stone) {
        self.begin(Session::new(Game::default(), mode, player));
        self.say(format!("New game. {}.", self.status()));
    }

    pub(super) fn play_as(&mut self, player: Stone) {
        self.begin(Session::new(Game::default(), Mode::Computer, player));
        self.say(format!("New game. You have {player}."));
    }

    /// Starts `session`, and sets the current one aside if a person has played in it.
    pub(super) fn begin(&mut self, session: Session) {
        let displaced = mem::replace(&mut self.session, session);
        if displaced.can_undo() || displaced.can_redo() {
            self.previous.push(displaced);
        }
        self.notice = None;
    }

    pub(super) fn restore_previous(&mut self) {
        if let Some(session) = self.previous.pop() {
            self.session = session;
            self.session.view(usize::MAX);
            self.notice = None;
            self.say(format!("Previous game restored. {}.", self.status()));
        }
    }
}
