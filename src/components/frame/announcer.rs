use std::mem;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::{
    components::{browser::after, handle::use_store, watch::use_watch},
    store::Announcement,
};

/// Lets the redraw and the focus go first, or a screen reader drops the words or talks over them.
const PAUSE_MS: u32 = 100;
/// A sheet hides the rest of the page from a screen reader, which must first find the region again.
const PAUSE_AFTER_A_SHEET_MS: u32 = 500;

#[derive(Default)]
struct Region {
    said: Announcement,
    /// The latest that it has said, even if it has been emptied since.
    latest: u32,
    /// Whether a sheet was open, and the announcement's serial, at the last look.
    seen: (bool, u32),
    /// Those of the latest announcements, by serial. One that is let go of would never be freed.
    pauses: [Option<Timeout>; 8],
}

#[derive(PartialEq, Properties)]
pub struct AnnouncerProps {
    #[prop_or_default]
    pub is_in_the_sheet: bool,
}

/// A live region. The page has one, and so has the sheet, which silences all that is under it.
/// The one that is out of use is empty, or a reader would say its old words as it came back.
#[component]
pub fn Announcer(&AnnouncerProps { is_in_the_sheet }: &AnnouncerProps) -> Html {
    let (store, shared, redraw) = (
        use_store(),
        use_mut_ref(Region::default),
        use_force_update(),
    );
    let said = shared.borrow().said.clone();
    let seen = (store.sheet().is_some(), store.announcement().serial);
    use_watch(seen, move |&(has_a_sheet, serial)| {
        let mut region = shared.borrow_mut();
        let before = mem::replace(&mut region.seen, seen);
        if has_a_sheet != is_in_the_sheet && mem::take(&mut region.said).serial > 0 {
            redraw.force_update();
        }
        let pause = if has_a_sheet == before.0 {
            PAUSE_MS
        } else {
            PAUSE_AFTER_A_SHEET_MS
        };
        let shared = shared.clone();
        let say = move || {
            let is_in_use = store.latest().sheet().is_some() == is_in_the_sheet;
            let mut region = shared.borrow_mut();
            // A later one may have had the shorter pause.
            if is_in_use && serial >= region.latest {
                (region.said, region.latest) = (store.announcement().clone(), serial);
                drop(region);
                redraw.force_update();
            }
        };
        if serial != before.1 {
            let slot = serial as usize % region.pauses.len();
            region.pauses[slot] = Some(after(pause, say));
        }
    });
    // A live region repeats itself only if its text changes.
    let padding = if said.serial % 2 == 1 { "\u{a0}" } else { "" };
    html! {
        <div id={(!is_in_the_sheet).then_some("announcer")} class="unseen" aria-live="polite" aria-atomic="true">
            { format!("{}{padding}", said.text) }
        </div>
    }
}
