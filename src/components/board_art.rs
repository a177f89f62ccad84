//! The board as SVG. A cell is 10 units wide; `index.html` defines the stones and marks once.

use yew::prelude::*;

use crate::{
    rules::{Point, SIZE, Stone, Threat, ThreatKind},
    store::{Lesson, Line, State, Switch},
};

pub const CELL: usize = 10;

pub fn drawing(state: &State) -> Html {
    let game = state.shown();
    let moves = || {
        game.moves()
            .iter()
            .enumerate()
            .map(|(index, &point)| (index, point, Stone::to_move_after(index)))
    };
    // A line is numbered from its own start.
    let numbered_from = state
        .lesson()
        .and_then(Lesson::line)
        .map(Line::start)
        .or(state.settings().is_on(Switch::MoveNumbers).then_some(0));
    let numbers = moves().filter_map(|(index, point, side)| {
        Some(number(point, side, index.checked_sub(numbered_from?)? + 1))
    });
    let show_threats = state.settings().is_on(Switch::ShowThreats) && !game.is_over();
    let threats = if show_threats {
        game.board().threats()
    } else {
        Vec::new()
    };
    // A ring leaves room for the number.
    let last_mark = if numbered_from.is_some() {
        "#last-move-ring"
    } else {
        "#last-move-mark"
    };
    let layers = [
        layer("threats", threats.iter().map(threat).collect()),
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
        layer(
            "hint",
            state
                .hinted_point()
                .map(|point| shape("#point-mark", point))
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

/// A band behind the stones, and a sign on each point that completes them: a diamond for a
/// four, a triangle for an open three.
fn threat(threat: &Threat) -> Html {
    let (class, sign) = match threat.kind {
        ThreatKind::OpenThree => ("three", "#three-mark"),
        ThreatKind::Four | ThreatKind::OpenFour => ("four", "#four-mark"),
    };
    let corners = threat
        .stones
        .iter()
        .map(|point| format!("{},{} ", centre(point.column()), centre(point.row())));
    let band = html! { <polyline points={corners.collect::<String>()} /> };
    layer(
        class,
        [band]
            .into_iter()
            .chain(threat.points.iter().map(|&point| shape(sign, point)))
            .collect(),
    )
}

fn number(point: Point, on: Stone, number: usize) -> Html {
    let fill = if on == Stone::Black { "#fff" } else { "#111" };
    html! { <text x={centre(point.column()).to_string()} y={centre(point.row()).to_string()} dy="1.45" {fill}>{ number.to_string() }</text> }
}

/// Keyed, or Yew would reuse each node for the next stone and fade in the wrong one.
fn shape(href: &'static str, point: Point) -> Html {
    html! { <use key={point.index()} {href} x={centre(point.column()).to_string()} y={centre(point.row()).to_string()} /> }
}

pub fn centre(line: usize) -> usize {
    line * CELL + CELL / 2
}
