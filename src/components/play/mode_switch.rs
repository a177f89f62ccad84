use yew::prelude::*;

use crate::{
    components::{
        controls::{Segment, Segmented},
        handle::use_store,
    },
    store::{Action, Mode},
    text::t,
};

#[component]
pub fn ModeSwitch() -> Html {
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
    html! { <Segmented group="mode" name={t!(opponent_choice)} described_by="mode-note" {segments} /> }
}
