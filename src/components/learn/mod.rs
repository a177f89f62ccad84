//! Learn: the puzzles. A turning point is tried again here too.

mod exercise;
mod puzzle_picker;

use yew::prelude::*;

use self::{exercise::exercise, puzzle_picker::puzzle_picker};
use super::{app::Place, handle::Store, heading::heading};
use crate::{store::Solving, text::t};

pub fn place(store: &Store, solving: &Solving) -> Place {
    let (title, back) = match solving {
        Solving::TurningPoint(..) => (t!(try_again), t!(back_to_review)),
        _ => (t!(puzzles), t!(back_to_game)),
    };
    let picker = match solving {
        Solving::Puzzles(puzzles) => Some(puzzle_picker(store, puzzles)),
        _ => None,
    };
    let body =
        html! { <>{ solving.exercise().map(|attempt| exercise(store, attempt)) }{ picker }</> };
    Place::away(store, heading(store, title, back), body)
}
