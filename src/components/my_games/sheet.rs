use yew::prelude::*;

use super::{files::Files, filters::Filters, keep_games::KeepGames, list::List};
use crate::{
    components::{
        controls::{Button, Look, Notice},
        handle::use_store,
    },
    store::{Filter, ListAction, NoticeArea},
    text::t,
};

/// All else comes before the list, which may be thousands long.
#[component]
pub fn MyGames() -> Html {
    let store = use_store();
    let (library, filter) = (store.library(), store.filter());
    let count = library.count(filter);
    let is_a_whole_group =
        count > 0 && !filter.group.is_empty() && *filter == Filter::of_group(filter.group.clone());
    let delete_group = store.handler(|store, _| {
        let games = store.filter().apply(store.library().games());
        store.send(ListAction::Delete(games.into()));
    });
    html! {
        <>
            <div class="panel stack"><KeepGames /><Files /></div>
            <Notice area={NoticeArea::Settings} />
            <Notice area={NoticeArea::Sharing} />
            if library.is_empty() {
                <p class="panel">{ if library.is_unread() { t!(still_loading) } else { t!(games_none) } }</p>
            } else {
                <Filters />
                <p id="games-found" class="note">{ t!(games_found, count) }</p>
                if is_a_whole_group {
                    <Button look={Look::Small} label={t!(games_delete_group)} onclick={delete_group} />
                }
                <List />
            }
        </>
    }
}
