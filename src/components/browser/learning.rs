//! What Learn needs of the browser: its two files, and the date.

use gloo::{
    net::http::Request,
    timers::callback::{Interval, Timeout},
};
use wasm_bindgen_futures::spawn_local;
use web_sys::js_sys::Date;
use yew::prelude::*;

use super::dom;
use crate::{
    coach::parse_puzzles,
    components::handle::Store,
    store::{Action, Activity, Loading, Subject},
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
        Activity::Loading(Loading::Lesson(_)) => Some(Need::Lessons),
        Activity::Loading(Loading::Puzzles(_)) => Some(Need::Puzzles),
        Activity::Solving(solving) => {
            matches!(solving.subject, Subject::Puzzle(_)).then_some(Need::Tomorrow(store.day()))
        }
        Activity::Playing(_) | Activity::Analysing(_) | Activity::SettingUp(_) => None,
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
                        store.send(Action::SetDay(today()));
                    }
                };
                look();
                (None, Some(Interval::new(CLOCK_MS, look)))
            }
        };
        move || drop(timers)
    });
}

fn lessons(file: &[u8]) -> Action {
    Action::LessonsLoaded(postcard::from_bytes(file).unwrap_or_default())
}

fn puzzles(file: &[u8]) -> Action {
    let all = parse_puzzles(str::from_utf8(file).unwrap_or_default());
    Action::PuzzlesLoaded(all.unwrap_or_default(), today())
}

/// A file that does not come in time is read as an empty one.
fn load(store: Store, name: String, read: fn(&[u8]) -> Action) -> Timeout {
    let waiting = store.clone();
    spawn_local(async move { store.send(read(&fetch(&name).await.unwrap_or_default())) });
    Timeout::new(LIMIT_MS, move || waiting.send(read(&[])))
}

async fn fetch(name: &str) -> Option<Vec<u8>> {
    let response = Request::get(&dom::release_file(name)?).send().await.ok()?;
    response.ok().then_some(response)?.binary().await.ok()
}

/// Days since 1970, by the player's own calendar.
fn today() -> u32 {
    let now = Date::new_0();
    ((now.get_time() - now.get_timezone_offset() * 60_000.0) / 86_400_000.0) as u32
}
