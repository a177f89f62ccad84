use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use crate::{
    coach::Finding,
    components::{controls::disc, handle::use_store, moves::severity_mark, style::style},
    rules::Stone,
    store::Action,
    text::t,
};

/// The chance of the player, or else of Black, at each move. A pointer drags along it, and an unseen
/// slider is the same thing for a keyboard or a screen reader.
#[component]
pub fn Chart() -> Html {
    let (store, frame) = (use_store(), use_node_ref());
    let Some(analysing) = store.activity().analysing() else {
        return Html::default();
    };
    let Some(review) = analysing.review.ready() else {
        return Html::default();
    };
    let (session, at) = (store.session(), analysing.moves_shown(store.session()));
    let side = session.lone_player().unwrap_or(Stone::Black);
    let last = review.standings.len().saturating_sub(1).max(1);
    // A margin keeps the curve and the marks inside the frame.
    let height = |moves: usize| {
        let chance = review.standings.get(moves).map_or(50, |it| it.chance(side));
        10 + usize::from(chance.min(100)) * 4 / 5
    };
    let curve: String = (0..=last)
        .map(|moves| format!("{moves} {} ", 100 - height(moves)))
        .collect();
    let left = |moves: usize| format!("left:calc({moves}00%/{last})");
    // The caption, which may be two thirds as wide, takes the corner furthest from the curve.
    let room = |&(is_left, is_low): &(bool, bool)| {
        let first = if is_left { 0 } else { last / 3 };
        let heights = (first..first + last * 2 / 3 + 1).map(height);
        heights.map(|it| if is_low { it } else { 100 - it }).min()
    };
    let corners = [(true, false), (true, true), (false, true), (false, false)];
    let (is_left, is_low) = corners.into_iter().max_by_key(room).unwrap_or_default();

    let drag = store.handler({
        let frame = frame.clone();
        move |store, event: PointerEvent| {
            let Some(frame) = frame.cast::<Element>().filter(|_| event.buttons() == 1) else {
                return;
            };
            frame.set_pointer_capture(event.pointer_id()).ok();
            let frame = frame.get_bounding_client_rect();
            let share = (f64::from(event.client_x()) - frame.left()) / frame.width();
            let moves = ((share * last as f64 + 0.5) as usize).min(last);
            if moves != at || store.line().is_some() {
                store.send(Action::View(moves));
            }
        }
    });
    let slide = store.handler(|store, event: InputEvent| {
        let slider = event.target_unchecked_into::<HtmlInputElement>();
        store.send(Action::View(slider.value_as_number() as usize));
    });

    let standing = (review.standings.get(at)).map(|it| t!(chart_value, number = at, standing = it));
    html! {
        <div ref={frame} class="chart Chart" onpointerdown={drag.clone()} onpointermove={drag}>
            <svg viewBox={format!("0 0 {last} 100")} preserveAspectRatio="none" aria-hidden="true">
                <path class="area" d={format!("M0 100 {curve}V100")} />
                <path class="level" d={format!("M0 50H{last}")} />
                <path class="curve" d={format!("M{curve}")} />
            </svg>
            <span class="whose">{ disc(side) }</span>
            <span class="now" style={left(at)} />
            if let Some(&Finding { swing: [before, after], ref ruling, .. }) = analysing.finding() {
                <span class="swing" data-left={is_left.then_some("")} data-low={is_low.then_some("")} aria-hidden="true">
                    { disc(ruling.side) }{ t!(swing, before, after) }
                </span>
            }
            for finding in &review.findings {
                <span class="turn" style={format!("{};bottom:{}%", left(finding.number), height(finding.number))}>
                    { severity_mark(finding.severity) }
                </span>
            }
            <input type="range" max={last.to_string()} value={at.to_string()} aria-label={t!(chart)} aria-valuetext={standing} aria-describedby="summary" oninput={slide} />
        </div>
    }
}

style!(
    "Chart",
    r#"
    --disc: 11px;
    position: absolute;
    inset: 0;
    border-radius: inherit;
    cursor: ew-resize;
    touch-action: pan-y;
    -webkit-user-select: none;
    user-select: none;

    & > * { position: absolute; pointer-events: none; }
    & > svg, input { width: 100%; height: 100%; margin: 0; border-radius: inherit; }
    input { opacity: 0; }
    &:has(input:focus-visible) { outline: 3px solid var(--focus); outline-offset: 2px; }
    .area, .curve, .level { vector-effect: non-scaling-stroke; }
    .area { fill: var(--area); }
    .curve { fill: none; stroke: var(--accent); stroke-width: 1.5; stroke-linejoin: round; }
    .level { stroke: var(--control-edge); stroke-dasharray: 2 3; }
    .whose { top: 4px; left: 4px; display: flex; }
    .swing { --disc: 9px; top: 2px; right: 4px; display: flex; align-items: center; gap: 4px; padding-inline: 4px; border-radius: 6px; background: var(--sunken); font-size: 0.6875rem; line-height: 1.3; }
    .swing[data-left] { right: auto; left: 18px; }
    .swing[data-low] { top: auto; bottom: 2px; }
    .now { inset-block: 0; border-left: 2px solid var(--ink); translate: -50%; }
    .turn { display: flex; translate: -50% 50%; }
    "#
);
