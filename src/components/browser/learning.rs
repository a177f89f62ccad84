//! What Learn needs of the browser: its two files, and the date.

use std::{cell::RefCell, rc::Rc};

use gloo::{
    timers::callback::{Interval, Timeout},
    utils::window,
};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Response, js_sys::Date};

use super::{after, dom};
use crate::{
    coach::parse_puzzles,
    components::handle::Store,
    store::{Action, Activity, Loading, Tab},
};

/// How long a download may take.
const LIMIT_MS: u32 = 15_000;
/// A timer set for midnight would be late after the device has slept.
const CLOCK_MS: u32 = 1_000;

#[derive(Default)]
pub struct Learning {
    lessons: Download,
    puzzles: Download,
    clock: Option<Interval>,
}

impl Learning {
    pub fn follow(&mut self, before: &Store, now: &Store) {
        let is_due =
            |need: fn(&Store) -> Need| need(now) != need(before) && need(now) != Need::None;
        if is_due(need_of_lessons) {
            (self.lessons).start(now, dom::language_folder() + "lessons.bin", lessons);
        }
        if is_due(need_of_puzzles) {
            self.puzzles.start(now, "puzzles.txt".into(), puzzles);
        }
        if day_shown(now) != day_shown(before) {
            self.clock = day_shown(now).map(|day| {
                let store = now.clone();
                let look = move || {
                    if today() != day {
                        store.send(Action::NewDay);
                    }
                };
                Interval::new(CLOCK_MS, look)
            });
        }
    }
}

fn day_shown(store: &Store) -> Option<u32> {
    (store.tab() == Tab::Learn).then(|| store.day())
}

#[derive(PartialEq)]
enum Need {
    None,
    /// The home has pictures from both files, and does without one that fails.
    Wanted,
    Awaited,
}

fn need_of_lessons(store: &Store) -> Need {
    match store.activity() {
        Activity::Home(_) if !store.has_lessons() => Need::Wanted,
        Activity::Loading(Loading::Lesson(_)) => Need::Awaited,
        _ => Need::None,
    }
}

fn need_of_puzzles(store: &Store) -> Need {
    match store.activity() {
        Activity::Home(_) if !store.has_puzzles() => Need::Wanted,
        Activity::Loading(Loading::Puzzles(_)) => Need::Awaited,
        _ => Need::None,
    }
}

/// It holds its time limit while its file is on the way.
#[derive(Clone, Default)]
struct Download(Rc<RefCell<Option<Timeout>>>);

impl Download {
    /// A file that does not come in time is read as an empty one.
    fn start(&self, store: &Store, name: String, read: fn(&[u8]) -> Action) {
        if self.0.borrow().is_some() {
            return;
        }
        let (store, download) = (store.clone(), self.clone());
        let finish = move |file: &[u8]| {
            download.0.take();
            store.send(read(file));
        };
        let give_up = finish.clone();
        (self.0).replace(Some(after(LIMIT_MS, move || give_up(&[]))));
        spawn_local(async move { finish(&fetch(&name).await.unwrap_or_default()) });
    }
}

fn lessons(file: &[u8]) -> Action {
    Action::LessonsLoaded(
        postcard::from_bytes::<Vec<_>>(file)
            .unwrap_or_default()
            .into(),
    )
}

fn puzzles(file: &[u8]) -> Action {
    let all = parse_puzzles(str::from_utf8(file).unwrap_or_default());
    Action::PuzzlesLoaded(all.unwrap_or_default().into())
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
