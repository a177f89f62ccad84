use std::time::Duration;

use wasm_bindgen_futures::spawn_local;
use yew::{platform::time::sleep, prelude::*};

use crate::store::Announcement;

/// Lets the redraw and the focus go first, or a screen reader drops the words or talks over them.
const PAUSE: Duration = Duration::from_millis(100);

#[derive(PartialEq, Properties)]
pub struct AnnouncerProps {
    pub latest: Announcement,
}

/// The page's one live region.
#[component]
pub fn Announcer(AnnouncerProps { latest }: &AnnouncerProps) -> Html {
    let said = use_state_eq(|| latest.clone());
    let say = said.setter();
    use_effect_with(latest.clone(), move |latest| {
        let latest = latest.clone();
        spawn_local(async move {
            sleep(PAUSE).await;
            say.set(latest);
        });
    });

    // A live region repeats itself only if its text changes.
    let padding = if said.serial % 2 == 1 { "\u{a0}" } else { "" };
    html! {
        <div id="announcer" class="unseen" aria-live="polite" aria-atomic="true">
            { format!("{}{padding}", said.text) }
        </div>
    }
}
