//! The ways between the three tabs.

use yew::prelude::*;

use super::{controls::Button, handle::Store};
use crate::{
    store::{Action, Tab},
    text::t,
};

pub fn tabs(store: &Store) -> Html {
    let link = |tab| {
        let label = match tab {
            Tab::Play => t!(tab_play),
            Tab::Learn => t!(tab_learn),
            Tab::Analyse => t!(tab_analyse),
        };
        let link = Button::new(label, store.sender(Action::Go(tab))).class("link");
        link.with("aria-current", (tab == store.tab()).then_some("page"))
    };
    html! { <nav aria-label={t!(tabs)}>{ for Tab::ALL.map(link) }</nav> }
}

/// Where the player is and the one way back, as it is shown and as it is spoken.
pub fn heading(store: &Store, title: String, back: [String; 2]) -> Html {
    heading_with(store, title, back, None)
}

/// `across` leads to the other half of the tab.
pub fn heading_with(
    store: &Store,
    title: String,
    [shown, spoken]: [String; 2],
    across: Option<Button>,
) -> Html {
    let back = Button::new(shown, store.sender(Action::Leave)).class("link back");
    html! {
        <div class="head away">
            <h2 id="heading" tabindex="-1">{ title }</h2>
            { Html::from(back.named(spoken)) }
            { across.map(|across| Html::from(across.class("link across"))).unwrap_or_default() }
        </div>
    }
}

pub fn back_to_the_game() -> [String; 2] {
    [t!(back_to_game_shown), t!(back_to_game)]
}
