//! The board as SVG. A cell is 10 units wide; `index.html` defines the stones and marks once.

use yew::prelude::*;

use crate::{
    rules::{Board, Point, SIZE, Stone, Threat, ThreatKind},
    store::{Mark, State},
};

pub const CELL: usize = 10;

pub fn drawing(state: &State) -> Html {
    let (game, marks) = (state.position(), state.marks());
    let is_numbered = marks.iter().any(|mark| matches!(mark, Mark::Number(..)));
    let marks_under = |under: bool| {
        let chosen = marks
            .iter()
            .filter(|mark| matches!(mark, Mark::Threat(_)) == under);
        chosen
            .map(|mark| draw(mark, game.board(), is_numbered))
            .collect()
    };
    let layers = [
        group("under", marks_under(true)),
        group(
            "stones",
            game.turns()
                .map(|(side, point)| stone(point, side))
                .collect(),
        ),
        group("over", marks_under(false)),
    ];
    html! { <svg class="art" viewBox="0 0 150 150" aria-hidden="true">{ lines() }{ for layers }</svg> }
}

fn draw(mark: &Mark, board: &Board, is_numbered: bool) -> Html {
    match *mark {
        // A ring leaves room for the number.
        Mark::LastMove(point) if is_numbered => shape("#last-move-ring", point),
        Mark::LastMove(point) => shape("#last-move-mark", point),
        Mark::Winning(_) => group("winning", shapes("#winning-mark", mark.points())),
        Mark::Number(point, number) => {
            let fill = if board[point] == Some(Stone::Black) {
                "#fff"
            } else {
                "#111"
            };
            let [x, y] = place(point);
            html! { <text {x} {y} dy="1.45" {fill}>{ number.to_string() }</text> }
        }
        Mark::Threat(ref found) => threat(found),
        Mark::Hint(point) => group("hint", vec![shape("#point-mark", point)]),
        Mark::Unconfirmed(point, side) => group("unconfirmed", vec![stone(point, side)]),
    }
}

fn group(class: &'static str, shapes: Vec<Html>) -> Html {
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

/// A band behind the stones, and a sign on each point that completes them: a diamond for a
/// four, a triangle for an open three.
fn threat(threat: &Threat) -> Html {
    let (class, sign) = match threat.kind {
        ThreatKind::OpenThree => ("threat three", "#three-mark"),
        ThreatKind::Four | ThreatKind::OpenFour => ("threat four", "#four-mark"),
    };
    let corners: String = threat
        .stones
        .iter()
        .map(|&point| place(point).join(",") + " ")
        .collect();
    let mut parts = shapes(sign, &threat.points);
    parts.insert(0, html! { <polyline points={corners} /> });
    group(class, parts)
}

fn shapes(href: &'static str, points: &[Point]) -> Vec<Html> {
    points.iter().map(|&point| shape(href, point)).collect()
}

/// Keyed, or Yew would reuse each node for the next stone and fade in the wrong one.
fn shape(href: &'static str, point: Point) -> Html {
    let [x, y] = place(point);
    html! { <use key={point.index()} {href} {x} {y} /> }
}

fn place(point: Point) -> [String; 2] {
    [point.column(), point.row()].map(|line| centre(line).to_string())
}

pub fn centre(line: usize) -> usize {
    line * CELL + CELL / 2
}
