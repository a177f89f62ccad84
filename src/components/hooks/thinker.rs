use gloo::timers::callback::Timeout;
use web_sys::js_sys::Math;
use yew::prelude::*;

use crate::{
    components::handle::Store,
    engine::light_move,
    store::{Action, Job},
};

/// Long enough for a reply to read as a turn.
const PAUSE_MS: u32 = 450;

/// Does the thinking that the state is waiting for, and stops when it no longer is.
#[hook]
pub fn use_thinker(store: &Store) {
    let store = store.clone();
    use_effect_with(store.ticket(), move |&ticket| {
        let pause = store.job().map(|Job::Move(game, level)| {
            Timeout::new(PAUSE_MS, move || {
                if let Some(point) = light_move(&game, level, fresh_seed()) {
                    store.send(Action::AiMove(ticket, point));
                }
            })
        });
        move || drop(pause)
    });
}

fn fresh_seed() -> u64 {
    (Math::random() * f64::from(u32::MAX)) as u64
}
