//! The analysis board: the game's side lines, the engine's opinion, and the coach's review.

mod editing;
#[cfg(test)]
mod editing_tests;
mod engine;
mod findings;
mod question;
mod remarks;
mod review_state;
#[cfg(test)]
mod review_tests;
mod side_lines;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use editing::Field;
pub use editing::{Edit, Pen};
use engine::EngineView;
use question::Question;
use review_state::ReviewState;

use super::Behaviour;
use crate::{
    coach::{Opinion, Ruling},
    job::Purpose,
    rules::{Point, Stone},
    store::{Line, Mark, Session, Shared, Step, Tab, marks},
    text::t,
};

#[derive(Clone, Debug)]
pub struct Analysing {
    pub review: ReviewState,
    pub engine: EngineView,
    /// The number of the finding on the board.
    finding: Option<usize>,
    question: Question,
    /// The side line on the board.
    line: Option<Line>,
    /// The game before each change to its tree, for Undo.
    earlier: Vec<Rc<Session>>,
    /// Where the last of those changes was typed.
    field: Option<Field>,
    /// While the player annotates.
    pub pen: Option<Pen>,
    /// Until the player has been offered to keep it.
    pub(in crate::store) has_written: bool,
    /// Whether they began to write in a game with no moves, and so are entering one.
    is_entering: bool,
}

impl Analysing {
    /// Opens at the move shown.
    pub(in crate::store) fn start(shared: &mut Shared) -> Self {
        let mut analysing = Self {
            review: ReviewState::of(shared),
            engine: EngineView::new(shared.session.position()),
            finding: None,
            question: Question::None,
            line: None,
            earlier: Vec::new(),
            field: None,
            pen: None,
            has_written: false,
            is_entering: false,
        };
        analysing.find_finding(&shared.session);
        shared.say(t!(analysing, status = analysing.status(shared)));
        analysing
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(in crate::store) fn turn_to_threat(&mut self, shared: &mut Shared) {
        let shows_it = self.engine.is_on_the_threat(shared.settings);
        self.engine.turn_on(!shows_it, shared);
        self.ask(shared);
    }

    pub(in crate::store) fn go_deeper(&mut self, shared: &mut Shared) {
        self.engine.go_deeper(shared);
        self.ask(shared);
    }

    pub(in crate::store) fn hear_opinion(&mut self, opinion: Opinion, shared: &mut Shared) {
        self.engine.hear(opinion, shared);
        self.ask(shared);
    }

    /// Ends every action that may have changed the position or the game.
    fn follow(&mut self, shared: &mut Shared) {
        self.engine.turn_to(shared.session.position());
        self.ask(shared);
    }
}

impl Behaviour for Analysing {
    fn tab(&self) -> Tab {
        Tab::Analyse
    }

    fn status(&self, Shared { session, .. }: &Shared) -> String {
        match &self.line {
            _ if self.review.is_awaited() => t!(reviewing),
            Some(line) => t!(line_from, number = line.start() + 1),
            None if session.is_looking_back() => session.status(),
            None => session.standing(),
        }
    }

    fn refusal(&self, Shared { session, .. }: &Shared) -> Option<String> {
        session.position().is_over().then(|| t!(over_here))
    }

    fn can_step(&self, step: Step, shared: &Shared) -> bool {
        self.destination(step, &shared.session) != shared.session.tree().cursor()
    }

    fn line(&self) -> Option<&Line> {
        self.line.as_ref()
    }

    fn marks(&self, shared: &Shared) -> Vec<Mark> {
        let tree = shared.session.tree();
        let mut marks = marks::of_record(tree);
        // An author sees the board as the reader will.
        if self.pen.is_none() {
            marks.extend(self.remark_marks(&shared.session));
            marks.extend(self.engine.marks(shared));
        }
        marks.extend(marks::of_fork(tree));
        marks
    }

    fn own_side(&self, Shared { session, .. }: &Shared) -> Stone {
        let judged = self.ruling().map(|ruling| ruling.side);
        let praised = self.good_move(session).map(|good| good.side);
        (session.lone_player().or(judged).or(praised)).unwrap_or(session.position().turn())
    }

    /// A player who waits for the review is shown nothing else.
    fn ask(&self, shared: &mut Shared) {
        let question = self.question.job(shared.session.tree());
        let opinion = self
            .engine
            .job(shared)
            .filter(|_| !self.review.is_awaited() && !shared.is_embedded);
        shared.requests.ask_or_cancel(Purpose::Ruling, question);
        shared.requests.ask_or_cancel(Purpose::Opinion, opinion);
    }

    /// One button asks for the review and the opinion again.
    fn do_without(&mut self, purpose: Purpose, shared: &mut Shared) {
        if purpose == Purpose::Review {
            self.review.give_up();
        }
        self.question = Question::None;
        self.engine.fail(shared);
        self.ask(shared);
    }

    fn place(&mut self, point: Point, shared: &mut Shared) {
        match self.is_marking() {
            true => self.mark(point, shared),
            false => self.try_move(point, shared),
        }
    }

    fn hear_ruling(&mut self, ruling: Rc<Ruling>, shared: &mut Shared) {
        self.hear_answer(ruling, shared);
    }

    fn undo(&mut self, shared: &mut Shared) {
        self.take_back_change(shared);
    }

    fn hint(&mut self, shared: &mut Shared) {
        self.review.refresh(shared);
        self.engine.turn_on(false, shared);
        self.ask(shared);
    }

    fn step(&mut self, step: Step, shared: &mut Shared) {
        self.take_step(step, shared);
    }

    fn view(&mut self, moves: usize, shared: &mut Shared) {
        let words = self.show_game(moves, shared);
        shared.say(words);
    }

    fn advance_line(&mut self, shared: &mut Shared) {
        if let Some(line) = &mut self.line {
            line.advance(shared.session.tree_mut());
            self.follow(shared);
        }
    }
}
