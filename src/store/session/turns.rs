//! Whose turn it is, and going back and forth through turns. A turn is a move or a choice in an opening.

use std::iter;

use super::{Player, Session};
use crate::rules::{IllegalMove, Move, Node, Point, Stage, Stone};

/// A time in a game: so many moves, and so many choices.
#[derive(Clone, Copy)]
struct Moment {
    moves: usize,
    choices: usize,
}

impl Session {
    pub fn computer_to_move(&self) -> bool {
        !self.game.is_over() && self.whose_turn(self.now()) == Player::Computer
    }

    pub(crate) fn is_persons_turn_now(&self) -> bool {
        self.is_persons_turn(self.now())
    }

    pub fn can_undo(&self) -> bool {
        self.latest_turn_of_a_person().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.next(self.now()).is_some()
    }

    pub fn stage(&self) -> Stage {
        self.stage_at(self.now())
    }

    /// Adds a move to the game. A player who is looking back is left there.
    pub(in crate::store) fn play(&mut self, point: Point) -> Result<(), IllegalMove> {
        let (shown, end) = (self.tree.cursor(), self.tree.end());
        let next = self.tree.add(end, &[point])?;
        self.begin_turn();
        self.end_at(next, 0);
        if shown != end {
            self.tree.go_to(shown);
        }
        Ok(())
    }

    /// Takes back a person's latest turn and all that followed, and returns the moves.
    pub(in crate::store) fn undo(&mut self) -> Option<Vec<Move>> {
        let earlier = self.latest_turn_of_a_person()?;
        let taken = self.game.moves()[earlier.moves..].to_vec();
        self.go_to(earlier);
        Some(taken)
    }

    /// Puts back a person's next turn and the computer's that followed, and returns the moves.
    pub(in crate::store) fn redo(&mut self) -> Option<Vec<Move>> {
        let before = self.game.moves().len();
        let computers =
            |&moment: &Moment| self.next(moment).filter(|_| !self.is_persons_turn(moment));
        self.go_to(iter::successors(self.next(self.now()), computers).last()?);
        Some(self.game.moves()[before..].to_vec())
    }

    /// Makes the way to `end` the game, and shows it.
    pub(super) fn end_at(&mut self, end: Node, undone: usize) {
        self.tree.set_end(end);
        self.tree.go_to(end);
        (self.game, self.undone) = (self.position().clone(), undone);
        self.is_sent = false;
    }

    pub(super) fn begin_turn(&mut self) {
        self.players.have_played |= !self.computer_to_move();
        self.players.given = self.players.given.min(self.game.moves().len());
        self.choices.truncate(self.chosen);
    }

    fn go_to(&mut self, Moment { moves, choices }: Moment) {
        let end = self.tree.onwards(Node::ROOT).nth(moves);
        self.end_at(end.unwrap_or(Node::ROOT), self.length() - moves);
        self.chosen = choices;
        self.follow_the_choices();
    }

    fn latest_turn_of_a_person(&self) -> Option<Moment> {
        let earlier = iter::successors(self.previous(self.now()), |&it| self.previous(it));
        // A friend's turn is not the player's to take back.
        let mut earlier = earlier.take_while(|&it| self.whose_turn(it) != Player::Friend);
        earlier.find(|&moment| self.is_persons_turn(moment))
    }

    fn previous(&self, Moment { moves, choices }: Moment) -> Option<Moment> {
        Some(match choices.checked_sub(1) {
            Some(choices) if self.stones_before(choices) == moves => Moment { moves, choices },
            _ => Moment {
                moves: moves.checked_sub(1)?,
                choices,
            },
        })
    }

    /// How many there are when the choice with this index is made.
    fn stones_before(&self, choice: usize) -> usize {
        (self
            .start
            .system()
            .follow(usize::MAX, &self.choices[..choice]))
        .stones
    }

    /// As far as Redo goes.
    fn next(&self, moment @ Moment { moves, choices }: Moment) -> Option<Moment> {
        if self.stage_at(moment).wants_a_choice() {
            let choices = choices + 1;
            (choices <= self.choices.len()).then_some(Moment { moves, choices })
        } else {
            let moves = moves + 1;
            (moves <= self.length()).then_some(Moment { moves, choices })
        }
    }

    fn is_persons_turn(&self, moment: Moment) -> bool {
        self.whose_turn(moment) == Player::Person
    }

    fn whose_turn(&self, moment: Moment) -> Player {
        match self.stage_at(moment) {
            Stage::Dealing => Player::Computer,
            Stage::Placing(seat, _)
            | Stage::Choosing(seat, _)
            | Stage::Offering(seat, _)
            | Stage::Keeping(seat) => self.seats().in_seat(seat),
            Stage::Playing(_) => {
                // It is the side that is to move now, if an even number of moves lie between.
                let offset = self.game.turn() as usize + self.game.moves().len() + moment.moves;
                self.seats().with_stones(Stone::to_move_after(offset))
            }
        }
    }

    fn stage_at(&self, Moment { moves, choices }: Moment) -> Stage {
        (self.start.system().follow(moves, &self.choices[..choices])).stage
    }

    fn now(&self) -> Moment {
        Moment {
            moves: self.game.moves().len(),
            choices: self.chosen,
        }
    }

    /// With the moves taken back.
    fn length(&self) -> usize {
        self.game.moves().len() + self.undone
    }
}
