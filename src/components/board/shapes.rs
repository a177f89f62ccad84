//! Pieces of SVG. A cell is 10 units wide; `index.html` defines the stones and marks once.

use yew::prelude::*;

use crate::rules::{Board, Point, Size, Stone};

pub const CELL: usize = 10;

/// The grid lines, their frame, and the star points. On paper the lines run between the points.
pub fn lines(size: Size) -> Html {
    let (first, last) = (centre(0), centre(size.lines() - 1));
    let ruling = |first: usize| {
        let last = size.lines() * CELL - first;
        let line = |at| format!("M{first} {at}H{last}M{at} {first}V{last}");
        String::from_iter((first..=last).step_by(CELL).map(line))
    };
    html! {
        <>
            <path class="lines stone" d={ruling(centre(0))} />
            <path class="lines ink" d={ruling(0)} />
            <path class="frame" d={format!("M{first} {first}H{last}V{last}H{first}z")} />
            <path class="stars" d={dots(&mut size.stars())} />
        </>
    }
}

pub fn stones(board: &Board) -> Html {
    (board
        .points()
        .filter_map(|point| Some(stone(point, board[point]?))))
    .collect()
}

/// A path for each colour, which costs far less to draw than a shape for each stone.
pub fn flat_stones(board: &Board) -> Html {
    html! {
        <g stroke-linecap="round" stroke-width="9">
            <path d={dots(&mut board.stones(Stone::Black))} stroke="var(--x, #222)" />
            <path d={dots(&mut board.stones(Stone::White))} stroke="var(--o, #fbf8f1)" />
        </g>
    }
}

fn dots(points: &mut dyn Iterator<Item = Point>) -> String {
    String::from_iter(points.map(|point| format!("M{}h0", coordinates(point).join(" "))))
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
