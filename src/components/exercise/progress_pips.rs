use yew::prelude::*;

use crate::components::style::style;

/// A few positions at a glance, with the `current` counted from 0. Which it is has been said as it opened.
pub fn progress_pips(current: usize, total: usize) -> Html {
    html! {
        <span class="ProgressPips" aria-hidden="true">
            for part in 0..total {
                <i data-done={(part < current).then_some("")} data-current={(part == current).then_some("")} />
            }
        </span>
    }
}

style!(
    "ProgressPips",
    r#"
    display: flex;
    gap: 4px;

    i { width: 16px; height: 7px; border: 1.5px solid var(--line); border-radius: 4px; background: var(--line); }
    i[data-done] { border-color: var(--accent); background: var(--accent); }
    i[data-current] { border-color: var(--accent); background: none; }
    "#
);
