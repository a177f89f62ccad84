//! What the browser does as the widget opens, and after each render.

use yew::prelude::*;

use super::{
    crash, dom, double_click, file_drop, focus_rescue, handover, help, history, learning::Learning,
    library::Library, link, playback::Playback, sound, storage, thinker::Thinker, visibility,
};
use crate::{components::handle::Store, store::Action};

#[hook]
pub fn use_browser(store: &Store) {
    crash::remember(store);
    let (store, effects) = (store.clone(), use_mut_ref(|| None));
    use_effect(move || {
        let mut effects = effects.borrow_mut();
        effects
            .get_or_insert_with(|| Effects::open(&store))
            .follow(store);
    });
}

struct Effects {
    before: Store,
    /// `None` in another site's frame, which stores nothing and leaves the history alone.
    library: Option<Library>,
    thinker: Thinker,
    learning: Learning,
    playback: Playback,
}

impl Effects {
    /// Its listeners last as long as the page.
    fn open(store: &Store) -> Self {
        let library = if dom::is_embedded() {
            store.send(Action::Embed);
            store.send(Action::OpenLink(link::fragment()));
            None
        } else {
            // In this order, so that nothing is written before the page has opened.
            history::open(store);
            handover::open(store);
            storage::open(store);
            let library = Library::open(store);
            link::show_link(store);
            file_drop::open(store);
            Some(library)
        };
        visibility::open(store);
        sound::open(store);
        focus_rescue::open(store);
        double_click::open();
        Self {
            before: store.clone(),
            library,
            thinker: Thinker::new(),
            learning: Learning::default(),
            playback: Playback::default(),
        }
    }

    fn follow(&mut self, now: Store) {
        let before = &self.before;
        if let Some(library) = &self.library {
            history::follow(before, &now);
            storage::follow(&now);
            library.follow(before, &now);
            link::follow(before, &now);
        }
        self.thinker.follow(&now);
        self.learning.follow(before, &now);
        self.playback.follow(before, &now);
        sound::follow(before, &now);
        focus_rescue::follow(before, &now);
        help::follow(before, &now);
        crash::follow(before, &now);
        self.before = now;
    }
}
