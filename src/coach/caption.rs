//! What one step of a forced line does.

use crate::rules::{Demand, Game, Stone, Threat, ThreatKind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caption {
    /// Whose move it is of.
    pub side: Stone,
    pub deed: Deed,
    /// Those that the move has made.
    pub threats: Vec<Threat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    OpenFour,
    DoubleFour,
    FourThree,
    DoubleThree,
    Four,
    Three,
    /// A four whose block is a foul.
    Trap,
    Block,
    /// The winner's move that neither threatens nor blocks, and the loser's.
    Preparation,
    Defence,
}

impl Caption {
    /// Of the last move of `game`, on the way to a win of `winner`'s. `None` at the end.
    pub fn of(game: &Game, winner: Stone) -> Option<Self> {
        use ThreatKind::{Four, OpenFour, OpenThree};
        let (point, side) = (
            game.last_point().filter(|_| !game.is_over())?,
            game.turn().opponent(),
        );
        let before = game.after(game.moves().len() - 1).board().threats();
        let mut threats = game.board().threats();
        let blocks = before
            .iter()
            .any(|it| it.side != side && !threats.contains(it));
        // The loser's three forces nothing.
        threats.retain(|it| it.stones.contains(&point) && (side == winner || it.kind != OpenThree));
        let deed = match [0, 1].map(|rank| threats.get(rank).map(|it| it.kind)) {
            _ if matches!(game.demand(), Demand::Forbidden(_)) => Deed::Trap,
            [Some(OpenFour), _] => Deed::OpenFour,
            [Some(Four), Some(OpenThree)] => Deed::FourThree,
            [Some(Four), Some(_)]
                if !matches!(game.demand(), Demand::Block(_) | Demand::Either(_)) =>
            {
                Deed::DoubleFour
            }
            [Some(Four), _] => Deed::Four,
            [Some(OpenThree), Some(_)] => Deed::DoubleThree,
            [Some(OpenThree), None] => Deed::Three,
            [None, _] if blocks => Deed::Block,
            [None, _] if side == winner => Deed::Preparation,
            [None, _] => Deed::Defence,
        };
        Some(Self {
            side,
            deed,
            threats,
        })
    }
}
