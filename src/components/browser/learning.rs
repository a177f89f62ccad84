//! What Learn needs of the browser: its two files, and the date.

use gloo::{
    timers::callback::{Interval, Timeout},
    utils::window,
};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Response, js_sys::Date};
use yew::prelude::*;

use super::dom;
use crate::{
    coach::parse_puzzles,
    components::handle::Store,
    store::{Action, Activity, Loading, Tab},
};

/// How long a download may take.
const LIMIT_MS: u32 = 15_000;
/// A timer set for midnight would be late after the device has slept.
const CLOCK_MS: u32 = 1_000;

#[hook]
pub fn use_learning(store: &Store) {
    let activity = store.activity();
    // The home has pictures from both files, and does without one that fails.
    let is_home = matches!(activity, Activity::Home(_));
    let awaited = match activity {
        Activity::Loading(loading) => Some(*loading),
        _ => None,
    };
    use_file(
        store,
        (
            is_home && !store.has_lessons(),
            matches!(awaited, Some(Loading::Lesson(_))),
        ),
        || dom::language_folder() + "lessons.bin",
        lessons,
    );
    use_file(
        store,
        (
            is_home && !store.has_puzzles(),
            matches!(awaited, Some(Loading::Puzzles(_))),
        ),
        || "puzzles.txt".into(),
        puzzles,
    );

    let store = store.clone();
    let shows_the_day = store.tab() == Tab::Learn;
    use_effect_with(shows_the_day.then(|| store.day()), |&day| {
        let clock = day.map(|day| {
            let look = move || {
                if today() != day {
                    store.send(Action::NewDay);
                }
            };
            Interval::new(CLOCK_MS, look)
        });
        move || drop(clock)
    });
}

/// Sends for a file as it comes to be wanted, or to be waited for, unless it is on its way.
/// One that does not come in time is read as an empty one.
#[hook]
fn use_file(store: &Store, need: (bool, bool), name: fn() -> String, read: fn(&[u8]) -> Action) {
    let (store, limit) = (store.clone(), use_mut_ref(|| None::<Timeout>));
    use_effect_with(need, move |&(is_wanted, is_awaited)| {
        if (is_wanted || is_awaited) && limit.borrow().is_none() {
            let running = limit.clone();
            let finish = move |file: &[u8]| {
                running.take();
                store.send(read(file));
            };
            let give_up = finish.clone();
            limit.replace(Some(Timeout::new(LIMIT_MS, move || give_up(&[]))));
            spawn_local(async move { finish(&fetch(&name()).await.unwrap_or_default()) });
        }
    });
}

fn lessons(file: &[u8]) -> Action {
    Action::LessonsLoaded(postcard::from_bytes(file).unwrap_or_default())
}

fn puzzles(file: &[u8]) -> Action {
    let all = parse_puzzles(str::from_utf8(file).unwrap_or_default());
    Action::PuzzlesLoaded(all.unwrap_or_default())
}

async fn fetch(name: &str) -> Option<Vec<u8>> {
    let request = window().fetch_with_str(&dom::release_file(name)?);
    let response: Response = JsFuture::from(request).await.ok()?.unchecked_into();
    dom::bytes(response.ok().then_some(response)?.array_buffer().ok()?).await
}

/// Days since 1970, by the player's own calendar.
pub fn today() -> u32 {
    let now = Date::new_0();
    ((now.get_time() - now.get_timezone_offset() * 60_000.0) / 86_400_000.0) as u32
}
