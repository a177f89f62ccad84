//! The board as SVG. A cell is 10 units wide; `index.html` defines the stones and marks once.

use yew::prelude::*;

use crate::rules::{Game, Point, SIZE, Stone};

const CELL: usize = 10;

pub fn drawing(game: &Game) -> Html {
    let stones = game
        .moves()
        .iter()
        .enumerate()
        .map(|(index, &point)| stone(point, Stone::to_move_after(index)));
    html! {
        <svg class="art" viewBox="0 0 150 150" aria-hidden="true">
            { lines() }
            <g class="stones">{ for stones }</g>
            <g>{ for game.winning_line().iter().copied().map(winning_mark) }</g>
            { game.last_move().map(last_move_mark) }
        </svg>
    }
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

fn winning_mark(point: Point) -> Html {
    shape("#winning-mark", point)
}

fn last_move_mark(point: Point) -> Html {
    shape("#last-move-mark", point)
}

fn shape(href: &'static str, point: Point) -> Html {
    html! { <use {href} x={centre(point.column()).to_string()} y={centre(point.row()).to_string()} /> }
}

fn centre(line: usize) -> usize {
    line * CELL + CELL / 2
}
