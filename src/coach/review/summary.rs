//! The review's chart in words.

use super::Standing;
use crate::{
    rules::{Game, Stone},
    text::{sentences, t},
};

/// Opinions waver, so one must last this many moves to start a sentence of its own.
const LASTING: usize = 3;
/// More would be a recital, so the shortest stretches are then told as one.
const MOST_SENTENCES: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Outlook {
    Even,
    Better(Stone),
    Winning(Stone),
    Swinging,
}

/// Moves `first` to `last`, counted from 1.
#[derive(Clone, Copy)]
struct Stretch {
    outlook: Outlook,
    first: usize,
    last: usize,
}

pub(super) fn describe(game: &Game, standings: &[Standing]) -> String {
    let mut stretches = stretches(standings);
    let mut shortest_kept = 1;
    while stretches.len() > MOST_SENTENCES {
        shortest_kept += 1;
        let is_brief = |stretch: &Stretch| stretch.last - stretch.first + 1 < shortest_kept;
        if let Some((_, earlier)) = stretches.split_last_mut() {
            let brief = earlier.iter_mut().filter(|stretch| is_brief(stretch));
            brief.for_each(|stretch| stretch.outlook = Outlook::Swinging);
        }
        join_neighbours(&mut stretches);
    }
    let number = game.moves().len();
    let is_full = game.board().empty_points().next().is_none();
    let ending = match (game.foul(), game.winner()) {
        (Some(foul), _) => t!(summary_foul, number, foul = foul.kind),
        (_, Some(side)) => t!(summary_five, side, number),
        _ if is_full => t!(summary_draw),
        _ if game.is_over() => t!(summary_only_fouls),
        _ if number == 0 => t!(summary_no_moves),
        _ => t!(summary_unfinished, number),
    };
    sentences(stretches.iter().map(Stretch::sentence).chain([ending]))
}

fn stretches(standings: &[Standing]) -> Vec<Stretch> {
    let outlooks: Vec<Outlook> = standings
        .iter()
        .map(|&standing| outlook(standing))
        .collect();
    let mut stretches: Vec<Stretch> = Vec::new();
    for (number, &outlook) in outlooks.iter().enumerate().skip(1) {
        let is_proof = |outlook| matches!(outlook, Outlook::Winning(_));
        let lasts = outlooks[number..]
            .iter()
            .take(LASTING)
            .all(|&next| next == outlook);
        // A swing to the other side is no waver, however brief.
        let wavers = |open| open == outlook || [open, outlook].contains(&Outlook::Even);
        match stretches.last_mut() {
            Some(open)
                if !lasts
                    && wavers(open.outlook)
                    && !is_proof(outlook)
                    && !is_proof(open.outlook) =>
            {
                open.last = number
            }
            _ => stretches.push(Stretch {
                outlook,
                first: number,
                last: number,
            }),
        }
    }
    join_neighbours(&mut stretches);
    stretches
}

fn join_neighbours(stretches: &mut Vec<Stretch>) {
    stretches.dedup_by(|next, open| {
        let same = next.outlook == open.outlook;
        if same {
            open.last = next.last;
        }
        same
    });
}

fn outlook(standing: Standing) -> Outlook {
    match standing.black {
        0 => Outlook::Winning(Stone::White),
        1..35 => Outlook::Better(Stone::White),
        35..=65 => Outlook::Even,
        66..100 => Outlook::Better(Stone::Black),
        100.. => Outlook::Winning(Stone::Black),
    }
}

impl Stretch {
    fn sentence(&self) -> String {
        let Self {
            outlook,
            first,
            last,
        } = *self;
        let one_move = first == last;
        match outlook {
            Outlook::Even => t!(summary_even, one_move, first, last),
            Outlook::Better(side) => t!(summary_better, one_move, first, last, side),
            Outlook::Winning(side) => t!(summary_winning, one_move, first, last, side),
            Outlook::Swinging => t!(summary_swinging, one_move, first, last),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_brief_swing_to_the_other_side_is_told() {
        let standings = [50, 80, 80, 80, 10, 10, 80, 80, 80].map(|black| Standing {
            black,
            proven: false,
        });
        let summary = describe(&Game::default(), &standings);
        assert!(
            summary.contains("From move 4 to move 5, White looks better."),
            "{summary}"
        );
    }
}
