//! The board, which every place shows.

mod cells;
pub mod drawing;
mod grid;
mod keys;
mod pan;

use yew::prelude::*;

use self::{drawing::drawing, grid::use_grid, pan::use_pan};
use super::{
    controls::Button,
    handle::{Store, StoreProps},
};
use crate::{
    rules::{Direction, Point, SIZE},
    store::{Action, Mark, Start, Switch, Tab},
    text::{Keyword, t},
};

/// The wooden board: a drawing, and over it the grid that takes all input.
#[component]
pub fn Board(StoreProps { store }: &StoreProps) -> Html {
    let game = store.position();
    let fitted = store.settings().is_on(Switch::FitBoard) || store.tab() != Tab::Play;
    let hinted = store.marks().into_iter().find_map(|mark| match mark {
        Mark::Hint(point) => Some(point),
        _ => None,
    });
    let watched = hinted.or(game.last_point());
    let columns = game.points().into_iter().map(Point::column);
    let edges = columns.clone().min().zip(columns.max());
    let is_dealt =
        hinted.is_none() && store.session().start() != Start::Empty && !store.session().can_undo();
    let scroller = use_pan(
        watched
            .into_iter()
            .chain(game.winning_line().iter().copied())
            .collect(),
        edges
            .filter(|_| is_dealt)
            .map(|(left, right)| left.midpoint(right)),
    );
    let grid = use_grid(store);
    let letters = Point::FIRST
        .line(Direction::Row)
        .map(|point| point.column_letter().to_string());
    let numbers = (1..=SIZE).rev().map(|row| row.to_string());
    let ghost = store.stone_in_hand().map(|side| side.keyword());
    html! {
        <div class="stage"><div class={if fitted { "board fitted" } else { "board" }} data-ghost={ghost}>
            { coordinates("numbers", numbers.collect()) }
            // Some browsers make a scroller a tab stop; the grid is the board's only one.
            <div class="scroller" tabindex="-1" ref={scroller} data-watch={watched.map(|point| point.to_string())}>
                <div class="surface">
                    { coordinates("letters", letters.collect()) }
                    { drawing(store) }
                    { grid }
                </div>
            </div>
        </div></div>
    }
}

/// The style sheet shows it only where the board would not show whole.
pub fn fit_board(store: &Store) -> Button {
    let fitted = store.settings().is_on(Switch::FitBoard);
    let toggle = store.sender(Action::Set(Switch::FitBoard, !fitted));
    Button::new(t!(fit_board), toggle)
        .class("fit")
        .pressed(fitted)
}

fn coordinates(class: &'static str, names: Vec<String>) -> Html {
    html! {
        <div {class} aria-hidden="true">
            { for names.into_iter().map(|name| html! { <span>{ name }</span> }) }
        </div>
    }
}
