//! How each mark is drawn.

use yew::prelude::*;

use super::shapes::{coordinates, shape, stone};
use crate::{
    coach::Prospect,
    records::properties::{Sign, Symbol},
    rules::{Game, Point, Stone, Threat, ThreatKind},
    store::Mark,
};

/// The band and the ink for the player's own lines, and for the opponent's.
const MINT: [&str; 2] = ["#bfead8", "#17655a"];
const ROSE: [&str; 2] = ["#fbc9c6", "#b3261e"];

/// `own` is the player's side. With `is_numbered`, the last stone has a number or a sign on it.
pub fn draw(mark: &Mark, game: &Game, own: Stone, is_numbered: bool) -> Html {
    match *mark {
        Mark::LastMove(point) if is_numbered => shape("#last-move-ring", point),
        Mark::LastMove(point) => shape("#last-move-mark", point),
        Mark::Winning(ref stones) => group("five", "#glow", stones),
        Mark::Number(point, number) => {
            let fill = if game.board()[point] == Some(Stone::Black) {
                "#fff"
            } else {
                "#111"
            };
            let [x, y] = coordinates(point);
            html! { <text class="number" {x} {y} dy="1.45" {fill}>{ number.to_string() }</text> }
        }
        Mark::Threat(ref it) => threat(it, if it.side == own { MINT } else { ROSE }),
        Mark::Band(ref it) => {
            let ends = it.ends().map(Vec::from).unwrap_or_default();
            // The stones that a forced line has yet to play are faint.
            let coming = it
                .stones
                .iter()
                .filter(|&&point| game.board()[point].is_none());
            html! {
                <g class="band">
                    { band(&ends, if it.side == own { MINT } else { ROSE }) }
                    <g opacity=".5">{ for coming.map(|&point| stone(point, it.side)) }</g>
                </g>
            }
        }
        Mark::Forbidden(point, _) => group("forbidden", "#forbidden-mark", &[point]),
        Mark::Foul(ref stones) => html! { <g class="threat foul">{ band(stones, ROSE) }</g> },
        Mark::Allowed(ref points) => group("allowed", "#allowed-mark", points),
        Mark::Offered(point) => group("offered", "#offered-mark", &[point]),
        Mark::Branch(point) => group("named", "#branch-mark", &[point]),
        Mark::Hint(point) => group("hint", "#point-mark", &[point]),
        Mark::Named(point) if game.board()[point].is_some() => {
            group("named", "#stone-mark", &[point])
        }
        Mark::Named(point) => group("named", "#point-mark", &[point]),
        Mark::Played(point) => group("named", "#played-mark", &[point]),
        Mark::Better(point) => group("named", "#better-mark", &[point]),
        Mark::Sign(point, ref it) => sign(point, it, game.board()[point]),
        Mark::Unconfirmed(point, side) => {
            html! { <g class="unconfirmed">{ stone(point, side) }</g> }
        }
        Mark::Candidate {
            point,
            rank,
            prospect,
            is_threat,
        } => candidate(point, rank, prospect, if is_threat { ROSE } else { MINT }),
    }
}

fn group(name: &'static str, href: &'static str, points: &[Point]) -> Html {
    html! { <g data-mark={name}>{ for points.iter().map(|&point| shape(href, point)) }</g> }
}

/// A solid disc for a proof, with its length, and a dashed one for a chance. The best has a heavier rim.
fn candidate(
    point: Point,
    rank: usize,
    prospect: Prospect,
    [pale, ink]: [&'static str; 2],
) -> Html {
    let (fill, stroke, ink, text) = match prospect {
        Prospect::WinsIn(moves) => (ink, "#fff", "#fff", format!("★{moves}")),
        Prospect::Chance(percent) => (pale, ink, ink, format!("{percent}%")),
        Prospect::LosesIn(moves) => ("#55504a", "#fff", "#fff", moves.to_string()),
    };
    let dashes = matches!(prospect, Prospect::Chance(_)).then_some("1.2 .7");
    let [x, y] = coordinates(point);
    html! {
        <g class="candidate">
            <circle cx={x.clone()} cy={y.clone()} r="4.6" {fill} {stroke} stroke-width={if rank == 1 { ".8" } else { ".3" }} stroke-dasharray={dashes} />
            <text {x} {y} dy="1.2" fill={ink}>{ text }</text>
        </g>
    }
}

/// Off a stone, an outline hides the grid's lines.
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
fn threat(threat: &Threat, colours: [&'static str; 2]) -> Html {
    let sign = match threat.kind {
        ThreatKind::OpenThree => "#three-mark",
        ThreatKind::Four | ThreatKind::OpenFour => "#four-mark",
    };
    let is_in_it = |point: &Point| threat.stones.contains(point) || threat.points.contains(point);
    let line = Vec::from_iter(threat.stones[0].line(threat.direction).filter(is_in_it));
    html! {
        <g class="threat" fill={colours[1]}>
            { band(&line, colours) }
            <g>{ for threat.points.iter().map(|&point| shape(sign, point)) }</g>
        </g>
    }
}

/// The player's has a plain edge, and the opponent's a dashed one.
fn band(line: &[Point], [pale, ink]: [&'static str; 2]) -> Html {
    let points = String::from_iter(line.iter().map(|&point| coordinates(point).join(",") + " "));
    html! {
        <g fill="none" stroke-linecap="round">
            if ink == MINT[1] {
                <polyline points={points.clone()} stroke={ink} stroke-width="11" opacity=".6" />
            } else {
                <polyline points={points.clone()} stroke={ink} stroke-width="11.6" stroke-linecap="butt" stroke-dasharray="1.5 1" />
            }
            <polyline {points} stroke={pale} stroke-width="10.4" />
        </g>
    }
}
