//! The board as SVG. A cell is 10 units wide; `index.html` defines the stones and marks once.

use yew::prelude::*;

use crate::{
    rules::{Point, SIZE, Stone},
    store::{State, Switch},
};

const CELL: usize = 10;

pub fn drawing(state: &State) -> Html {
    let game = state.shown();
    let moves = || {
        game.moves()
            .iter()
            .enumerate()
            .map(|(index, &point)| (index, point, Stone::to_move_after(index)))
    };
    let numbered = state.settings().is_on(Switch::MoveNumbers);
    let numbers = moves()
        .filter(|_| numbered)
        .map(|(index, point, side)| number(point, side, index + 1));
    // A ring leaves room for the number.
    let last_mark = if numbered {
        "#last-move-ring"
    } else {
        "#last-move-mark"
    };
    let layers = [
        layer(
            "stones",
            moves().map(|(_, point, side)| stone(point, side)).collect(),
        ),
        layer(
            "unconfirmed",
            state
                .unconfirmed()
                .map(|point| stone(point, game.turn()))
                .into_iter()
                .collect(),
        ),
        layer(
            "marks",
            game.winning_line()
                .iter()
                .map(|&point| shape("#winning-mark", point))
                .collect(),
        ),
        layer(
            "marks",
            game.last_move()
                .map(|point| shape(last_mark, point))
                .into_iter()
                .collect(),
        ),
        layer("move-numbers", numbers.collect()),
    ];
    html! { <svg class="art" viewBox="0 0 150 150" aria-hidden="true">{ lines() }{ for layers }</svg> }
}

fn layer(class: &'static str, shapes: Vec<Html>) -> Html {
    html! { <g {class}>{ for shapes }</g> }
}

/// The grid lines and the five star points.
fn lines() -> Html {
    let mut path = String::new();
    for at in (0..SIZE).map(centre) {
        path += &format!("M5 {at}H145M{at} 5V145");
    }
    html! {
        <>
            <path class="lines" d={path} />
            <path class="stars" d="M35 35h0M115 35h0M75 75h0M35 115h0M115 115h0" />
        </>
    }
}

fn stone(point: Point, stone: Stone) -> Html {
    match stone {
        Stone::Black => shape("#black-stone", point),
        Stone::White => shape("#white-stone", point),
    }
}

fn number(point: Point, on: Stone, number: usize) -> Html {
    let fill = if on == Stone::Black { "#fff" } else { "#111" };
    html! { <text x={centre(point.column()).to_string()} y={centre(point.row()).to_string()} dy="1.45" {fill}>{ number.to_string() }</text> }
}

fn shape(href: &'static str, point: Point) -> Html {
    html! { <use {href} x={centre(point.column()).to_string()} y={centre(point.row()).to_string()} /> }
}

pub fn centre(line: usize) -> usize {
    line * CELL + CELL / 2
}
