use gloo::{timers::callback::Timeout, utils::window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Response, js_sys::Date};
use yew::prelude::*;

use super::dom;
use crate::{
    coach::{Puzzle, parse_puzzles},
    components::handle::Store,
    store::{Activity, SolveAction, Solving},
};

/// How long the download may take.
const LIMIT_MS: u32 = 15_000;

/// Fetches the puzzles when they are opened.
#[hook]
pub fn use_puzzle_file(store: &Store) {
    let wanted = matches!(store.activity(), Activity::Solving(solving) if matches!(**solving, Solving::LoadingPuzzles));
    let store = store.clone();
    use_effect_with(wanted, move |&wanted| {
        let give_up = wanted.then(|| {
            let waiting = store.clone();
            spawn_local(async move {
                let puzzles = fetch_puzzles().await.unwrap_or_default();
                store.send(SolveAction::PuzzlesLoaded(puzzles, today()));
            });
            Timeout::new(LIMIT_MS, move || {
                waiting.send(SolveAction::PuzzlesLoaded(Vec::new(), 0))
            })
        });
        move || drop(give_up)
    });
}

async fn fetch_puzzles() -> Option<Vec<Puzzle>> {
    let request = window().fetch_with_str(&dom::release_file("puzzles.txt")?);
    let response: Response = JsFuture::from(request).await.ok()?.unchecked_into();
    let text = JsFuture::from(response.text().ok()?)
        .await
        .ok()?
        .as_string()?;
    parse_puzzles(&text).ok()
}

/// Days since 1970, by the player's own calendar.
fn today() -> u32 {
    let now = Date::new_0();
    ((now.get_time() - now.get_timezone_offset() * 60_000.0) / 86_400_000.0) as u32
}
