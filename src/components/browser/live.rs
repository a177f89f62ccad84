use gloo::timers::callback::Timeout;
use yew::prelude::*;

/// False in the prerender and during hydration. It turns true in a task of its own for each
/// component that asks, so their work never adds up to one long task.
#[hook]
pub fn use_live() -> bool {
    let live = use_state(|| false);
    use_effect_with((), {
        let live = live.setter();
        move |()| {
            let turn = Timeout::new(0, move || live.set(true));
            move || drop(turn)
        }
    });
    *live
}
