use yew::prelude::*;

use super::{
    controls::{button, button_if, notice, row, select},
    handle::{Store, StoreProps},
};
use crate::{
    engine::Level,
    store::{Action, LessonAction, Mode, Spot, Switch},
};

/// The buttons that are always there, then those that apply just now.
#[component]
pub fn Actions(StoreProps { store }: &StoreProps) -> Html {
    let always = vec![
        button_if(
            store.session().can_undo(),
            "Undo",
            store.sender(Action::Undo),
        ),
        button_if(store.awaits_a_person(), "Hint", store.sender(Action::Hint)),
        button("New game", store.sender(Action::NewGame)),
    ];
    html! {
        <div class="actions">
            { row("even", always) }
            if let Some(hint) = store.hint_text() {
                <p id="hint" class="advice">{ hint }</p>
            }
            { row("offers", offers(store)) }
            <div class="row options">
                if store.session().mode() == Mode::Computer {
                    { level(store) }
                }
                { fit_board(store) }
            </div>
            { notice(store, Spot::Game) }
        </div>
    }
}

fn offers(store: &Store) -> Vec<Html> {
    let session = store.session();
    let mut offers = Vec::new();
    if session.game().is_over() {
        offers.push(button("Play again", store.sender(Action::NewGame)));
        if session.mode() == Mode::Computer {
            offers.push(button(
                "Swap colours",
                store.sender(Action::PlayAs(session.player().opponent())),
            ));
        }
    }
    if session.can_review() {
        offers.push(button("Review", store.sender(LessonAction::Review)));
    }
    if store.can_restore() {
        // It can appear under the second click of a double click on Play again.
        let restore = store.handler(|store, event: MouseEvent| {
            if event.detail() < 2 {
                store.send(Action::RestorePrevious);
            }
        });
        offers.push(button("Restore previous game", restore));
    }
    offers
}

fn level(store: &Store) -> Html {
    let names = Level::ALL
        .iter()
        .map(|level| format!("{} {level}", level.number()));
    let on_choose = store.handler(|store, place: usize| {
        if let Some(&level) = Level::ALL.get(place) {
            store.send(Action::SetLevel(level));
        }
    });
    select(
        "level",
        "Level",
        names.collect(),
        store.settings().level as usize,
        on_choose,
    )
}

/// The style sheet shows it only where the board would not show whole.
pub fn fit_board(store: &Store) -> Html {
    let fitted = store.settings().is_on(Switch::FitBoard);
    let toggle = store.board_sender(Action::Set(Switch::FitBoard, !fitted));
    html! { <button type="button" class="fit" aria-pressed={fitted.to_string()} onclick={toggle}>{ "Fit board" }</button> }
}
