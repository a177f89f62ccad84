use yew::prelude::*;

use crate::{
    components::{
        controls::{Button, Glyph, Look},
        handle::{Store, use_store},
        style::style,
    },
    store::{Action, AnalyseAction, Analysing, ReviewAction, Sheet},
    text::t,
};

/// The mistake before, what to do here, and the mistake after.
#[component]
pub fn AnalyseButtons() -> Html {
    let store = use_store();
    let Some(analysing) = store.activity().analysing() else {
        return Html::default();
    };
    let has_moves = !store.session().game().moves().is_empty();
    let can_go = |forwards| analysing.neighbour(forwards, store.session()).is_some();
    let go = |forwards| store.sender(ReviewAction::Neighbour { forwards });
    let (is_main, label, action) = here(&store, analysing);
    let glyph = matches!(action, Action::Analyse(AnalyseAction::MainLine)).then_some(Glyph::Undo);
    let pressed = matches!(action, Action::Analyse(AnalyseAction::WhyNot(_)))
        .then(|| analysing.awaits_a_point());
    let onwards = Look::main_if(!is_main && can_go(true) && store.line().is_none());
    html! {
        <div class="buttons AnalyseButtons">
            if has_moves {
                <Button part="back" glyph={Glyph::Back} label={t!(previous_mistake)} enabled={can_go(false)} repeating=true onclick={go(false)} />
            }
            <Button look={Look::main_if(is_main)} {glyph} {label} {pressed} answering={matches!(action, Action::Review(_))} onclick={store.sender(action)} />
            if has_moves {
                <Button part="on" look={onwards} glyph={Glyph::Forward} label={t!(next_mistake)} enabled={can_go(true)} repeating=true onclick={go(true)} />
            }
        </div>
    }
}

/// With whether it is the thing to do next.
fn here(store: &Store, analysing: &Analysing) -> (bool, String, Action) {
    let game = store.session().game();
    match analysing.finding() {
        Some(finding) => (
            true,
            t!(try_again),
            ReviewAction::TryAgain(finding.number).into(),
        ),
        _ if store.line().is_some() => (false, t!(main_line), AnalyseAction::MainLine.into()),
        _ if store.position().is_over() => (false, t!(more_actions), Action::Open(Sheet::Actions)),
        _ if !game.moves().is_empty() => (false, t!(why_not), AnalyseAction::WhyNot(None).into()),
        _ if game.is_set_up() => (
            true,
            t!(play_computer_from_here),
            Action::PlayComputerFromHere,
        ),
        _ => (false, t!(set_up), AnalyseAction::SetUp.into()),
    }
}

style!(
    "AnalyseButtons",
    r#"
    --button-padding: 3px;
    --button-text: 0.875rem;
    --icon: 14px;

    button { flex: 4 1 7rem; }
    button[data-part=back], button[data-part=on] { flex: 3 1 5.5rem; column-gap: 2px; font-size: 0.75rem; text-align: left; }
    button[data-part=on] { flex-direction: row-reverse; text-align: right; }
    "#
);
