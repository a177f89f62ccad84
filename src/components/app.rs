use stylist::{manager::StyleManager, yew::ManagerProvider};
use yew::prelude::*;

use super::{
    analyse,
    announcer::Announcer,
    board::Board,
    browser::{
        use_crash_link, use_double_click_guard, use_file_drop, use_focus_rescue, use_handover,
        use_history, use_learning, use_link, use_notice_in_view, use_playback, use_sound,
        use_storage, use_thinker, use_visibility,
    },
    handle::use_store,
    learn,
    navigation::tabs,
    panels::panels,
    play,
    screen::Screen,
    status_area::use_status_area,
};
use crate::store::{Activity, Loading, Subject};

#[derive(PartialEq, Properties)]
pub struct RootProps {
    pub styles: StyleManager,
}

/// The same tree for the prerender and the browser, which differ only in where styles go.
#[component]
pub fn Root(RootProps { styles }: &RootProps) -> Html {
    html! { <ManagerProvider manager={styles.clone()}><App /></ManagerProvider> }
}

/// The first render must be the empty game, or hydration fails; the rest arrives in effects.
#[component]
fn App() -> Html {
    let store = use_store();
    // In this order, so that a link sets the remembered game aside.
    use_storage(&store);
    use_history(&store);
    use_link(&store);
    use_handover(&store);
    use_file_drop(&store);
    use_thinker(&store);
    use_visibility(&store);
    use_learning(&store);
    use_playback(&store);
    use_sound(&store);
    use_focus_rescue(&store);
    use_notice_in_view(&store);
    use_double_click_guard();
    use_crash_link(&store);

    let Screen {
        head,
        aside,
        sentence,
        buttons,
        more,
    } = match store.activity() {
        Activity::Playing(playing) => play::screen(&store, playing),
        Activity::Analysing(analysing) => analyse::screen(&store, analysing),
        Activity::SettingUp(setting_up) => analyse::set_up::screen(&store, setting_up),
        Activity::Solving(solving) => match &solving.subject {
            Subject::Finding => analyse::try_again(&store, solving),
            Subject::Puzzle(puzzles) => learn::puzzles::screen(&store, solving, puzzles),
            Subject::Lesson(tutor) => {
                learn::lessons::screen(&store, solving, tutor.bookmark, tutor.parts)
            }
        },
        Activity::Loading(Loading::Lesson(bookmark)) => {
            learn::lessons::loading(&store, bookmark.topic)
        }
        Activity::Loading(Loading::Puzzles(_)) => learn::puzzles::loading(&store),
    };

    let status_area = use_status_area(&store, aside, sentence);

    html! {
        <>
            { head }
            { status_area }
            <Board store={store.clone()} />
            <div class="buttons">{ buttons }</div>
            <div class="more stack">{ more }</div>
            { tabs(&store) }
            { panels(&store) }
            <Announcer latest={store.announcement().clone()} />
        </>
    }
}
