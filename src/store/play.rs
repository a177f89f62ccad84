//! Making moves, taking them back, and changing games.

use std::mem;

use super::{Exercise, Lesson, LessonAction, Mode, Session, Spot, State, Switch, words};
use crate::rules::{Game, Point, Stone, list};

impl State {
    /// Why no stone can be placed, whatever the point.
    pub(super) fn why_not_now(&self) -> Option<String> {
        if let Some(lesson) = &self.lesson {
            match lesson.exercise() {
                Some(exercise) => exercise.why_not_now().map(String::from),
                None => Some("Go back to the game to play a move.".into()),
            }
        } else if self.session.is_looking_back() {
            Some(
                "To play on from an earlier position, choose Play from here or Latest in Moves and sharing."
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
        if self
            .lesson
            .as_ref()
            .and_then(Lesson::exercise)
            .is_some_and(Exercise::has_failed)
        {
            // On a phone Try again may be out of sight; the board is not.
            self.teach(LessonAction::Retry);
        } else if let Some(reason) = self.why_not_now() {
            // The other reasons are plain to see.
            if self.lesson.is_none() && self.session.is_looking_back() {
                self.notify(Spot::Game, reason);
            } else {
                self.say(reason);
            }
        } else if self.lesson.is_some() {
            self.notice = None;
            self.exercise_step(|exercise| exercise.attempt(point));
        } else if let Err(refusal) = self.session.play(point) {
            self.say(format!("{refusal}."));
        } else {
            self.previous.clear();
            self.notice = None;
            self.announce_move();
        }
    }

    pub(super) fn reply(&mut self, point: Point) {
        if self.session.computer_to_move() && self.session.play(point).is_ok() {
            self.announce_move();
        }
    }

    /// Threats that are drawn are also said.
    fn announce_move(&mut self) {
        let game = self.session.game();
        let mut words = words::last_move(game);
        if self.settings.is_on(Switch::ShowThreats)
            && !game.is_over()
            && !game.board().threats().is_empty()
        {
            words = format!("{words} {}", words::threats(game));
        }
        self.say(words);
    }

    pub(super) fn undo(&mut self) {
        if self.lesson.is_some() {
            return self.teach(LessonAction::Retry);
        }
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
        match self.lesson.is_none().then(|| self.session.redo()).flatten() {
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
        if displaced.is_worth_keeping() {
            self.previous.push(displaced);
        }
        (self.notice, self.lesson) = (None, None);
    }

    pub(super) fn restore_previous(&mut self) {
        if let Some(session) = self.previous.pop() {
            // Such as a game from a link, which could not be had again.
            let displaced = mem::replace(&mut self.session, session);
            if displaced.is_worth_keeping() {
                self.previous.insert(0, displaced);
            }
            self.session.view(usize::MAX);
            self.notice = None;
            self.say(format!("Previous game restored. {}.", self.status()));
        }
    }
}
