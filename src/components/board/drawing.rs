//! The board as SVG. A cell is 10 units wide; `index.html` defines the stones and marks once.

use yew::prelude::*;

use crate::{
    coach::Prospect,
    records::properties::{Sign, Symbol},
    rules::{Direction, Game, Point, SIZE, Stone, Threat, ThreatKind},
    store::{Mark, State},
};

pub const CELL: usize = 10;

pub fn drawing(state: &State) -> Html {
    let (game, marks) = (state.position(), state.marks());
    let has_sign = |point| {
        marks
            .iter()
            .any(|mark| matches!(mark, Mark::Sign(at, _) if *at == point))
    };
    let is_numbered = marks.iter().any(|mark| matches!(mark, Mark::Number(..)))
        || game.last_point().is_some_and(has_sign);
    // The record's own sign has the point to itself. The cell's name still tells both.
    let is_covered = |mark: &Mark| matches!(*mark, Mark::Number(point, _) | Mark::Candidate { point, .. } if has_sign(point));
    let layer = |level| {
        let chosen = marks
            .iter()
            .filter(|mark| level_of(mark) == level && !is_covered(mark));
        html! { <g>{ for chosen.map(|mark| draw(mark, game, is_numbered)) }</g> }
    };
    let stones = Point::all().filter_map(|point| Some(stone(point, game.board()[point]?)));
    let layers = [
        layer(0),
        group("stones", stones.collect()),
        layer(1),
        layer(2),
    ];
    html! { <svg class="art" viewBox="0 0 150 150" aria-hidden="true">{ lines() }{ for layers }</svg> }
}

/// The stones are drawn between levels 0 and 1.
fn level_of(mark: &Mark) -> u8 {
    match mark {
        Mark::Threat(_) | Mark::Foul(_) => 0,
        Mark::Winning(_) => 1,
        _ => 2,
    }
}

fn draw(mark: &Mark, game: &Game, is_numbered: bool) -> Html {
    match *mark {
        // A ring leaves room for a number or a sign.
        Mark::LastMove(point) if is_numbered => shape("#last-move-ring", point),
        Mark::LastMove(point) => shape("#last-move-mark", point),
        Mark::Winning(_) => five(mark.points(), game.last_point()),
        Mark::Number(point, number) => {
            // The outline keeps it legible on the line through a five.
            let (fill, stroke) = match game.board()[point] {
                Some(Stone::Black) => ("#fff", "#222"),
                _ => ("#111", "#f4f1ea"),
            };
            let [x, y] = coordinates(point);
            html! { <text class="number" {x} {y} dy="1.45" {fill} {stroke} stroke-width="1.6" stroke-linejoin="round" paint-order="stroke">{ number.to_string() }</text> }
        }
        Mark::Threat(ref found) => threat(found),
        Mark::Forbidden(point, _) => group("forbidden", vec![shape("#forbidden-mark", point)]),
        Mark::Foul(_) => group("threat foul", vec![band(mark.points())]),
        Mark::Hint(point) => group("hint", vec![shape("#point-mark", point)]),
        Mark::Named(point) if game.board()[point].is_some() => {
            group("named", vec![shape("#stone-mark", point)])
        }
        Mark::Named(point) => group("named", vec![shape("#point-mark", point)]),
        Mark::Sign(point, ref it) => sign(point, it, game.board()[point]),
        Mark::Unconfirmed(point, side) => group("unconfirmed", vec![stone(point, side)]),
        Mark::Candidate {
            point,
            rank,
            prospect,
            is_threat,
        } => candidate(point, rank, prospect, is_threat),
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

/// A line through each run of winning stones. They all meet at the `last` move.
fn five(stones: &[Point], last: Option<Point>) -> Html {
    let mut path = String::new();
    for direction in Direction::ALL {
        let run = last
            .into_iter()
            .flat_map(|last| last.line(direction))
            .collect::<Vec<_>>();
        let mut runs = run.split(|point| !stones.contains(point));
        if let Some([first, _, _, _, .., end]) = runs.find(|run| run.len() >= 5) {
            path += &format!(
                "M{}L{}",
                coordinates(*first).join(" "),
                coordinates(*end).join(" ")
            );
        }
    }
    // In attributes, so that "Save picture" keeps them.
    let stroke = |colour: &'static str, width: &'static str| {
        html! { <path d={path.clone()} pathLength="1" stroke={colour} stroke-width={width} stroke-linecap="round" /> }
    };
    group(
        "five",
        vec![stroke("#fffbe8", "2.5"), stroke("#12834a", "1.5")],
    )
}

/// A flat label with a chance, or for a proof a square with its length. The best move's is filled.
/// Neither is round, or it would pass for a numbered stone.
fn candidate(point: Point, rank: usize, prospect: Prospect, is_threat: bool) -> Html {
    let (href, colour, number) = match prospect {
        Prospect::WinsIn(moves) => ("#proof-mark", "#0e6b3b", moves),
        Prospect::Chance(percent) => ("#chance-mark", "#0b4fa8", percent),
        Prospect::LosesIn(moves) => ("#proof-mark", "#55504a", moves),
    };
    let stroke = if is_threat { "#b3170b" } else { colour };
    let (fill, ink) = if rank == 1 {
        (stroke, "#fff")
    } else {
        (if is_threat { "#fbd9d0" } else { "#dcebf5" }, stroke)
    };
    let [x, y] = coordinates(point);
    html! {
        <g class="candidate" {fill} {stroke}>
            { shape(href, point) }
            <text {x} {y} dy="1.45" fill={ink} stroke="none">{ number.to_string() }</text>
        </g>
    }
}

/// In attributes, so that "Save picture" keeps it. Off a stone, an outline hides the grid's lines.
fn sign(point: Point, sign: &Sign, stone: Option<Stone>) -> Html {
    let (ink, ground) = match stone {
        Some(Stone::Black) => ("#fff", "#222"),
        Some(Stone::White) => ("#111", "#f4f1ea"),
        None => ("#111", "#f6e3bd"),
    };
    let drawn = match sign {
        Sign::Label(text) => label(point, text, ink),
        Sign::Shape(symbol) => {
            let href = match symbol {
                Symbol::Triangle => "#triangle-sign",
                Symbol::Square => "#square-sign",
                Symbol::Circle => "#circle-sign",
                Symbol::Cross => "#cross-sign",
            };
            html! { <>
                <g fill="none" stroke-width="2">{ shape(href, point) }</g>
                <g fill="none" stroke={ink} stroke-width=".7">{ shape(href, point) }</g>
            </> }
        }
    };
    html! { <g class="sign" stroke={ground} stroke-linejoin="round" stroke-linecap="round">{ drawn }</g> }
}

/// As large as fits its cell. A long one is cut, and the cell's name has it whole.
fn label(point: Point, text: &str, ink: &'static str) -> Html {
    const LONGEST: usize = 4;
    let shown: String = match text.chars().nth(LONGEST) {
        Some(_) => text.chars().take(LONGEST - 1).chain(['…']).collect(),
        None => text.into(),
    };
    let width: usize = shown
        .chars()
        .map(|c| if c.is_ascii() { 2 } else { 3 })
        .sum();
    let scale = (700 / width.max(1)).min(150);
    let [x, y] = coordinates(point);
    let transform = format!("translate({x} {y}) scale({scale}e-2)");
    html! { <text {transform} dy="1.45" fill={ink} stroke-width="1.4" paint-order="stroke">{ shown }</text> }
}

/// A band behind the stones, and a sign on each point that completes them: a diamond for a
/// four, a triangle for an open three.
fn threat(threat: &Threat) -> Html {
    let (class, sign) = match threat.kind {
        ThreatKind::OpenThree => ("threat three", "#three-mark"),
        ThreatKind::Four | ThreatKind::OpenFour => ("threat four", "#four-mark"),
    };
    let mut parts = shapes(sign, &threat.points);
    parts.insert(0, band(&threat.stones));
    group(class, parts)
}

fn band(stones: &[Point]) -> Html {
    let corners: String = stones
        .iter()
        .map(|&point| coordinates(point).join(",") + " ")
        .collect();
    html! { <polyline points={corners} /> }
}

fn shapes(href: &'static str, points: &[Point]) -> Vec<Html> {
    points.iter().map(|&point| shape(href, point)).collect()
}

/// Keyed, or Yew would reuse each node for the next stone and fade in the wrong one.
fn shape(href: &'static str, point: Point) -> Html {
    let [x, y] = coordinates(point);
    html! { <use key={point.index()} {href} {x} {y} /> }
}

fn coordinates(point: Point) -> [String; 2] {
    [point.column(), point.row_from_top()].map(|line| centre(line).to_string())
}

pub fn centre(line: usize) -> usize {
    line * CELL + CELL / 2
}
