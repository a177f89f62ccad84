//! How components read the state and send actions.

use std::{ops::Deref, rc::Rc};

use web_sys::js_sys::Date;
use yew::prelude::*;

use super::browser::{dom, today};
use crate::store::{Action, State};

#[derive(Default)]
struct Reduced(Rc<State>);

impl Reducible for Reduced {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let state = State::clone(&self.0).at(Date::now() as u64).on(today());
        Rc::new(Self(Rc::new(state.reduce(action))))
    }
}

/// The state as of one render, and the way to change it.
#[derive(Clone)]
pub struct Store {
    state: Rc<State>,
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
    Store {
        state: handle.0.clone(),
        handle,
    }
}

impl Store {
    pub fn send(&self, action: impl Into<Action>) {
        self.handle.dispatch(action.into());
    }

    /// The state now, for a listener or a timer that has outlived its render.
    pub fn latest(&self) -> Rc<State> {
        // A handle keeps every state that is read through it, so this reads through a copy.
        self.handle.clone().0.clone()
    }

    /// A handler that sends the same action every time.
    pub fn sender<E: 'static>(&self, action: impl Into<Action>) -> Callback<E> {
        let (dispatcher, action) = (self.handle.dispatcher(), action.into());
        Callback::from(move |_| dispatcher.dispatch(action.clone()))
    }

    /// A sender for an action whose point is to be seen on the board and in the sentence.
    pub fn board_sender<E: 'static>(&self, action: impl Into<Action>) -> Callback<E> {
        self.sender(action).reform(|_| dom::scroll_to_top())
    }

    /// The same from a sheet, which gives way.
    pub fn closing_sender<E: 'static>(&self, action: impl Into<Action>) -> Callback<E> {
        let (store, then) = (self.clone(), self.board_sender(action));
        Callback::from(move |event| {
            store.send(Action::CloseSheet);
            then.emit(event);
        })
    }

    /// A handler that is given the store.
    pub fn handler<E: 'static>(&self, handle: impl Fn(&Self, E) + 'static) -> Callback<E> {
        let store = self.clone();
        Callback::from(move |event| handle(&store, event))
    }
}

impl Deref for Store {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

impl PartialEq for Store {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}
