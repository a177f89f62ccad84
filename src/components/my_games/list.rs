use gloo::utils::document_element;
use web_sys::Element;
use yew::prelude::*;

use super::row::Row;
use crate::{
    components::{
        browser::listen, controls::Button, handle::use_store, style::style, watch::use_watch,
    },
    store::Filter,
    text::t,
};

/// How many rows are added at a time.
const BATCH: usize = 12;
/// They are added when the list's end is within so many windows of the top.
const LEAD: i32 = 3;

/// It grows as it is scrolled, or by a button for those who do not scroll.
#[component]
pub fn List() -> Html {
    let (store, list) = (use_store(), use_node_ref());
    let (filter, library) = (store.filter(), store.library());
    let games = library.filtered(filter);
    let (grown, redraw) = (
        use_mut_ref(|| (Filter::default(), BATCH)),
        use_force_update(),
    );
    // With another filter, it is short again.
    if grown.borrow().0 != *filter {
        grown.replace((filter.clone(), BATCH));
    }
    let shown = grown.borrow().1;
    let grow = Callback::from(move |()| {
        grown.borrow_mut().1 = shown + BATCH;
        redraw.force_update();
    });
    let has_more = shown < games.len();
    use_watch((shown, has_more), {
        let (list, grow) = (list.clone(), grow.clone());
        move |_| {
            let is_near = |list: Element| {
                let limit = LEAD * document_element().client_height();
                list.get_bounding_client_rect().bottom() < limit.into()
            };
            let hear = move |_: &Event| {
                if has_more && list.cast().is_some_and(is_near) {
                    grow.emit(());
                }
            };
            listen("scroll", Box::new(hear))
        }
    });
    let first_store = use_mut_ref(|| store.clone()).borrow().clone();
    html! {
        <>
            if !games.is_empty() {
                <ul ref={list} class="games panel List" aria-label={t!(my_games)}>
                    for game in games.iter().take(shown) {
                        <Row game={game.clone()} deleted={library.deleted_with(game)} is_renaming={store.is_renaming(game)} store={first_store.clone()} />
                    }
                </ul>
            }
            if has_more { <Button label={t!(games_more)} onclick={grow.reform(drop)} /> }
        </>
    }
}

style!(
    "List",
    r#"
    padding: 0 10px;
    overflow-anchor: none;

    li + li { border-top: 1px solid var(--line); }
    "#
);
