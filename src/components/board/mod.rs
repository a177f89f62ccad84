//! The board, which every place shows.

mod cells;
pub mod drawing;
mod grid;
mod keys;
mod pan;

pub use pan::show_board;
use yew::prelude::*;

use self::{drawing::drawing, grid::Grid, pan::use_pan};
use super::handle::{Store, StoreProps};
use crate::{
    rules::{Direction, Point},
    store::{Action, Mark, Switch},
    text::{Keyword, t},
};

/// The wooden board: a drawing, and over it the grid that takes all input.
#[component]
pub fn Board(StoreProps { store }: &StoreProps) -> Html {
    let game = store.position();
    let fitted = store.settings().is_on(Switch::FitBoard);
    let hinted = store.marks().into_iter().find_map(|mark| match mark {
        Mark::Hint(point) => Some(point),
        _ => None,
    });
    let scroller = use_pan(hinted.or(game.last_move()));
    let letters = Point::FIRST
        .line(Direction::Row)
        .map(|point| point.column_letter().to_string());
    let numbers = Point::FIRST
        .line(Direction::Column)
        .map(|point| (point.row() + 1).to_string());
    let ghost = store.awaits_a_person().then(|| game.turn().keyword());
    html! {
        <div class={if fitted { "board fitted" } else { "board" }} data-ghost={ghost}>
            { coordinates("numbers", numbers.collect()) }
            // Some browsers make a scroller a tab stop; the grid is the board's only one.
            <div class="scroller" tabindex="-1" ref={scroller}>
                <div class="surface">
                    { coordinates("letters", letters.collect()) }
                    { drawing(store) }
                    <Grid store={store.clone()} />
                </div>
            </div>
        </div>
    }
}

/// The style sheet shows it only where the board would not show whole.
pub fn fit_board(store: &Store) -> Html {
    let fitted = store.settings().is_on(Switch::FitBoard);
    let toggle = store.board_sender(Action::Set(Switch::FitBoard, !fitted));
    html! { <button type="button" class="fit" aria-pressed={fitted.to_string()} onclick={toggle}>{ t!(fit_board) }</button> }
}

fn coordinates(class: &'static str, names: Vec<String>) -> Html {
    html! {
        <div {class} aria-hidden="true">
            { for names.into_iter().map(|name| html! { <span>{ name }</span> }) }
        </div>
    }
}
