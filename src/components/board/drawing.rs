use yew::prelude::*;

use super::{
    marks::draw,
    shapes::{CELL, lines, stones},
};
use crate::{
    components::{handle::use_store, style::style},
    store::Mark,
};

/// The board as SVG: its lines, its stones, and the marks under and over them.
#[component]
pub fn Drawing() -> Html {
    let store = use_store();
    let (game, marks, own) = (store.position(), store.marks(), store.own_side());
    let has_sign =
        |point| (marks.iter()).any(|mark| matches!(mark, Mark::Sign(at, _) if *at == point));
    let is_numbered = marks.iter().any(|mark| matches!(mark, Mark::Number(..)))
        || game.last_point().is_some_and(has_sign);
    // A record's own sign, or a finding's cross, has the point to itself. The cell's name tells all.
    let is_covered = |mark: &Mark| match *mark {
        Mark::Number(point, _) | Mark::Candidate { point, .. } if has_sign(point) => true,
        Mark::LastMove(point) | Mark::Number(point, _) => marks.contains(&Mark::Played(point)),
        _ => false,
    };
    let layer = |is_under| {
        let chosen =
            (marks.iter()).filter(|mark| lies_under(mark) == is_under && !is_covered(mark));
        html! { <g>{ for chosen.map(|mark| draw(mark, game, own, is_numbered)) }</g> }
    };
    html! {
        <svg class="art Drawing" viewBox={format!("0 0 {0} {0}", game.size().lines() * CELL)} aria-hidden="true">
            { lines(game.size()) }
            { layer(true) }
            <g class="stones">{ stones(game.board()) }</g>
            { layer(false) }
        </svg>
    }
}

const fn lies_under(mark: &Mark) -> bool {
    matches!(
        mark,
        Mark::Threat(_) | Mark::Band(_) | Mark::Foul(_) | Mark::Winning(_) | Mark::Allowed(_)
    )
}

style!(
    "Drawing",
    r#"
    position: relative;
    display: block;
    width: var(--span);
    height: var(--span);
    overflow: visible;

    text { font: 600 4px var(--sans); text-anchor: middle; }
    .candidate text { font-size: 3.3px; letter-spacing: -0.15px; }
    [data-mark=allowed] { opacity: 0.6; }
    .unconfirmed { opacity: 0.55; }
    "#
);
