//! The review's chart, cut into a few stretches that can be told.

use serde::{Deserialize, Serialize};

use super::{Outlook, Standing};

/// Opinions waver, so one must last this many moves to start a stretch of its own.
const LASTING: usize = 3;
/// More would be a recital, so the shortest are then joined.
const MOST_STRETCHES: usize = 6;

/// Moves `first` to `last`, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stretch {
    /// `None` if it keeps changing.
    pub outlook: Option<Outlook>,
    pub first: usize,
    pub last: usize,
}

pub(super) fn of(standings: &[Standing]) -> Vec<Stretch> {
    let mut stretches = stretches(standings);
    let mut shortest_kept = 1;
    while stretches.len() > MOST_STRETCHES {
        shortest_kept += 1;
        let is_brief = |stretch: &Stretch| stretch.last - stretch.first + 1 < shortest_kept;
        if let Some((_, earlier)) = stretches.split_last_mut() {
            let brief = earlier.iter_mut().filter(|stretch| is_brief(stretch));
            brief.for_each(|stretch| stretch.outlook = None);
        }
        join_neighbours(&mut stretches);
    }
    stretches
}

fn stretches(standings: &[Standing]) -> Vec<Stretch> {
    let outlooks = Vec::from_iter(standings.iter().map(|standing| standing.outlook()));
    let mut stretches: Vec<Stretch> = Vec::new();
    for (number, &outlook) in outlooks.iter().enumerate().skip(1) {
        let lasts = outlooks[number..]
            .iter()
            .take(LASTING)
            .all(|&next| next == outlook);
        match stretches.last_mut() {
            Some(open) if !lasts && open.outlook.is_some_and(|it| wavers(it, outlook)) => {
                open.last = number
            }
            _ => stretches.push(Stretch {
                outlook: Some(outlook),
                first: number,
                last: number,
            }),
        }
    }
    join_neighbours(&mut stretches);
    stretches
}

/// A proof or a swing to the other side is no waver, however brief.
fn wavers(from: Outlook, to: Outlook) -> bool {
    let is_proof = |outlook| matches!(outlook, Outlook::Winning(_));
    (from == to || [from, to].contains(&Outlook::Even)) && !is_proof(from) && !is_proof(to)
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Stone;

    #[test]
    fn a_brief_swing_to_the_other_side_is_told() {
        let standings = [50, 80, 80, 80, 10, 10, 80, 80, 80].map(|black| Standing {
            black,
            proven: false,
        });
        let (outlook, first, last) = (Some(Outlook::Better(Stone::White)), 4, 5);
        assert_eq!(
            of(&standings)[1],
            Stretch {
                outlook,
                first,
                last
            }
        );
    }
}
