use std::rc::Rc;

use crate::{
    coach::{Hint, Ruling},
    job::Purpose,
    rules::{Crop, Game, Point, Stone},
    store::{Line, Mark, Shared, Step, Tab},
    text::t,
};

/// What every activity shows, and what it does with the actions that all of them have.
pub(in crate::store) trait Behaviour {
    fn tab(&self) -> Tab;

    fn status(&self, shared: &Shared) -> String;

    /// Why no stone can be placed, whatever the point.
    fn refusal(&self, shared: &Shared) -> Option<String>;

    /// Whether `step` would lead anywhere.
    fn can_step(&self, step: Step, shared: &Shared) -> bool;

    fn position<'a>(&'a self, shared: &'a Shared) -> &'a Game {
        shared.session.position()
    }

    /// The forced line on the board.
    fn line(&self) -> Option<&Line> {
        None
    }

    /// Whose lines are drawn as the player's own.
    fn own_side(&self, shared: &Shared) -> Stone {
        (shared.session.lone_player()).unwrap_or(self.position(shared).turn())
    }

    /// Its own marks, besides those that any position has.
    fn marks(&self, _: &Shared) -> Vec<Mark> {
        Vec::new()
    }

    /// The part of the board that it shows, if not the whole.
    fn crop(&self) -> Option<Crop> {
        None
    }

    /// Asks for the thinking that it waits for, and cancels any that it no longer does.
    fn ask(&self, _: &mut Shared) {}

    /// Its request will not be answered.
    fn do_without(&mut self, _: Purpose, shared: &mut Shared) {
        shared.blame_the_coach();
    }

    /// Only one that has asked for a hint is given one.
    fn hear_hint(&mut self, _: &Hint, _: &mut Shared) {}

    /// The same for a ruling.
    fn hear_ruling(&mut self, _: Rc<Ruling>, _: &mut Shared) {}

    /// Clears the board of anything that a person's move would replace.
    fn get_ready_for_a_move(&mut self) {}

    fn place(&mut self, point: Point, shared: &mut Shared);

    fn undo(&mut self, shared: &mut Shared);

    fn redo(&mut self, shared: &mut Shared) {
        shared.say(t!(nothing_to_redo));
    }

    fn hint(&mut self, shared: &mut Shared);

    fn step(&mut self, _: Step, shared: &mut Shared) {
        shared.say(t!(nothing_to_step));
    }

    fn view(&mut self, _moves: usize, shared: &mut Shared) {
        shared.say(t!(nothing_to_step));
    }

    /// Only one that has a line has anything to do.
    fn advance_line(&mut self, _: &mut Shared) {}
}

/// A screen of Learn's on which nothing can be played.
pub(in crate::store) trait Idle {
    fn status(&self) -> String;
}

impl<T: Idle> Behaviour for T {
    fn tab(&self) -> Tab {
        Tab::Learn
    }

    fn status(&self, _: &Shared) -> String {
        Idle::status(self)
    }

    fn refusal(&self, _: &Shared) -> Option<String> {
        Some(t!(go_back_to_play))
    }

    fn can_step(&self, _: Step, _: &Shared) -> bool {
        false
    }

    fn place(&mut self, _: Point, shared: &mut Shared) {
        shared.say(t!(go_back_to_play));
    }

    fn undo(&mut self, shared: &mut Shared) {
        shared.say(t!(go_back_first));
    }

    fn hint(&mut self, shared: &mut Shared) {
        shared.say(t!(hint_elsewhere));
    }
}
