//! A session's way through its opening system.

use super::{Session, Start, by_link::follow_colour};
use crate::{
    records::properties::{Sign, set_signs},
    rules::{Breach, Choice, Move, Node, Opening, Seat, Stage, Turn},
};

impl Session {
    pub(crate) fn start(&self) -> Start {
        self.start
    }

    pub fn opening(&self) -> Opening {
        Opening {
            system: self.start.system(),
            game: self.game.clone(),
            choices: self.choices().0.into(),
        }
    }

    /// Whether the players are still without their colours or their first stones.
    pub(crate) fn is_opening(&self) -> bool {
        !matches!(self.stage(), Stage::Playing(_))
    }

    /// Those that stand, and those that Undo has taken back.
    pub(in crate::store) fn choices(&self) -> (&[Choice], &[Choice]) {
        self.choices.split_at(self.chosen)
    }

    /// Forgets any choices.
    pub(in crate::store) fn set_start(&mut self, start: Start) {
        (self.start, self.choices, self.chosen) = (start, Vec::new(), 0);
        (self.players.seats).seat_the_person(start.seat_of_the_person());
    }

    /// False unless they and the moves, with those that Redo has, make an opening by its system's rules.
    pub(in crate::store) fn set_choices(&mut self, made: &[Choice], undone: &[Choice]) -> bool {
        (self.choices, self.chosen) = ([made, undone].concat(), made.len());
        let last = self.tree.onwards(self.tree.end()).nth(self.undone);
        let mut moves = self.tree.moves(last.unwrap_or(Node::ROOT)).into_iter();
        let mut opening = Opening::new(self.start.system(), self.game.after(0));
        let mut has_passed_now = false;
        loop {
            let (stage, chosen) = (opening.stage(), opening.choices.len());
            let is_playing = matches!(stage, Stage::Playing(_));
            let (played, now) = (opening.game.moves().len(), self.game.moves().len());
            has_passed_now |= chosen == made.len() && (played == now || is_playing && played < now);
            let turn = match stage.wants_a_choice() {
                _ if is_playing => None,
                true => self.choices.get(chosen).copied().map(Turn::Choose),
                false => moves.next().and_then(Move::point).map(Turn::Place),
            };
            if turn.is_none_or(|turn| opening.take(turn).is_err()) {
                return turn.is_none() && has_passed_now && chosen == self.choices.len();
            }
        }
    }

    /// A turn in the opening. One that is refused changes nothing.
    pub(in crate::store) fn take(&mut self, turn: Turn) -> Result<(), Breach> {
        self.opening().take(turn)?;
        match turn {
            Turn::Place(point) => {
                self.play(point).or(Err(Breach::NotNow))?;
                self.record_the_offers();
            }
            Turn::Choose(choice) => {
                self.begin_turn();
                self.choices.push(choice);
                (self.chosen, self.undone) = (self.choices.len(), 0);
                self.follow_the_choices();
            }
        }
        Ok(())
    }

    /// Gives the players the colours that they have taken.
    pub(super) fn follow_the_choices(&mut self) {
        let reached = self.start.system().follow(usize::MAX, self.choices().0);
        if let Some(side) = reached.first {
            let before = self.player();
            self.players.seats.take(Seat::First, side);
            follow_colour(&mut self.tree, before, self.players.seats.colour());
        }
    }

    /// Once a fifth move is kept, the others are lettered beside it, as in a tournament's record.
    pub(super) fn record_the_offers(&mut self) {
        let (opening, tree) = (self.opening(), &mut self.tree);
        let (moves, node) = (opening.game.moves(), tree.ancestor(tree.end(), 5));
        // By link, later moves come with the fifth.
        let is_due = moves.len() == 5 || (moves.len() > 5 && !tree.is_annotated(node));
        if opening.system.rule().is_some() && is_due {
            let mut signs = Vec::new();
            for point in opening.offers() {
                if moves[4] != point {
                    signs.push((point, Sign::letter(signs.len())));
                }
            }
            set_signs(tree, node, &signs);
            tree.set_property(Node::ROOT, "RU", vec![opening.system.name().into()]);
        }
    }
}
