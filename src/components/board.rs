use yew::prelude::*;

use super::{board_art, grid::Grid, handle::StoreProps, hooks::use_pan};
use crate::{
    rules::{Direction, Point},
    store::Switch,
};

/// The wooden board: a drawing, and over it the grid that takes all input.
#[component]
pub fn Board(StoreProps { store }: &StoreProps) -> Html {
    let game = store.shown();
    let fitted = store.settings().is_on(Switch::FitBoard);
    let scroller = use_pan(store.hinted_point().or(game.last_move()));
    let letters = Point::FIRST
        .line(Direction::Row)
        .map(|point| point.column_letter().to_string());
    let numbers = Point::FIRST
        .line(Direction::Column)
        .map(|point| (point.row() + 1).to_string());
    let ghost = store.awaits_a_person().then(|| game.turn().colour());
    html! {
        <div class={if fitted { "board fitted" } else { "board" }} data-ghost={ghost}>
            { coordinates("numbers", numbers.collect()) }
            // Some browsers make a scroller a tab stop; the grid is the board's only one.
            <div class="scroller" tabindex="-1" ref={scroller}>
                <div class="surface">
                    { coordinates("letters", letters.collect()) }
                    { board_art::drawing(store) }
                    <Grid store={store.clone()} />
                </div>
            </div>
        </div>
    }
}

fn coordinates(class: &'static str, names: Vec<String>) -> Html {
    html! {
        <div {class} aria-hidden="true">
            { for names.into_iter().map(|name| html! { <span>{ name }</span> }) }
        </div>
    }
}
