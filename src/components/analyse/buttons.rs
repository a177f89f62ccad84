//! The buttons that more than one part of Analyse offers.

use crate::{
    components::{controls::Button, handle::Store},
    store::{Action, AnalyseAction, Analysing, ReviewAction},
    text::t,
};

pub fn next_finding(store: &Store, index: usize) -> Button {
    Button::new(
        t!(next_finding),
        store.board_sender(ReviewAction::Select(index)),
    )
}

pub fn play_on(store: &Store) -> Button {
    Button::new(
        t!(play_computer_from_here),
        store.board_sender(Action::PlayComputerFromHere),
    )
}

pub fn threat_button(store: &Store, analysing: &Analysing) -> Button {
    let button = Button::new(t!(show_threat), store.board_sender(AnalyseAction::Threat));
    button
        .pressed(analysing.engine.is_on_the_threat(store.settings()))
        .enabled(!store.position().is_over())
}
