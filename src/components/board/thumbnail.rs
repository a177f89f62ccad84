use yew::prelude::*;

use crate::{
    components::{
        board::shapes::{CELL, flat_stones, lines, shape, stones},
        style::style,
    },
    rules::{Crop, Game, Point},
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
    let size = board.map(|it| it.size()).unwrap_or_default();
    let has_a_stone = |&point: &Point| board.is_some_and(|it| it[point].is_some());
    let mut shown = Vec::from_iter(size.points().filter(has_a_stone));
    shown.extend_from_slice(rings);
    shown.extend_from_slice(played.as_slice());
    if shown.is_empty() {
        shown.push(size.centre());
    }
    let crop = Crop::round(size, &shown, &[]);
    let [left, top, side] = [crop.left, crop.top, crop.lines].map(|lines| lines * CELL);
    let view = format!("{left} {top} {side} {side}");
    html! {
        <svg class="wood Thumbnail" viewBox={view} aria-hidden="true">
            { lines(size) }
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
