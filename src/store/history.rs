//! Looking back through a game, and going on from there.

use super::{Lesson, Mode, Session, Spot, State, words};
use crate::{records::Imported, rules::count};

impl State {
    pub(super) fn view(&mut self, moves: usize) {
        match &mut self.lesson {
            None => {}
            Some(Lesson::Review(_, line)) => *line = None,
            Some(_) => return self.say("There are no moves to step through here."),
        }
        self.session.view(moves);
        let shown = self.shown();
        match shown.moves().len() {
            0 => self.say("The empty board."),
            number => self.say(format!(
                "Move {number} of {}: {}",
                self.session.game().moves().len(),
                words::last_move(&shown)
            )),
        }
    }

    pub(super) fn play_from_here(&mut self) {
        if !self.session.is_looking_back() {
            return self.say("This is already the latest move.");
        }
        self.begin(Session::new(
            self.shown(),
            self.session.mode(),
            self.session.player(),
        ));
        self.say(format!("Playing from here. {}.", self.status()));
    }

    pub(super) fn play_computer_from_here(&mut self) {
        let shown = self.shown();
        if shown.is_over() {
            return self.say("The game is over here. Step back first.");
        }
        let player = shown.turn();
        let session = Session::new(shown, Mode::Computer, player);
        if self.session.is_looking_back() || self.session.can_redo() {
            self.begin(session);
        } else {
            // No move is lost, so there is nothing to set aside.
            self.session = session;
            self.notice = None;
        }
        self.say(format!(
            "You have {player} against the computer. {}.",
            self.status()
        ));
    }

    pub(super) fn load(&mut self, Imported { game, note }: Imported, spot: Spot) {
        let moves = count(game.moves().len(), "move");
        self.begin(Session::loaded(game, self.session.player()));
        let note = note.map(|note| format!(" {note}")).unwrap_or_default();
        self.notify(
            spot,
            format!("Loaded a game of {moves}. {}.{note}", self.status()),
        );
    }
}
