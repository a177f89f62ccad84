//! Play: a game against the computer or a friend.

mod mode_switch;

pub use mode_switch::mode_switch;
use yew::prelude::*;

use super::{
    app::Place,
    board::fit_board,
    controls::{button, button_if, notice, row, select},
    handle::Store,
};
use crate::{
    engine::Level,
    store::{Action, Mode, NoticeArea, Playing, ReviewAction},
    text::t,
};

pub fn place(store: &Store, playing: &Playing) -> Place {
    Place {
        head: mode_switch(store),
        body: actions(store, playing),
    }
}

/// The buttons that are always there, then those that apply just now.
pub fn actions(store: &Store, playing: &Playing) -> Html {
    let always = vec![
        button_if(
            store.session().can_undo(),
            t!(undo),
            store.sender(Action::Undo),
        ),
        button_if(
            store.awaits_a_person(),
            t!(hint),
            store.sender(Action::Hint),
        ),
        button(t!(new_game), store.sender(Action::NewGame)),
    ];
    html! {
        <div class="actions">
            { row("even", always) }
            if let Some(hint) = playing.hint_text() {
                <p id="hint" class="advice">{ hint }</p>
            }
            { row("offers", offers(store)) }
            <div class="row options">
                if store.session().mode() == Mode::Computer {
                    { level(store) }
                }
                { fit_board(store) }
            </div>
            { notice(store, NoticeArea::Game) }
        </div>
    }
}

fn offers(store: &Store) -> Vec<Html> {
    let session = store.session();
    let mut offers = Vec::new();
    if session.game().is_over() {
        offers.push(button(t!(play_again), store.sender(Action::NewGame)));
        if session.mode() == Mode::Computer {
            offers.push(button(
                t!(swap_colours),
                store.sender(Action::PlayAs(session.player().opponent())),
            ));
        }
    }
    if session.can_review() {
        offers.push(button(t!(review), store.sender(ReviewAction::Start)));
    }
    if store.can_restore() {
        // It can appear under the second click of a double click on Play again.
        let restore = store.handler(|store, event: MouseEvent| {
            if event.detail() < 2 {
                store.send(Action::RestorePrevious);
            }
        });
        offers.push(button(t!(restore_previous), restore));
    }
    offers
}

fn level(store: &Store) -> Html {
    let names = Level::ALL
        .iter()
        .map(|level| t!(level_option, number = level.number(), name = level));
    let on_choose = store.handler(|store, place: usize| {
        if let Some(&level) = Level::ALL.get(place) {
            store.send(Action::SetLevel(level));
        }
    });
    select(
        "level",
        t!(level),
        names.collect(),
        store.settings().level as usize,
        on_choose,
    )
}
