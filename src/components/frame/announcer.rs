use std::time::Duration;

use wasm_bindgen_futures::spawn_local;
use yew::{platform::time::sleep, prelude::*};

use crate::{components::handle::use_store, store::Announcement};

/// Lets the redraw and the focus go first, or a screen reader drops the words or talks over them.
const PAUSE: Duration = Duration::from_millis(100);
/// A sheet hides the rest of the page from a screen reader, which must first find the region again.
const PAUSE_AFTER_A_SHEET: Duration = Duration::from_millis(500);

#[derive(PartialEq, Properties)]
pub struct AnnouncerProps {
    #[prop_or_default]
    pub is_in_the_sheet: bool,
}

/// A live region. The page has one, and so has the sheet, which silences all that is under it.
/// The one that is out of use is empty, or a reader would say its old words as it came back.
#[component]
pub fn Announcer(&AnnouncerProps { is_in_the_sheet }: &AnnouncerProps) -> Html {
    let store = use_store();
    let said = use_state_eq(Announcement::default);
    let latest = use_mut_ref(|| 0);
    let has_a_sheet = store.sheet().is_some();
    let had_a_sheet = use_mut_ref(|| false).replace(has_a_sheet);
    let pause = if had_a_sheet == has_a_sheet {
        PAUSE
    } else {
        PAUSE_AFTER_A_SHEET
    };

    let say = said.setter();
    use_effect_with(has_a_sheet, move |&has_a_sheet| {
        if has_a_sheet != is_in_the_sheet {
            say.set(Announcement::default());
        }
    });
    let say = said.setter();
    use_effect_with(store.announcement().clone(), move |announcement| {
        let announcement = announcement.clone();
        spawn_local(async move {
            sleep(pause).await;
            // A later one may have had the shorter pause.
            if announcement.serial >= *latest.borrow()
                && store.latest().sheet().is_some() == is_in_the_sheet
            {
                latest.replace(announcement.serial);
                say.set(announcement);
            }
        });
    });

    // A live region repeats itself only if its text changes.
    let padding = if said.serial % 2 == 1 { "\u{a0}" } else { "" };
    html! {
        <div id={(!is_in_the_sheet).then_some("announcer")} class="unseen" aria-live="polite" aria-atomic="true">
            { format!("{}{padding}", said.text) }
        </div>
    }
}
