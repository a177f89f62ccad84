use stylist::{manager::StyleManager, yew::ManagerProvider};
use yew::prelude::*;

use super::{
    analyse,
    board::Board,
    browser::{
        use_file_drop, use_focus_rescue, use_link, use_memory, use_playback, use_puzzle_file,
        use_thinker,
    },
    controls::notice,
    handle::{Store, use_store},
    learn,
    panels::panels,
    play,
    status::Status,
};
use crate::store::{Activity, NoticeArea};

/// What a place puts above the board, and below or beside it.
pub struct Place {
    pub head: Html,
    pub body: Html,
}

impl Place {
    /// Any place but Play.
    pub fn away(store: &Store, head: Html, body: Html) -> Self {
        let body =
            html! { <div class="actions away">{ notice(store, NoticeArea::Game) }{ body }</div> };
        Self { head, body }
    }
}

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
    use_puzzle_file(&store);
    use_playback(&store);
    use_focus_rescue(&store);

    let Place { head, body } = match store.activity() {
        Activity::Playing(playing) => play::place(&store, playing),
        Activity::Reviewing(reviewing) => analyse::place(&store, reviewing),
        Activity::Solving(solving) => learn::place(&store, solving),
    };

    // A live region repeats itself only if its text changes.
    let said = store.announcement();
    let padding = if said.serial % 2 == 1 { "\u{a0}" } else { "" };

    html! {
        <>
            <div class="lead">
                { head }
                <Status store={store.clone()} />
            </div>
            <Board store={store.clone()} />
            { body }
            { panels(&store) }
            <div id="announcer" class="unseen" aria-live="polite" aria-atomic="true">
                { format!("{}{padding}", said.text) }
            </div>
        </>
    }
}
