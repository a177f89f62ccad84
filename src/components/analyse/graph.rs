use yew::prelude::*;

use super::chart::Chart;
use crate::{
    components::{handle::use_store, moves::Stepper, style::style},
    text::t,
};

/// The chart of the game, and the review's progress, with the arrows that step through it.
#[component]
pub fn Graph() -> Html {
    let store = use_store();
    let Some(analysing) = store.activity().analysing() else {
        return Html::default();
    };
    html! {
        <div class="graph Graph">
            <h3>{ t!(chart) }</h3>
            <div class="plot">
                <Chart />
                if let Some(percent) = analysing.review.percent() {
                    <progress max="100" value={percent.to_string()} aria-label={t!(review_progress)} />
                }
            </div>
            <Stepper />
        </div>
    }
}

style!(
    "Graph",
    r#"
    display: grid;
    grid-template: "previous plot next" minmax(0, 1fr) / auto minmax(0, 1fr) auto;
    gap: 0 2px;
    padding-block: 4px;

    h3 { position: absolute; clip-path: inset(50%); }
    .plot { position: relative; display: grid; grid-area: plot; align-items: center; border-radius: 8px; background: var(--sunken); }
    progress { width: 70%; margin: auto; accent-color: var(--accent); }
    .chart + progress { position: absolute; bottom: -4px; width: 100%; height: 4px; }
    div.stepper { display: contents; }
    div.stepper > button[data-look=icon] { width: 40px; min-height: 0; background: none; }
    [data-part=previous] { grid-area: previous; margin-left: -8px; }
    [data-part=next] { grid-area: next; margin-right: -8px; }
    button[data-part=first], button[data-part=last] { display: none; }

    @media (min-width: 1180px) and (min-height: 540px) {
        grid-template: "title title title title" auto "plot plot plot plot" 5.5rem "first previous next last" 2.25rem / 1fr 1fr 1fr 1fr;
        gap: 10px 6px;
        padding: 14px 16px;
        border-radius: 16px;
        background: var(--raised);
        box-shadow: var(--lift);

        h3 { position: static; grid-area: title; clip-path: none; }
        div.stepper > button[data-look=icon] { display: flex; width: auto; margin: 0; background: var(--sunken); }
    }
    "#
);
