//! The review's chart in words.

use super::Standing;
use crate::rules::{Game, Stone};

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
    let mut sentences: Vec<String> = stretches.iter().map(Stretch::sentence).collect();
    let end = game.moves().len();
    sentences.push(match game.winner() {
        Some(winner) => format!("{winner} made five at move {end}."),
        None if game.is_over() => "The board filled up: a draw.".to_owned(),
        None if end == 0 => "No move has been played.".to_owned(),
        None => format!("The game stops after move {end}, with no five."),
    });
    sentences.join(" ")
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
        match stretches.last_mut() {
            Some(open) if !lasts && !is_proof(outlook) && !is_proof(open.outlook) => {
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
        } = self;
        let when = if first == last {
            format!("After move {first}")
        } else {
            format!("From move {first} to move {last}")
        };
        match outlook {
            Outlook::Even => format!("{when}, the game looks even."),
            Outlook::Better(side) => format!("{when}, {side} looks better."),
            Outlook::Winning(side) => format!("{when}, {side} has a forced win."),
            Outlook::Swinging => format!("{when}, the outlook keeps changing."),
        }
    }
}
