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
    let open = Action::Open;
    let reorder = |is_upwards| AnalyseAction::Reorder { is_upwards }.into();
    let mut rows = vec![
        (
            Glyph::Pen,
            t!(annotate),
            true,
            AnalyseAction::Annotate.into(),
        ),
        (Glyph::Games, t!(details), true, open(Sheet::Details)),
        (Glyph::Book, t!(study), true, open(Sheet::Study)),
        (Glyph::Print, t!(paper), true, open(Sheet::Paper)),
        (
            Glyph::Puzzle,
            t!(worksheet_toggle, is_on_it = store.is_on_the_worksheet()),
            true,
            Action::ToggleProblem,
        ),
        (Glyph::Share, t!(share_and_export), true, open(Sheet::Share)),
        (
            Glyph::Computer,
            t!(play_computer_from_here),
            !store.position().is_over(),
            Action::PlayComputerFromHere,
        ),
        (Glyph::Grid, t!(set_up), true, AnalyseAction::SetUp.into()),
        (
            Glyph::Up,
            t!(make_main),
            is_aside,
            AnalyseAction::MakeMain.into(),
        ),
        (
            Glyph::Delete,
            t!(delete_line),
            is_aside,
            AnalyseAction::Delete.into(),
        ),
    ];
    if is_aside {
        rows.push((Glyph::Up, t!(line_up), true, reorder(true)));
        rows.push((Glyph::Down, t!(line_down), true, reorder(false)));
    }
    if store.position().is_set_up() {
        let edit = AnalyseAction::EditSetUp.into();
        rows.insert(1, (Glyph::Grid, t!(edit_set_up), true, edit));
    }
    // One that does not apply leaves the sheet open, and the reducer says why.
    let row = |(glyph, label, enabled, action): (Glyph, String, bool, Action)| {
        let onclick = if enabled && !matches!(action, Action::Open(_)) {
            store.closing_sender(action)
        } else {
            store.sender(action)
        };
        html! { <ListRow {glyph} {label} {enabled} {onclick} /> }
    };
    html! { <div class="panel actions">{ for rows.into_iter().map(row) }</div> }
}
