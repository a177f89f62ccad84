use yew::prelude::*;

use super::{mode_switch::ModeSwitch, opponent::Opponent, up_next::UpNext};
use crate::{components::style::style, text::t};

/// Who plays. On a laptop it is the left column, and has room for more.
#[component]
pub fn PlayHead() -> Html {
    html! {
        <div class="head PlayHead">
            <ModeSwitch />
            <p id="mode-note" class="note">{ t!(mode_note) }</p>
            <Opponent />
            <UpNext />
        </div>
    }
}

style!(
    "PlayHead",
    r#"
    --segment: calc(var(--head) - 2px);
    --segment-text: 0.8125rem;
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    gap: 6px;
    padding-bottom: 2px;

    .segmented { flex: 9 1 12rem; }
    #mode-note { display: none; }

    @media (min-width: 560px) and (min-height: 540px) { --segment-text: 0.9375rem; }
    @media (min-width: 1180px) and (min-height: 540px) {
        --segment: 2.75rem;
        --segment-text: 0.875rem;
        flex-flow: column nowrap;
        gap: 12px;

        .segmented { flex: none; }
        .segmented small { display: none; }
        #mode-note { display: block; margin-block: -8px -2px; text-align: center; }
    }
    "#
);
