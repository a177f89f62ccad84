use std::time::Duration;

use wasm_bindgen_futures::spawn_local;
use yew::{platform::time::sleep, prelude::*};

use crate::components::handle::use_store;

/// Lets the redraw and the focus go first, or a screen reader drops the words or talks over them.
const PAUSE: Duration = Duration::from_millis(100);
/// A sheet hides the rest of the page from a screen reader, which must first find the region again.
const PAUSE_AFTER_A_SHEET: Duration = Duration::from_millis(500);

#[derive(PartialEq, Properties)]
pub struct AnnouncerProps {
    #[prop_or_default]
    pub id: Option<&'static str>,
}

/// A live region. The page has one, and so has the sheet, which silences all that is under it.
#[component]
pub fn Announcer(&AnnouncerProps { id }: &AnnouncerProps) -> Html {
    let store = use_store();
    let said = use_state_eq(|| store.announcement().clone());
    let latest = use_mut_ref(|| 0);
    let had_a_sheet = use_mut_ref(|| false).replace(store.sheet().is_some());
    let is_after_a_sheet = had_a_sheet != store.sheet().is_some();
    let say = said.setter();
    use_effect_with(store.announcement().clone(), move |announcement| {
        let announcement = announcement.clone();
        spawn_local(async move {
            sleep(if is_after_a_sheet {
                PAUSE_AFTER_A_SHEET
            } else {
                PAUSE
            })
            .await;
            // A later one may have had the shorter pause.
            if announcement.serial >= *latest.borrow() {
                latest.replace(announcement.serial);
                say.set(announcement);
            }
        });
    });

    // A live region repeats itself only if its text changes.
    let padding = if said.serial % 2 == 1 { "\u{a0}" } else { "" };
    html! {
        <div {id} class="unseen" aria-live="polite" aria-atomic="true">
            { format!("{}{padding}", said.text) }
        </div>
    }
}
