use super::{Mode, Shared, Start, State};
use crate::{
    engine::Strength,
    rules::{Rule, Size, Stone},
};

/// What the game sheet chooses. Between two players the first two do not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub strength: Strength,
    pub player: Stone,
    pub rule: Rule,
    pub size: Size,
    pub start: Start,
    /// Extra stones for the player, or between two for Black.
    pub head_start: usize,
    pub by_link: bool,
}

impl Terms {
    /// Without what cannot go together: the rule decides the size and the start, and only an empty
    /// start has a head start.
    #[must_use]
    pub fn settled(self) -> Self {
        let start = self.start.under(self.rule);
        Self {
            size: self.rule.fit(self.size),
            start,
            head_start: if start == Start::EMPTY {
                self.head_start
            } else {
                0
            },
            ..self
        }
    }
}

impl Mode {
    /// The side that a head start goes to.
    pub(in crate::store) fn weaker(self, player: Stone) -> Stone {
        match self {
            Self::Computer => player,
            Self::TwoPlayers => Stone::Black,
        }
    }
}

impl Shared {
    pub fn terms(&self) -> Terms {
        let session = &self.session;
        // A colour from an opening or a friend was for that game alone.
        let is_chosen = !session.start().system().has_seats() && !session.is_by_link();
        Terms {
            strength: self.settings.strength,
            player: if is_chosen {
                session.player()
            } else {
                Stone::Black
            },
            rule: session.game().rule(),
            size: session.game().size(),
            start: self.settings.start.under(session.game().rule()),
            head_start: session.head_start(),
            by_link: session.is_by_link(),
        }
    }
}

impl State {
    /// Those of the game on the board, as the next would have them.
    pub fn terms(&self) -> Terms {
        self.shared.terms()
    }

    /// Whether the game on the board can have other terms: a step while it lasts, or a rule if it was loaded.
    pub(crate) fn has_terms_to_change(&self) -> bool {
        self.is_against_a_step() || self.session().is_loaded()
    }

    /// Whether it could go on under these.
    pub(crate) fn can_keep_the_game(&self, terms: Terms) -> bool {
        let mut kept = self.terms();
        if self.is_against_a_step() {
            kept.strength = terms.strength;
        }
        if self.session().is_loaded() && terms.rule.allows(kept.size) {
            kept.rule = terms.rule;
        }
        terms == kept && terms != self.terms()
    }

    fn is_against_a_step(&self) -> bool {
        let (session, game) = (self.session(), self.session().game());
        session.mode() == Mode::Computer && !game.board().is_empty() && !game.is_over()
    }
}
