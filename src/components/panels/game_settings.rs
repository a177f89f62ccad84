//! The settings that begin another game: colour, rule and start.

use yew::prelude::*;

use crate::{
    components::{
        controls::{note, radio},
        handle::Store,
    },
    rules::{Rule, Stone},
    store::{Action, Mode, Start},
    text::t,
};

pub fn game_settings(store: &Store) -> Html {
    let (session, start) = (store.session(), store.settings().start);
    let option =
        |group, label, is_chosen, action| radio(group, label, is_chosen, store.sender(action));
    let rules = Rule::ALL.map(|rule| {
        option(
            "rule",
            rule.to_string(),
            session.game().rule() == rule,
            Action::SetRule(rule),
        )
    });
    let swap2 = Start::Swap2 {
        computer_opens: start
            == Start::Swap2 {
                computer_opens: true,
            },
    };
    let starts = [Start::Empty, Start::Even, swap2]
        .map(|it| option("start", it.name(), start == it, Action::SetStart(it)));
    let sides = if start != swap2 {
        let colour = |side| {
            option(
                "colour",
                t!(play_as, side),
                session.player() == side,
                Action::PlayAs(side),
            )
        };
        choices(t!(colour_choice), &Stone::BOTH.map(colour))
    } else if session.mode() == Mode::Computer {
        let opener = |computer_opens| {
            let it = Start::Swap2 { computer_opens };
            option(
                "opener",
                t!(opener, computer_opens),
                start == it,
                Action::SetStart(it),
            )
        };
        choices(t!(opener_choice), &[false, true].map(opener))
    } else {
        // Not `None`, or Yew would shift each group into the next one's elements, focus and all.
        Html::default()
    };
    // The one that comes and goes is last, so that nothing moves under the pointer.
    html! {
        <>
            { choices(t!(rule_choice), &rules) }
            { choices(t!(start_choice), &starts) }
            { sides }
            { note(t!(game_settings_note, is_loaded = session.is_loaded())) }
        </>
    }
}

fn choices(name: String, options: &[Html]) -> Html {
    html! { <div class="segmented" role="radiogroup" aria-label={name}>{ for options.iter().cloned() }</div> }
}
