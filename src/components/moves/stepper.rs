use yew::prelude::*;

use crate::{
    components::{
        controls::{Button, Glyph, Look},
        handle::use_store,
        style::style,
    },
    store::{Action, Step},
    text::t,
};

/// Four arrows, for a game or a line alike.
#[component]
pub fn Stepper() -> Html {
    let store = use_store();
    let arrows = [
        (Step::First, "first", Glyph::First, t!(step_first)),
        (Step::Previous, "previous", Glyph::Back, t!(step_previous)),
        (Step::Next, "next", Glyph::Forward, t!(step_next)),
        (Step::Last, "last", Glyph::Last, t!(step_last)),
    ];
    html! {
        <div class="stepper Stepper">
            for (step, part, glyph, label) in arrows {
                <Button look={Look::Icon} {part} {glyph} {label} enabled={store.can_step(step)} repeating=true onclick={store.sender(Action::Step(step))} />
            }
        </div>
    }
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

style!(
    "Stepper",
    r#"
    display: flex;
    flex: 1 1 10rem;
    gap: 4px;

    & > button[data-look=icon] { flex: 1 1 0; width: auto; background: var(--sunken); }
    "#
);
