//! Pieces of SVG. A cell is 10 units wide; `index.html` defines the stones and marks once.

use yew::prelude::*;

use crate::rules::{Board, Point, SIZE, Stone};

pub const CELL: usize = 10;

/// The grid lines, their frame, and the five star points.
pub fn lines() -> Html {
    let (first, last) = (centre(0), centre(SIZE - 1));
    let line = |at| format!("M{first} {at}H{last}M{at} {first}V{last}");
    let (near, middle, far) = (centre(3), centre(SIZE / 2), centre(SIZE - 4));
    let stars = [
        (near, near),
        (far, near),
        (middle, middle),
        (near, far),
        (far, far),
    ];
    html! {
        <>
            <path class="lines" d={String::from_iter((1..SIZE - 1).map(centre).map(line))} />
            <path class="frame" d={format!("M{first} {first}H{last}V{last}H{first}z")} />
            <path class="stars" d={String::from_iter(stars.map(|(x, y)| format!("M{x} {y}h0")))} />
        </>
    }
}

pub fn stones(board: &Board) -> Html {
    (Point::all().filter_map(|point| Some(stone(point, board[point]?)))).collect()
}

/// A path for each colour, which costs far less to draw than a shape for each stone.
pub fn flat_stones(board: &Board) -> Html {
    let dots = |side| {
        String::from_iter(
            board
                .stones(side)
                .map(|point| format!("M{}h0", coordinates(point).join(" "))),
        )
    };
    html! {
        <g stroke-linecap="round" stroke-width="9">
            <path d={dots(Stone::Black)} stroke="#222" />
            <path d={dots(Stone::White)} stroke="#fbf8f1" />
        </g>
    }
}

pub fn stone(point: Point, stone: Stone) -> Html {
    match stone {
        Stone::Black => shape("#black-stone", point),
        Stone::White => shape("#white-stone", point),
    }
}

/// Keyed, or Yew would reuse each node for the next stone and fade in the wrong one.
pub fn shape(href: &'static str, point: Point) -> Html {
    let [x, y] = coordinates(point);
    html! { <use key={point.index()} {href} {x} {y} /> }
}

pub fn coordinates(point: Point) -> [String; 2] {
    [point.column(), point.row_from_top()].map(|line| centre(line).to_string())
}

pub fn centre(line: usize) -> usize {
    line * CELL + CELL / 2
}
