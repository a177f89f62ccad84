use yew::prelude::*;

use super::{
    browser::{
        use_crash_link, use_double_click_guard, use_file_drop, use_focus_rescue, use_handover,
        use_help, use_history, use_learning, use_library, use_link, use_playback, use_sound,
        use_storage, use_thinker, use_visibility,
    },
    handle::{Store, use_new_store},
    landmarks::Landmarks,
    page::Page,
};

/// The first render must be the empty game, or hydration fails; the rest arrives in effects.
#[component]
pub fn App() -> Html {
    let store = use_new_store();
    let landmarks = Landmarks::clone(&use_memo((), |()| Landmarks::default()));
    // In this order, so that nothing is written before the page has opened.
    use_history(&store);
    use_handover(&store);
    use_storage(&store);
    use_library(&store);
    use_link(&store);
    use_file_drop(&store);
    use_thinker(&store);
    use_visibility(&store);
    use_learning(&store);
    use_playback(&store);
    use_sound(&store);
    use_focus_rescue(&store, &landmarks);
    use_help(&store);
    use_double_click_guard();
    use_crash_link(&store);

    html! {
        <ContextProvider<Store> context={store}>
            <ContextProvider<Landmarks> context={landmarks}><Page /></ContextProvider<Landmarks>>
        </ContextProvider<Store>>
    }
}
