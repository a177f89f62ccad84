//! How components read the state and send actions.

use std::{ops::Deref, rc::Rc};

use web_sys::js_sys::Date;
use yew::prelude::*;

use super::{
    browser::{dom, today},
    landmarks::Landmarks,
};
use crate::store::{Action, State};

#[derive(Default)]
struct Reduced {
    state: Rc<State>,
    landmarks: Rc<Landmarks>,
}

impl Reducible for Reduced {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let state = State::clone(&self.state).at(Date::now() as u64).on(today());
        Rc::new(Self {
            state: Rc::new(state.reduce(action)),
            landmarks: self.landmarks.clone(),
        })
    }
}

/// The state as of one render, and the way to change it. Nearly every handler holds one, so it is one pointer.
#[derive(Clone)]
pub struct Store(Rc<Render>);

struct Render {
    state: Rc<State>,
    landmarks: Rc<Landmarks>,
    handle: UseReducerHandle<Reduced>,
}

/// The one that `App` provides.
#[hook]
pub fn use_store() -> Store {
    use_context().expect("every component is inside App")
}

#[hook]
pub fn use_new_store() -> Store {
    let handle = use_reducer(Reduced::default);
    let Reduced { state, landmarks } = &*handle;
    Store(Rc::new(Render {
        state: state.clone(),
        landmarks: landmarks.clone(),
        handle,
    }))
}

impl Store {
    pub fn send(&self, action: impl Into<Action>) {
        self.0.handle.dispatch(action.into());
    }

    /// The state now, for a listener or a timer that has outlived its render.
    pub fn latest(&self) -> Rc<State> {
        // A handle keeps every state that is read through it, so this reads through a copy.
        self.0.handle.clone().state.clone()
    }

    pub fn landmarks(&self) -> &Landmarks {
        &self.0.landmarks
    }

    /// A handler that sends the same action every time.
    pub fn sender<E: 'static>(&self, action: impl Into<Action>) -> Callback<E> {
        self.repeater(action.into(), Self::send)
    }

    /// A sender for an action whose point is to be seen on the board and in the sentence.
    pub fn board_sender<E: 'static>(&self, action: impl Into<Action>) -> Callback<E> {
        self.repeater(action.into(), Self::show)
    }

    /// The same from a sheet, which gives way.
    pub fn closing_sender<E: 'static>(&self, action: impl Into<Action>) -> Callback<E> {
        self.repeater(action.into(), Self::close_and_show)
    }

    /// A handler that is given the store.
    pub fn handler<E: 'static>(&self, handle: impl Fn(&Self, E) + 'static) -> Callback<E> {
        let store = self.clone();
        Callback::from(move |event| handle(&store, event))
    }

    fn repeater<E: 'static>(&self, action: Action, send: fn(&Self, Action)) -> Callback<E> {
        self.handler(move |store, _| send(store, action.clone()))
    }

    fn show(&self, action: Action) {
        dom::scroll_to_top();
        self.send(action);
    }

    fn close_and_show(&self, action: Action) {
        self.send(Action::CloseSheet);
        self.show(action);
    }
}

impl Deref for Store {
    type Target = State;

    fn deref(&self) -> &State {
        &self.0.state
    }
}

impl PartialEq for Store {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0.state, &other.0.state)
    }
}
