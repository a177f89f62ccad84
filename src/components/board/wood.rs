use yew::prelude::*;

use super::{drawing::Drawing, grid::Grid, pan::use_pan};
use crate::{
    components::{
        controls::{Glyph, icon},
        handle::use_store,
        style::style,
    },
    rules::{Crop, Direction, Point, Size},
    store::{Activity, Mark, Start, Switch, Tab},
};

/// The wooden board: a drawing, and over it the grid that takes all input. The numbers stay put as
/// it pans, and a side that hides more of it has an arrow, which `start.js` turns on.
#[component]
pub fn Board() -> Html {
    let store = use_store();
    let game = store.position();
    let fitted = store.settings().is_on(Switch::FitBoard) || store.tab() != Tab::Play;
    let hinted = store.marks().into_iter().find_map(|mark| match mark {
        Mark::Hint(point) => Some(point),
        _ => None,
    });
    let watched = hinted.or(game.last_point());
    let columns = game.points().into_iter().map(Point::column);
    let edges = columns.clone().min().zip(columns.max());
    let is_dealt =
        hinted.is_none() && store.session().start() != Start::EMPTY && !store.session().can_undo();
    use_pan(
        &store,
        watched
            .into_iter()
            .chain(game.winning_line().iter().copied())
            .collect(),
        edges
            .filter(|_| is_dealt)
            .map(|(left, right)| left.midpoint(right)),
    );
    let Crop { left, top, lines } = store.crop();
    let size = game.size();
    let crop =
        (lines < size.lines()).then(|| format!("--left:{left};--top-row:{top};--shown:{lines}"));
    let letters = size
        .first()
        .line(Direction::Row)
        .skip(left)
        .take(lines)
        .map(|point| html! { <span>{ point.column_letter() }</span> });
    // Where the rim has given way, a number lies over a stone on column A, and needs a backing.
    let numbers = (0..size.lines())
        .rev()
        .skip(top)
        .take(lines)
        .filter_map(|row| {
            let is_taken = game.board()[size.point(left, row)?].is_some();
            Some(html! { <span data-backed={is_taken.then_some("")}>{ row + 1 }</span> })
        });
    // Hidden and never removed, since `start.js` listens to it.
    let hidden = matches!(store.activity(), Activity::Home(_));
    html! {
        <div class="stage" {hidden} data-lines={size.to_string()} data-paper={store.settings().is_on(Switch::XAndO).then_some("")} data-small={(size < Size::USUAL).then_some("")}><div class="board wood Board" data-fitted={fitted.then_some("")}>
            <div class="numbers" aria-hidden="true">{ for numbers }</div>
            // Some browsers make a scroller a tab stop; the grid is the board's only one.
            <div class="scroller" tabindex="-1" ref={&store.landmarks().scroller} data-watch={watched.map(|point| point.to_string())}>
                <div class="surface">
                    <div class="letters" aria-hidden="true">{ for letters }</div>
                    // A screen reader has the whole grid, however little of it shows.
                    <div class="window" style={crop}><Drawing /><Grid /></div>
                </div>
            </div>
            <div class="cue left">{ icon(Glyph::Back) }</div>
            <div class="cue right">{ icon(Glyph::Forward) }</div>
        </div></div>
    }
}

style!(
    "Board",
    r#"
    position: relative;
    display: flex;
    max-width: 100%;
    padding-left: var(--rim);
    overflow: hidden;
    border-radius: var(--corner);
    box-shadow: 0 1px 3px #3a220840;
    font: 500 clamp(9px, var(--cell) * 0.36, 12px)/1 var(--sans);
    letter-spacing: -0.5px;
    -webkit-user-select: none;
    user-select: none;
    -webkit-tap-highlight-color: transparent;

    .scroller {
        min-width: 0;
        overflow: auto hidden;
        overscroll-behavior-x: contain;
        scroll-padding-inline: var(--cell);
        scrollbar-width: none;
        touch-action: manipulation;
        outline: none;
    }
    .surface { position: relative; width: calc(var(--span) + var(--lip)); padding: var(--lip) var(--lip) var(--foot) 0; }
    .window { position: relative; width: var(--span); height: var(--span); }
    .window[style] { --unit: calc(var(--span) / var(--shown)); overflow: hidden; overflow: clip; }
    .window[style] > * { --cell: var(--unit); --span: calc(var(--unit) * var(--lines)); translate: calc(-1 * var(--left) * var(--unit)) calc(-1 * var(--top-row) * var(--unit)); }
    .letters, .numbers { position: absolute; display: flex; }
    .letters { bottom: 0; width: var(--span); height: max(var(--foot), 11px); padding-bottom: calc(var(--foot) / 6); }
    .numbers { z-index: 2; flex-direction: column; top: var(--lip); left: 0; width: max(var(--rim), 12px); height: var(--span); padding-left: calc(var(--rim) / 8); pointer-events: none; }
    span { display: grid; flex: 1 1 0; place-items: center; }
    [data-backed] { background: radial-gradient(closest-side, var(--wood-light) 96%, #0000) center / clamp(0px, (12px - var(--rim)) * 1000, 15px) 15px no-repeat; }

    .scroller::before, .scroller::after {
        content: "";
        position: absolute;
        z-index: 1;
        inset-block: 0;
        width: 22px;
        background: linear-gradient(to left, #3a220833, #0000);
        pointer-events: none;
    }
    .scroller::before { left: var(--rim); scale: -1 1; }
    .scroller::after { right: 0; }
    .cue { --icon: min(12px, var(--foot) - 3px); display: flex; position: absolute; z-index: 1; bottom: 1px; padding: 3px; border-radius: 50%; background: var(--wood-ink); color: #fff; pointer-events: none; }
    .cue svg { stroke-width: 3.5; }
    .left { left: 2px; }
    .right { right: 2px; }
    .scroller:not([data-more-left])::before, .scroller:not([data-more-left]) ~ .left,
    .scroller:not([data-more-right])::after, .scroller:not([data-more-right]) ~ .right { visibility: hidden; }
    "#
);
