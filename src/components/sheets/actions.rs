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
    // One that does not apply leaves the sheet open, and the reducer says why.
    let row = |glyph, label: String, enabled, action: Action| {
        let onclick = if enabled {
            store.closing_sender(action)
        } else {
            store.sender(action)
        };
        html! { <ListRow {glyph} {label} {enabled} {onclick} /> }
    };
    html! {
        <div class="panel">
            { row(Glyph::Computer, t!(play_computer_from_here), !store.position().is_over(), Action::PlayComputerFromHere) }
            { row(Glyph::Grid, t!(set_up), true, AnalyseAction::SetUp.into()) }
            { row(Glyph::Up, t!(make_main), is_aside, AnalyseAction::MakeMain.into()) }
            <ListRow glyph={Glyph::Share} label={t!(share_and_export)} onclick={store.sender(Action::Open(Sheet::Share))} />
            { row(Glyph::Delete, t!(delete_line), is_aside, AnalyseAction::Delete.into()) }
        </div>
    }
}
