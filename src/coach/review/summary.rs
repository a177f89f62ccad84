//! The review's chart in words.

use super::Standing;
use crate::rules::{Game, Stone};

/// Opinions waver, so one must last this many moves to start a sentence of its own.
const LASTING: usize = 3;
/// More would be a recital, so the shortest stretches are then told as one.
const MOST_SENTENCES: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Even,
    Better(Stone),
    Winning(Stone),
    Swinging,
}

/// Moves `first` to `last`, counted from 1.
#[derive(Clone, Copy)]
struct Stretch {
    state: State,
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
            brief.for_each(|stretch| stretch.state = State::Swinging);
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
    let states: Vec<State> = standings.iter().map(|&standing| state(standing)).collect();
    let mut stretches: Vec<Stretch> = Vec::new();
    for (number, &state) in states.iter().enumerate().skip(1) {
        let is_proof = |state| matches!(state, State::Winning(_));
        let lasts = states[number..]
            .iter()
            .take(LASTING)
            .all(|&next| next == state);
        match stretches.last_mut() {
            Some(open) if !lasts && !is_proof(state) && !is_proof(open.state) => open.last = number,
            _ => stretches.push(Stretch {
                state,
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
        let same = next.state == open.state;
        if same {
            open.last = next.last;
        }
        same
    });
}

fn state(standing: Standing) -> State {
    match standing.black {
        0 => State::Winning(Stone::White),
        1..35 => State::Better(Stone::White),
        35..=65 => State::Even,
        66..100 => State::Better(Stone::Black),
        100.. => State::Winning(Stone::Black),
    }
}

impl Stretch {
    fn sentence(&self) -> String {
        let Self { state, first, last } = self;
        let when = if first == last {
            format!("After move {first}")
        } else {
            format!("From move {first} to move {last}")
        };
        match state {
            State::Even => format!("{when}, the game looks even."),
            State::Better(side) => format!("{when}, {side} looks better."),
            State::Winning(side) => format!("{when}, {side} has a forced win."),
            State::Swinging => format!("{when}, the outlook keeps changing."),
        }
    }
}
