//! Who stands better, and by which moves.

use std::fmt;

use super::hint::trap;
use crate::{
    coach::{Candidate, Opinion, Outlook, Prospect, Standing, Win},
    rules::{Game, Stone},
    text::{commas, sentences, t},
};

/// "H8 (62%)"
impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&t!(candidate, point = self.point, prospect = self.prospect))
    }
}

/// "wins in 7"
impl fmt::Display for Prospect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::WinsIn(count) => t!(prospect_wins, count),
            Self::Chance(number) => t!(prospect_chance, number),
            Self::LosesIn(count) => t!(prospect_loses, count),
        })
    }
}

/// "Black looks better."
impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let outlook = match self.outlook() {
            Outlook::Winning(Stone::White) => "white-wins",
            Outlook::Winning(Stone::Black) => "black-wins",
            Outlook::Better(Stone::White) => "white-better",
            Outlook::Better(Stone::Black) => "black-better",
            Outlook::Even if self.proven => "draw",
            Outlook::Even => "even",
        };
        f.write_str(&t!(standing, outlook))
    }
}

/// Who stands better in `game`, and the best moves.
pub fn best_moves(opinion: &Opinion, game: &Game) -> Option<String> {
    let (side, best) = (game.turn(), opinion.candidates.first()?);
    if let Some(trap) = Win::of(game, &best.line()).as_ref().and_then(trap) {
        return Some(sentences!(t!(best_for, side, list = best), trap.text));
    }
    let list = commas(opinion.candidates.iter().map(Candidate::to_string));
    let standing = best.prospect.standing(side).map(|it| it.to_string());
    Some(sentences!(standing, t!(best_for, side, list)))
}

/// What `side` would do if it were left alone.
pub fn threat(opinion: &Opinion, side: Stone) -> Option<String> {
    let best = opinion.candidates.first()?;
    Some(match best.prospect {
        Prospect::WinsIn(count) => t!(threat_wins, side, point = best.point, count),
        Prospect::Chance(_) | Prospect::LosesIn(_) => t!(threat_none, side, candidate = best),
    })
}
