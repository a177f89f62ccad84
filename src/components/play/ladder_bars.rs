use yew::prelude::*;

use crate::{
    components::{handle::use_store, style::style},
    engine::Strength,
};

/// The ladder as rising bars: filled if beaten, and outlined for the step to play.
#[component]
pub fn LadderBars() -> Html {
    let store = use_store();
    let bar = |step: Strength| {
        let height = 25 + 5 * step.number();
        html! {
            <i
                data-first={Strength::LEVELS.contains(&step).then_some("")}
                data-beaten={(Some(step) <= store.progress().beaten).then_some("")}
                data-chosen={(step == store.settings().strength).then_some("")}
                style={format!("height:{height}%")}
            />
        }
    };
    html! { <span class="ladder LadderBars" aria-hidden="true">{ for Strength::all().map(bar) }</span> }
}

style!(
    "LadderBars",
    r#"
    align-items: end;
    gap: 3px;
    height: 40px;

    i { flex: 1 1 0; border: 2px solid var(--line); border-radius: 3px; background: var(--line); forced-color-adjust: none; }
    i[data-first]:not(:first-child) { margin-left: 5px; }
    i[data-beaten] { border-color: var(--accent); background: var(--accent); }
    i[data-chosen]:not([data-beaten]) { border-color: var(--accent); background: none; }
    "#
);
