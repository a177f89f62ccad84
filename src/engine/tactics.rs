//! The forcing moves of a position and the answers to them. Everything here is exact.

use super::{
    Attack, position::Position, square::Square, square_set::SquareSet, tables::ThreatClass,
};
use crate::rules::{Demand, Rule, SIGHT, Shape, Stone};

impl Position {
    /// [`Game::demand`](crate::rules::Game::demand), read from the classes.
    #[inline]
    pub fn demand(&self) -> Demand<Square> {
        let own = self.points(self.turn(), ThreatClass::Five);
        let theirs = self.points(self.turn().opponent(), ThreatClass::Five);
        if (own | theirs).is_empty() {
            return Demand::Free;
        }
        let can_close = self.tables().rule.fives_can_be_closed();
        Demand::new(
            own.into_iter(),
            theirs.into_iter(),
            |five| self.playable().contains(five),
            |five| can_close.then(|| self.far_end(five, self.turn().opponent()))?,
        )
    }

    /// The answers to the opponent's four, or `None` if it has none. The solver takes them from
    /// here alone, and never assumes that there is only one.
    pub fn blocks(&self) -> Option<SquareSet> {
        Some(self.demand().blocks().iter().copied().collect())
            .filter(|it: &SquareSet| !it.is_empty())
    }

    /// Where `side` would make a four of any kind.
    pub fn fours(&self, side: Stone) -> SquareSet {
        self.points(side, ThreatClass::Four)
            | self.points(side, ThreatClass::FourThree)
            | self.points(side, ThreatClass::WinningFour)
    }

    /// Whether the side to move faces a winning four next turn.
    pub fn is_threatened(&self) -> bool {
        self.has(self.turn().opponent(), ThreatClass::WinningFour)
    }

    /// For a threatened side to move, the points that take away every winning four that the
    /// opponent has. In Renju, one of them may give it another.
    pub fn defences(&self) -> SquareSet {
        let attacker = self.turn().opponent();
        let threats = self.points(attacker, ThreatClass::WinningFour).into_iter();
        threats.fold(self.playable(), |defences, threat| {
            defences & self.spoilers(attacker, threat)
        })
    }

    /// Every reply that could last longest against a winning four to come, if there is one.
    pub fn answers_to_threat(&self) -> Option<SquareSet> {
        let side = self.turn();
        let threat = (self.points(side.opponent(), ThreatClass::WinningFour)).first()?;
        let mut replies = if side == Stone::Black && self.is_cramped() {
            self.playable()
        } else {
            self.defences() | self.fours(side)
        };
        if replies.is_empty() {
            replies.insert(self.last_stand(threat)?);
        }
        Some(replies)
    }

    /// The point itself, the fives that it would offer unless there is one to spare, and whatever
    /// makes it a foul or makes its block none.
    fn spoilers(&self, attacker: Stone, threat: Square) -> SquareSet {
        if self.tables().rule.fives_can_be_closed() {
            return self.closers(attacker, threat);
        }
        let fives = self.fives_after(attacker, threat);
        let mut spoilers = if fives.len() > 2 {
            SquareSet::EMPTY
        } else {
            fives
        };
        spoilers.insert(threat);
        match attacker {
            Stone::Black if self.suspects().contains(threat) => {
                spoilers |= self.foul_changers(threat, Stone::White, None);
            }
            Stone::White if self.traps().contains(threat) => {
                for block in fives {
                    spoilers |= self.foul_changers(block, Stone::Black, Some(threat));
                }
            }
            _ => {}
        }
        spoilers
    }

    /// The forcing moves of a side with no winning four to make, the most promising first.
    pub fn attacks(&self, attack: Attack) -> [SquareSet; 5] {
        let side = self.turn();
        let [four_threes, fours, double_threes, threes] = [
            ThreatClass::FourThree,
            ThreatClass::Four,
            ThreatClass::DoubleThree,
            ThreatClass::OpenThree,
        ]
        .map(|class| self.points(side, class));
        if attack == Attack::Fours {
            let none = SquareSet::EMPTY;
            return [four_threes, fours, none, none, none];
        }
        // A closed three threatens a double four where it crosses a four yet to be made, and
        // White's threatens a four that cannot be blocked where it crosses a foul.
        let crossing = (four_threes | fours | self.suspects())
            .into_iter()
            .fold(SquareSet::EMPTY, |all, four| all | self.star(four));
        let closed_threes = (crossing & self.points(side, ThreatClass::Quiet))
            .into_iter()
            .filter(|&square| self.shapes(side, square).contains(&Shape::Three));
        let subtle = closed_threes.collect::<SquareSet>() | self.foul_changing_attacks();
        [four_threes, double_threes, fours, threes, subtle]
    }

    /// The moves that may threaten a winning four by changing what is a foul: Black's that free
    /// an open four, and White's that forbid the block of a four.
    pub fn foul_changing_attacks(&self) -> SquareSet {
        let mut attacks = SquareSet::EMPTY;
        if self.turn() == Stone::White {
            for (four, block) in self.possible_traps() {
                attacks |= self.foul_changers(block, Stone::White, Some(four));
            }
        }
        for foul in self.empty() - self.playable() {
            if self.shapes(Stone::Black, foul).contains(&Shape::OpenFour) {
                attacks |= self.foul_changers(foul, Stone::Black, None);
            }
        }
        attacks & self.playable()
    }

    /// Whether a stone each might leave Black nothing but fouls, which is a draw. Black's stone
    /// can make suspects only of the points that have it in sight.
    pub fn is_cramped(&self) -> bool {
        self.tables().rule == Rule::Renju
            && (self.empty() - self.suspects()).len() <= 8 * SIGHT as u32 + 2
    }

    /// Whether a four-three or a double three wins for the side to move, if the opponent has no
    /// four to make. Where Black has fouls, its three may prove false.
    pub fn has_fork(&self) -> bool {
        let side = self.turn();
        let forks =
            self.points(side, ThreatClass::FourThree) | self.points(side, ThreatClass::DoubleThree);
        !forks.is_empty() && !self.tables().rule.has_fouls(side)
    }

    /// A move for a side that cannot save the game: at `threat`, unless that is a foul.
    pub fn last_stand(&self, threat: Square) -> Option<Square> {
        let playable = self.playable();
        let moves = [SquareSet::from_iter([threat]), self.star(threat), playable];
        moves
            .into_iter()
            .find_map(|moves| (moves & playable).first())
    }

    /// Whether neither side has room left for a five.
    pub fn is_dead(&self) -> bool {
        self.empty().into_iter().all(|square| {
            Stone::BOTH.map(|side| self.shapes(side, square)) == [[Shape::Dead; 4]; 2]
        })
    }
}
