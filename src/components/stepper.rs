use yew::prelude::*;

use super::{
    controls::{Button, row},
    handle::Store,
};
use crate::{
    store::{Action, Step},
    text::t,
};

/// Four arrows, for a game or a line alike. The style sheet draws them.
pub fn stepper(store: &Store) -> Html {
    let arrow = |step, class, name: String| {
        let arrow = Button::new(String::new(), store.sender(Action::Step(step))).named(name);
        arrow.class(class).enabled(store.can_step(step)).repeating()
    };
    row(
        "stepper",
        vec![
            arrow(Step::First, "backwards stop", t!(step_first)),
            arrow(Step::Previous, "backwards", t!(step_previous)),
            arrow(Step::Next, "", t!(step_next)),
            arrow(Step::Last, "stop", t!(step_last)),
        ],
    )
}

/// The step that an arrow key, Home or End asks for.
pub fn step_for_key(event: &KeyboardEvent) -> Option<Step> {
    let step = match event.key().as_str() {
        "ArrowLeft" | "ArrowUp" => Step::Previous,
        "ArrowRight" | "ArrowDown" => Step::Next,
        "Home" => Step::First,
        "End" => Step::Last,
        _ => return None,
    };
    (!event.alt_key() && !event.meta_key()).then_some(step)
}
