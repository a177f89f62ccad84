//! Learn: the puzzles.

mod puzzle_picker;

use yew::prelude::*;

use self::puzzle_picker::{choose, puzzle_picker};
use super::{
    app::Screen,
    exercise::{exercise, how_sure},
    handle::Store,
    navigation::{back_to_the_game, heading},
    stepper::stepper,
};
use crate::{
    store::{PuzzleChoice, Puzzles},
    text::t,
};

pub fn loading(store: &Store) -> Screen {
    Screen {
        head: heading(store, t!(puzzles), back_to_the_game()),
        buttons: stepper(store),
        ..Screen::default()
    }
}

pub fn screen(store: &Store, puzzles: &Puzzles) -> Screen {
    let next = choose(store, t!(next_puzzle), PuzzleChoice::Next);
    Screen {
        head: heading(
            store,
            t!(puzzle_heading, number = puzzles.number()),
            back_to_the_game(),
        ),
        more: html! { <>{ puzzle_picker(store, puzzles) }{ how_sure() }</> },
        ..exercise(store, puzzles.exercise(), next)
    }
}
