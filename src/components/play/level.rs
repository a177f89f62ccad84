use yew::prelude::*;

use crate::{
    components::{
        controls::{note, option, select_of},
        handle::Store,
    },
    engine::Strength,
    store::Action,
    text::t,
};

/// The ladder's steps under the five names, and the highest that has been beaten.
pub fn level(store: &Store) -> Html {
    let index = |strength: Strength| usize::from(strength.number() - 1);
    let chosen = index(store.settings().strength);
    let group = |first: Strength| {
        let steps = Strength::all().filter(|strength| strength.level() == first.level());
        let steps = steps.map(|strength| option(index(strength), chosen, strength.to_string()));
        html! { <optgroup label={first.to_string()}>{ for steps }</optgroup> }
    };
    let on_choose = store.handler(|store, index: usize| {
        if let Some(strength) = Strength::all().nth(index) {
            store.send(Action::SetStrength(strength));
        }
    });
    let beaten = store.progress().beaten.map(|name| note(t!(best_win, name)));
    html! { <>{ select_of("level", t!(level), Strength::LEVELS.map(group).into(), on_choose) }{ beaten.unwrap_or_default() }</> }
}
