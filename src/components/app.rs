use stylist::{manager::StyleManager, yew::ManagerProvider};
use yew::prelude::*;

use super::{
    actions::Actions,
    board::Board,
    handle::use_store,
    hooks::{use_focus_rescue, use_thinker},
    mode_switch::ModeSwitch,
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
    use_thinker(&store);
    use_focus_rescue(&store);

    // A live region repeats itself only if its text changes.
    let said = store.announcement();
    let padding = if said.beat { "\u{a0}" } else { "" };

    html! {
        <>
            <div class="lead">
                <ModeSwitch store={store.clone()} />
                <Status store={store.clone()} />
            </div>
            <Board store={store.clone()} />
            <Actions store={store.clone()} />
            <div id="announcer" class="unseen" aria-live="polite" aria-atomic="true">
                { format!("{}{padding}", said.text) }
            </div>
        </>
    }
}
