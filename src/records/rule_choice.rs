//! The rule of a record that does not name it.

use super::{Means, Note, Stated};
use crate::rules::{Game, Rule, Tree};

/// What a record says of its rule.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum RuleClaim {
    Named(Rule),
    /// It comes from where this rule goes without saying, and has it if it fits.
    Usual(Rule),
    #[default]
    Silent,
}

impl RuleClaim {
    /// The rule to replay under. Caro allows any stone that another rule does.
    pub const fn for_replay(self) -> Rule {
        match self {
            Self::Named(rule) => rule,
            Self::Usual(_) | Self::Silent => Rule::Caro,
        }
    }

    pub const fn is_named(self) -> bool {
        matches!(self, Self::Named(_))
    }
}

impl From<Option<Rule>> for RuleClaim {
    fn from(rule: Option<Rule>) -> Self {
        rule.map_or(Self::Silent, Self::Named)
    }
}

/// Puts `tree` under the rule that best explains it, and among equals the `selected` one. Returns
/// anything that the player should know of the choice.
pub(super) fn settle(tree: &mut Tree, claim: RuleClaim, selected: Rule) -> Option<Note> {
    let preferred = match claim {
        RuleClaim::Named(_) => return None,
        RuleClaim::Usual(rule) => rule,
        RuleClaim::Silent => selected,
    };
    let stated = Stated::of(tree);
    // Few records are of Caro, so it is taken only if it is preferred, or nothing else fits.
    let likely = Rule::ALL
        .into_iter()
        .filter(|&rule| rule != Rule::Caro || rule == preferred);
    let fitting = Vec::from_iter(likely.filter_map(|rule| tree.under(rule)));
    if fitting.is_empty() {
        return Some(Note::PastClosedFive);
    }
    let best = fitting.iter().min_by_key(|tree| {
        let game = tree.position();
        (stated.map(|it| doubt(it, game)), game.rule() != preferred)
    })?;
    *tree = best.clone();

    let (game, mut others) = (best.position(), fitting.iter().map(Tree::position));
    if fitting.len() == 1 {
        return (game.rule() == Rule::Standard && preferred != Rule::Standard)
            .then_some(Note::PastSix(1));
    }
    // Many a freestyle position has a last move that would be a foul.
    let is_news = |other: &&Game| {
        other.winner() != game.winner() && (game.is_over() || other.foul().is_none())
    };
    let other = others
        .find(is_news)
        .filter(|_| claim == RuleClaim::Silent && stated.is_none())?;
    Some(Note::OtherWinner(other.rule(), other.winner()))
}

/// How far `game` is from explaining a result: it ends so, it does not end, or it ends otherwise.
fn doubt(stated: Stated, game: &Game) -> u8 {
    let needs_no_five = matches!(
        stated,
        Stated::Draw | Stated::Win(_, Means::Resignation | Means::Time)
    );
    if game.is_over() {
        2 * u8::from(stated.contradicts(game))
    } else {
        u8::from(!needs_no_five)
    }
}
