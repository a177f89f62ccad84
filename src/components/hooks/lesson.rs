use gloo::{timers::callback::Timeout, utils::window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Response, js_sys::Date};
use yew::prelude::*;

use crate::{
    coach::{Puzzle, parse_puzzles},
    components::{dom, handle::Store},
    store::{Lesson, LessonAction},
};

/// The time between the stones of a line that is playing out.
const STONE_MS: u32 = 500;

/// Fetches the puzzles when they are opened, and plays out any line on the board.
#[hook]
pub fn use_lesson(store: &Store) {
    use_effect_with(matches!(store.lesson(), Some(Lesson::LoadingPuzzles)), {
        let store = store.clone();
        move |&wanted| {
            if wanted {
                spawn_local(async move {
                    store.send(LessonAction::PuzzlesLoaded(
                        fetch_puzzles().await.unwrap_or_default(),
                        today(),
                    ))
                });
            }
        }
    });

    let playing = store
        .lesson()
        .and_then(Lesson::line)
        .filter(|line| line.is_playing())
        .cloned();
    let store = store.clone();
    use_effect_with(playing, move |playing| {
        let next = playing.is_some().then(|| {
            let wait = if dom::prefers_reduced_motion() {
                0
            } else {
                STONE_MS
            };
            Timeout::new(wait, move || store.send(LessonAction::AdvanceLine))
        });
        move || drop(next)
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
