use web_sys::Element;
use yew::prelude::*;

use super::dom;
use crate::{components::handle::Store, store::NoticeArea};

/// Brings each notice or hint into view as it is given, even one that repeats the last.
#[hook]
pub fn use_notice_in_view(store: &Store) {
    let said = store.announcement();
    let areas = [NoticeArea::Game, NoticeArea::Sharing, NoticeArea::Settings];
    let is_new = areas
        .into_iter()
        .any(|area| store.notice(area) == Some(&said.text));
    let notice = is_new.then_some(said.serial);
    use_effect_with((notice, store.is_hinting()), |&(notice, is_hinting)| {
        if (notice.is_some() || is_hinting)
            && let Some(text) = dom::find::<Element>(".notice, p.hint")
        {
            dom::bring_into_view(&text);
        }
    });
}
