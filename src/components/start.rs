//! Brings the prerendered widget to life.
//!
//! Yew hydrates in one task, and most of that goes on compiling each function at its first call.
//! So the parts that have no effects are first rehearsed outside the document, a task each.

use gloo::{timers::future::TimeoutFuture, utils::document};
use stylist::manager::StyleManager;
use wasm_bindgen_futures::spawn_local;
use yew::{Renderer, prelude::*};

use super::{
    Root, RootProps, actions::Actions, board_art, dom, handle::use_store, mode_switch::ModeSwitch,
    status::Status,
};

pub fn hydrate() {
    spawn_local(async {
        let (Some(root), Ok(stage)) = (dom::root(), document().create_element("div")) else {
            return;
        };
        next_task().await;
        let mut rehearsal = Renderer::<Rehearsal>::with_root(stage).render();
        for part in [Part::ModeSwitch, Part::Status, Part::Actions, Part::Drawing] {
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

#[derive(Clone, Copy, PartialEq)]
enum Part {
    ModeSwitch,
    Status,
    Actions,
    Drawing,
}

#[derive(Default, PartialEq, Properties)]
struct RehearsalProps {
    part: Option<Part>,
}

#[component]
fn Rehearsal(RehearsalProps { part }: &RehearsalProps) -> Html {
    let store = use_store();
    match part {
        None => Html::default(),
        Some(Part::ModeSwitch) => html! { <ModeSwitch {store} /> },
        Some(Part::Status) => html! { <Status {store} /> },
        Some(Part::Actions) => html! { <Actions {store} /> },
        Some(Part::Drawing) => board_art::drawing(&store),
    }
}
