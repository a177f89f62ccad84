use yew::prelude::*;

use crate::{
    components::{
        board::shapes::{CELL, flat_stones, lines, shape, stones},
        style::style,
    },
    rules::{Game, Point, SIZE},
};

#[derive(PartialEq, Properties)]
pub struct ThumbnailProps {
    /// Bare wood until it has come.
    pub position: Option<Game>,
    #[prop_or_default]
    pub rings: Vec<Point>,
    /// A move that was a mistake there.
    #[prop_or_default]
    pub played: Option<Point>,
    /// For one of many in a list that scrolls.
    #[prop_or_default]
    pub is_flat: bool,
}

/// A small picture of the stones of a position.
#[component]
pub fn Thumbnail(
    ThumbnailProps {
        position,
        rings,
        played,
        is_flat,
    }: &ThumbnailProps,
) -> Html {
    let board = position.as_ref().map(Game::board);
    let is_shown = |point: &Point| {
        rings.contains(point)
            || *played == Some(*point)
            || board.is_some_and(|it| it[*point].is_some())
    };
    let extent = |axis: fn(Point) -> usize| {
        let lines = || Point::all().filter(is_shown).map(axis);
        (
            lines().min().unwrap_or(SIZE / 2),
            lines().max().unwrap_or(SIZE / 2),
        )
    };
    let ((left, right), (top, bottom)) = (extent(Point::column), extent(Point::row_from_top));
    let side = ((right - left).max(bottom - top).max(4) + 2) * CELL;
    let start =
        |first: usize, last: usize| ((first + last + 1) * CELL) as isize / 2 - side as isize / 2;
    let view = format!(
        "{} {} {side} {side}",
        start(left, right),
        start(top, bottom)
    );
    html! {
        <svg class="wood Thumbnail" viewBox={view} aria-hidden="true">
            { lines() }
            <g>{ board.map(if *is_flat { flat_stones } else { stones }) }</g>
            <g>{ for rings.iter().map(|&point| shape("#point-mark", point)) }</g>
            <g>{ played.map(|point| shape("#played-mark", point)) }</g>
        </svg>
    }
}

style!(
    "Thumbnail",
    r#"
    flex: none;
    width: var(--thumbnail, clamp(88px, min(29vw, 30vh), 150px));
    aspect-ratio: 1;
    border-radius: 12px;
    "#
);
