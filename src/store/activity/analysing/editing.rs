//! Writing in a record: comments, signs, and what is known of the game.

use std::mem;

use super::{Analysing, question::Question};
use crate::{
    records::{
        Stated,
        properties::{Sign, Symbol, set_info, set_signs, signs},
    },
    rules::{Node, Point, Stone, Tree},
    store::{Line, Shared},
    text::{clauses, t},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// On the move shown.
    Comment(String),
    Name(Stone, String),
    /// By its name in SGF.
    Info(&'static str, String),
    Result(Option<Stated>),
}

/// What a chosen point gets while annotating.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pen {
    Stone,
    Shape(Symbol),
    /// With no text, the next letter.
    Label(String),
}

/// Tells apart the places that are typed in, so that one Undo takes back all that was typed in one.
pub(super) type Field = (Node, mem::Discriminant<Edit>, &'static str);

impl Analysing {
    /// Whether a chosen point gets a sign, and no stone.
    pub fn is_marking(&self) -> bool {
        self.pen.as_ref().is_some_and(|pen| *pen != Pen::Stone)
    }

    /// What the coach was asked before would hide what is written.
    pub(in crate::store) fn annotate(&mut self, shared: &mut Shared) {
        (self.pen, self.question) = (Some(Pen::Stone), Question::None);
        self.engine.forget();
        shared.say(t!(annotate_about));
    }

    pub(in crate::store) fn edit(&mut self, edit: &Edit, shared: &mut Shared) {
        let node = shared.session.tree().cursor();
        let part = match *edit {
            Edit::Name(side, _) => side.colour(),
            Edit::Info(name, _) => name,
            Edit::Comment(_) | Edit::Result(_) => "",
        };
        let field = Some((node, mem::discriminant(edit), part));
        if self.field != field {
            self.prepare_change(0, shared);
        }
        self.field = field;
        let tree = self.write_in(shared);
        match edit {
            Edit::Comment(text) => tree.set_comment(node, text),
            Edit::Name(side, name) => tree.set_name(*side, name),
            Edit::Info(name, text) => set_info(tree, name, text),
            Edit::Result(result) => Stated::set(tree, *result),
        }
        self.find_finding(&shared.session);
    }

    /// The link that it came by no longer holds it.
    fn write_in<'a>(&mut self, shared: &'a mut Shared) -> &'a mut Tree {
        (self.has_written, shared.link) = (true, None);
        self.is_entering |= shared.session.game().moves().is_empty();
        self.enter_line(shared);
        shared.session.annotate()
    }

    /// A line that goes on from the end of a game being entered is more of the game.
    pub(super) fn enter_line(&mut self, shared: &mut Shared) {
        let tree = shared.session.tree();
        let cursor = tree.cursor();
        let goes_on = |line: &mut Line| !line.is_forced() && tree.leads_to(tree.end(), line.end());
        if self.is_entering
            && let Some(line) = self.line.take_if(goes_on)
        {
            shared.session.make_main(line.end());
            shared.session.tree_mut().go_to(cursor);
            self.review.refresh(shared);
        }
    }

    /// The same pen takes its sign away again.
    pub(super) fn mark(&mut self, point: Point, shared: &mut Shared) {
        let node = shared.session.tree().cursor();
        let mut all = signs(shared.session.tree(), node);
        let old = all.iter().find(|it| it.0 == point).map(|it| it.1.clone());
        all.retain(|it| it.0 != point);
        let sign = match (&self.pen, &old) {
            (Some(Pen::Shape(symbol)), _) => Some(Sign::Shape(*symbol)),
            (Some(Pen::Label(text)), _) if !text.trim().is_empty() => {
                Some(Sign::Label(text.trim().into()))
            }
            (_, Some(Sign::Label(_))) => None,
            _ => (0..26)
                .map(Sign::letter)
                .find(|sign| all.iter().all(|it| it.1 != *sign)),
        };
        let sign = sign.filter(|sign| Some(sign) != old.as_ref());
        let words = sign
            .as_ref()
            .map_or_else(|| t!(sign_removed), Sign::to_string);
        all.extend(sign.map(|sign| (point, sign)));
        self.prepare_change(0, shared);
        set_signs(self.write_in(shared), node, &all);
        shared.say(t!(full_stop, clause = clauses([point.to_string(), words])));
    }
}
