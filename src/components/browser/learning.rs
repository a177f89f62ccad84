//! What Learn needs of the browser: its two files, and the date.

use gloo::{
    timers::callback::{Interval, Timeout},
    utils::window,
};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Response,
    js_sys::{Date, Uint8Array},
};
use yew::prelude::*;

use super::dom;
use crate::{
    coach::parse_puzzles,
    components::handle::Store,
    store::{Action, Activity, SolveAction, Solving, StudyAction},
};

/// How long a download may take.
const LIMIT_MS: u32 = 15_000;
/// A timer set for midnight would be late after the device has slept.
const CLOCK_MS: u32 = 1_000;

#[derive(Clone, Copy, PartialEq)]
enum Need {
    Lessons,
    Puzzles,
    /// The day after this one.
    Tomorrow(u32),
}

#[hook]
pub fn use_learning(store: &Store) {
    let need = match store.activity() {
        Activity::Studying(studying) => studying.exercise().is_none().then_some(Need::Lessons),
        Activity::Solving(solving) => match &**solving {
            Solving::LoadingPuzzles(_) => Some(Need::Puzzles),
            Solving::Puzzles(puzzles) => Some(Need::Tomorrow(puzzles.day())),
            Solving::TurningPoint(..) => None,
        },
        _ => None,
    };
    let store = store.clone();
    use_effect_with(need, move |&need| {
        let timers = match need {
            None => (None, None),
            Some(Need::Lessons) => {
                let name = dom::language_folder() + "lessons.bin";
                (Some(load(store, name, lessons)), None)
            }
            Some(Need::Puzzles) => (Some(load(store, "puzzles.txt".into(), puzzles)), None),
            Some(Need::Tomorrow(day)) => {
                let look = move || {
                    if today() != day {
                        store.send(SolveAction::SetDay(today()));
                    }
                };
                (None, Some(Interval::new(CLOCK_MS, look)))
            }
        };
        move || drop(timers)
    });
}

fn lessons(file: &[u8]) -> Action {
    StudyAction::Loaded(postcard::from_bytes(file).unwrap_or_default()).into()
}

fn puzzles(file: &[u8]) -> Action {
    let all = parse_puzzles(str::from_utf8(file).unwrap_or_default());
    SolveAction::PuzzlesLoaded(all.unwrap_or_default(), today()).into()
}

/// A file that does not come in time is read as an empty one.
fn load(store: Store, name: String, read: fn(&[u8]) -> Action) -> Timeout {
    let waiting = store.clone();
    spawn_local(async move { store.send(read(&fetch(&name).await.unwrap_or_default())) });
    Timeout::new(LIMIT_MS, move || waiting.send(read(&[])))
}

async fn fetch(name: &str) -> Option<Vec<u8>> {
    let request = window().fetch_with_str(&dom::release_file(name)?);
    let response: Response = JsFuture::from(request).await.ok()?.unchecked_into();
    let buffer = JsFuture::from(response.array_buffer().ok()?).await.ok()?;
    Some(Uint8Array::new(&buffer).to_vec())
}

/// Days since 1970, by the player's own calendar.
fn today() -> u32 {
    let now = Date::new_0();
    ((now.get_time() - now.get_timezone_offset() * 60_000.0) / 86_400_000.0) as u32
}
