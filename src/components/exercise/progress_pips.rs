use yew::prelude::*;

use crate::components::style::style;

#[derive(PartialEq, Properties)]
pub struct ProgressPipsProps {
    /// From 0.
    pub current: usize,
    pub total: usize,
}

/// A few positions at a glance. Which one it is has been said as it opened.
#[component]
pub fn ProgressPips(&ProgressPipsProps { current, total }: &ProgressPipsProps) -> Html {
    html! {
        <span class="ProgressPips" aria-hidden="true">
            for part in 0..total {
                <i class={classes!((part < current).then_some("done"), (part == current).then_some("current"))} />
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
    i.done { border-color: var(--accent); background: var(--accent); }
    i.current { border-color: var(--accent); background: none; }
    "#
);
