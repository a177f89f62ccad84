use stylist::{manager::StyleManager, yew::ManagerProvider};
use yew::prelude::*;

use super::{
    actions::Actions,
    board::Board,
    handle::use_store,
    hooks::{use_file_drop, use_focus_rescue, use_lesson, use_link, use_memory, use_thinker},
    lesson::{LessonHeading, lesson},
    mode_switch::ModeSwitch,
    panels::panels,
    status::Status,
};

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
    use_memory(&store);
    use_link(&store);
    use_file_drop(&store);
    use_thinker(&store);
    use_lesson(&store);
    use_focus_rescue(&store);

    // A live region repeats itself only if its text changes.
    let said = store.announcement();
    let padding = if said.serial % 2 == 1 { "\u{a0}" } else { "" };

    html! {
        <>
            <div class="lead">
                if store.lesson().is_some() {
                    <LessonHeading store={store.clone()} />
                } else {
                    <ModeSwitch store={store.clone()} />
                }
                <Status store={store.clone()} />
            </div>
            <Board store={store.clone()} />
            if let Some(current) = store.lesson() {
                { lesson(&store, current) }
            } else {
                <Actions store={store.clone()} />
            }
            { panels(&store) }
            <div id="announcer" class="unseen" aria-live="polite" aria-atomic="true">
                { format!("{}{padding}", said.text) }
            </div>
        </>
    }
}
