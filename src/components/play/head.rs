use yew::prelude::*;

use super::{opponent::Opponent, up_next::UpNext};
use crate::{
    components::{
        controls::{Segment, Segmented},
        handle::use_store,
        style::style,
    },
    store::{Action, Mode},
    text::t,
};

/// Who plays. On a laptop it is the left column, and has room for more.
#[component]
pub fn PlayHead() -> Html {
    let store = use_store();
    let session = store.session();
    let has_a_game_to_lose = session.can_undo() || session.game().is_set_up();
    let segment = |label, mode| {
        let is_chosen = session.mode() == mode;
        Segment {
            warning: Some((t!(mode_note_short), has_a_game_to_lose && !is_chosen)),
            ..Segment::new(label, is_chosen, store.sender(Action::SetMode(mode)))
        }
    };
    let segments = vec![
        segment(t!(play_computer), Mode::Computer),
        segment(t!(two_players), Mode::TwoPlayers),
    ];
    html! {
        <div class="head PlayHead">
            <Segmented group="mode" name={t!(opponent_choice)} described_by="mode-note" {segments} />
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
