use yew::prelude::*;

use super::after;
use crate::components::watch::use_watch;

/// False in the prerender and during hydration. It turns true in a task of its own for each
/// component that asks, so their work never adds up to one long task.
#[hook]
pub fn use_live() -> bool {
    let (live, redraw) = (use_mut_ref(|| false), use_force_update());
    let is_live = *live.borrow();
    use_watch((), move |()| {
        let wake = move || {
            live.replace(true);
            redraw.force_update();
        };
        after(0, wake)
    });
    is_live
}
