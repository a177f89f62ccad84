//! Who is playing a game, and what they have done with it.

use crate::{
    engine::Strength,
    rules::{Seat, Stone},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Computer,
    TwoPlayers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Person,
    Computer,
    /// A person elsewhere, whose turns come by link.
    Friend,
}

/// At least one of the two holds a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats {
    players: [Player; 2],
    /// That of the first person who is seated.
    colour: Stone,
}

impl Seats {
    pub const fn new(mode: Mode, colour: Stone) -> Self {
        let opponent = match mode {
            Mode::Computer => Player::Computer,
            Mode::TwoPlayers => Player::Person,
        };
        Self {
            players: [Player::Person, opponent],
            colour,
        }
    }

    pub const fn by_link(colour: Stone) -> Self {
        Self {
            players: [Player::Person, Player::Friend],
            colour,
        }
    }

    pub fn has(self, player: Player) -> bool {
        self.players.contains(&player)
    }

    pub fn mode(self) -> Mode {
        if self.has(Player::Computer) {
            Mode::Computer
        } else {
            Mode::TwoPlayers
        }
    }

    /// The person's against the computer or by link. At one device it is kept for the next such game.
    pub const fn colour(self) -> Stone {
        self.colour
    }

    pub const fn in_seat(self, seat: Seat) -> Player {
        self.players[seat as usize]
    }

    pub fn with_stones(self, side: Stone) -> Player {
        let own = usize::from(self.players[0] != Player::Person);
        self.players[own ^ usize::from(side != self.colour)]
    }

    pub(super) fn seat_of_the_person(self) -> Seat {
        [Seat::First, Seat::Second][usize::from(self.players[0] != Player::Person)]
    }

    pub(super) fn seat_the_person(&mut self, seat: Seat) {
        if self.in_seat(seat) != Player::Person {
            self.players.reverse();
        }
    }

    /// Two people at one device can tell who has which colour.
    pub(super) fn take(&mut self, seat: Seat, side: Stone) {
        if self.in_seat(seat) != Player::Person {
            self.colour = side.opponent();
        } else if self.players[0] != self.players[1] {
            self.colour = side;
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::store) struct Players {
    pub seats: Seats,
    /// The weakest step that has moved.
    pub strength: Option<Strength>,
    /// The step that it goes on at, if it is opened again.
    pub step: Option<Strength>,
    /// Whether the player has had a hint, an Undo, an analysis, the threats shown or a given position.
    pub is_helped: bool,
    /// How many moves were there before the player took on the computer.
    pub given: usize,
    /// Whether the game came from a link or a record.
    pub loaded: bool,
    /// Whether a person has played in it here, even a move since taken back.
    pub have_played: bool,
}

impl Players {
    pub fn new(mode: Mode, player: Stone) -> Self {
        Self {
            seats: Seats::new(mode, player),
            strength: None,
            step: None,
            is_helped: false,
            given: 0,
            loaded: false,
            have_played: false,
        }
    }

    /// Two players, so that nothing moves by itself.
    pub fn of_a_record(player: Stone) -> Self {
        Self {
            loaded: true,
            ..Self::new(Mode::TwoPlayers, player)
        }
    }

    pub fn by_link(player: Stone) -> Self {
        Self {
            seats: Seats::by_link(player),
            ..Self::new(Mode::TwoPlayers, player)
        }
    }

    /// The step that the game is listed under.
    pub fn opponent(self) -> Option<Strength> {
        self.strength.or(self.step)
    }

    pub fn is_person(self, side: Stone) -> bool {
        self.seats.with_stones(side) == Player::Person
    }
}
