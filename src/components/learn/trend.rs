use yew::prelude::*;

use crate::{
    components::{handle::use_store, style::style},
    text::{commas, t},
};

/// Fewer games would mean nothing, and more would not fit.
const FEWEST: usize = 6;
const MOST: usize = 10;

/// The mistakes in each of the latest games.
#[component]
pub fn Trend() -> Html {
    let store = use_store();
    let latest = &store.tallies()[store.tallies().len().saturating_sub(MOST)..];
    let counts = Vec::from_iter(latest.iter().map(|it| it.mistakes.len()));
    let total = counts.len();
    if total < FEWEST {
        return Html::default();
    }
    let [before, now] = [&counts[..total / 2], &counts[total / 2..]]
        .map(|half| (2 * half.iter().sum::<usize>() + half.len()) / (2 * half.len()));
    let words = match before == now {
        true => t!(trend_level, number = now),
        false => t!(trend_changed, before, after = now),
    };
    let top = counts.iter().copied().fold(3, usize::max);
    let curve =
        String::from_iter((counts.iter().enumerate()).map(|(x, y)| format!("{x} {} ", top - y)));
    let list = commas(counts.iter().map(ToString::to_string));
    html! {
        <section class="panel Trend">
            <div>
                <h3>{ t!(trend) }</h3>
                <p id="trend" class="note">{ words }</p>
            </div>
            <div class="plot note">
                <svg role="img" aria-label={t!(trend_counts, list)} viewBox={format!("0 0 {} {top}", total - 1)} preserveAspectRatio="none">
                    <path d={format!("M0 {top} {curve}V{top}")} />
                    <path class="curve" d={format!("M{curve}")} />
                </svg>
                { t!(trend_games, number = total) }
            </div>
        </section>
    }
}

style!(
    "Trend",
    r#"
    display: flex;
    align-items: center;
    gap: 12px;

    & > div { flex: 1 1 0; min-width: 0; }
    & > .plot { flex: 0 0 42%; font-size: 0.6875rem; text-align: right; }
    svg { display: block; width: 100%; height: 40px; margin-block: 4px; overflow: visible; fill: var(--area); }
    .curve { fill: none; stroke: var(--accent); stroke-width: 2; stroke-linejoin: round; vector-effect: non-scaling-stroke; }
    "#
);
