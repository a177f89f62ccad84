//! Brings the prerendered widget to life.
//!
//! Yew hydrates in one task, and most of that goes on compiling each function at its first call.
//! So the parts that have no effects are first rehearsed outside the document, a task each.

use gloo::{timers::future::TimeoutFuture, utils::document};
use stylist::manager::StyleManager;
use wasm_bindgen_futures::spawn_local;
use yew::{Renderer, prelude::*};

use super::{
    Root, RootProps,
    board::drawing::drawing,
    browser::dom,
    handle::{Store, use_store},
    navigation::places,
    play,
};
use crate::{store::Playing, text};

const PARTS: [fn(&Store) -> Html; 4] = [
    |store| play::screen(store, &Playing::default()).head,
    places,
    |store| play::screen(store, &Playing::default()).buttons,
    |store| drawing(store),
];

pub fn hydrate() {
    spawn_local(async {
        let (Some(root), Ok(stage)) = (dom::root(), document().create_element("div")) else {
            return;
        };
        text::install(&dom::catalogue());
        next_task().await;
        let mut rehearsal = Renderer::<Rehearsal>::with_root(stage).render();
        for part in 0..PARTS.len() {
            next_task().await;
            rehearsal.update(RehearsalProps { part: Some(part) });
        }
        next_task().await;
        rehearsal.destroy();
        let styles = StyleManager::default();
        Renderer::<Root>::with_root_and_props(root, RootProps { styles }).hydrate();
    });
}

fn next_task() -> TimeoutFuture {
    TimeoutFuture::new(0)
}

#[derive(Default, PartialEq, Properties)]
struct RehearsalProps {
    part: Option<usize>,
}

#[component]
fn Rehearsal(RehearsalProps { part }: &RehearsalProps) -> Html {
    let store = use_store();
    part.map(|part| PARTS[part](&store)).unwrap_or_default()
}
