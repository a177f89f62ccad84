use yew::prelude::*;

use crate::{
    components::{
        controls::{Glyph, ListRow},
        handle::use_store,
    },
    store::{Action, AnalyseAction, Sheet},
    text::t,
};

/// Analyse's rarer actions.
#[component]
pub fn Actions() -> Html {
    let store = use_store();
    let is_aside = (store.line()).is_some_and(|line| line.leaves(store.session().tree()));
    html! {
        <div class="panel">
            <ListRow glyph={Glyph::Computer} label={t!(play_computer_from_here)} enabled={!store.position().is_over()} onclick={store.closing_sender(Action::PlayComputerFromHere)} />
            <ListRow glyph={Glyph::Grid} label={t!(set_up)} onclick={store.closing_sender(AnalyseAction::SetUp)} />
            <ListRow glyph={Glyph::Up} label={t!(make_main)} enabled={is_aside} onclick={store.closing_sender(AnalyseAction::MakeMain)} />
            <ListRow glyph={Glyph::Share} label={t!(share_and_export)} onclick={store.sender(Action::Open(Sheet::Share))} />
            <ListRow glyph={Glyph::Delete} label={t!(delete_line)} enabled={is_aside} onclick={store.closing_sender(AnalyseAction::Delete)} />
        </div>
    }
}
