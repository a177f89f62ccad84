//! How components read the state and send actions.

use std::{ops::Deref, rc::Rc};

use yew::prelude::*;

use super::board::show_board;
use crate::store::{Action, State};

#[derive(Default)]
struct Reduced(Rc<State>);

impl Reducible for Reduced {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        Rc::new(Self(Rc::new(State::clone(&self.0).reduce(action))))
    }
}

/// The state as of one render, and the way to change it.
#[derive(Clone)]
pub struct Store {
    state: Rc<State>,
    dispatcher: UseReducerDispatcher<Reduced>,
}

#[derive(PartialEq, Properties)]
pub struct StoreProps {
    pub store: Store,
}

#[hook]
pub fn use_store() -> Store {
    let handle = use_reducer(Reduced::default);
    Store {
        state: handle.0.clone(),
        dispatcher: handle.dispatcher(),
    }
}

impl Store {
    pub fn send(&self, action: impl Into<Action>) {
        self.dispatcher.dispatch(action.into());
    }

    /// A handler that sends the same action every time.
    pub fn sender<E: 'static>(&self, action: impl Into<Action>) -> Callback<E> {
        let (dispatcher, action) = (self.dispatcher.clone(), action.into());
        Callback::from(move |_| dispatcher.dispatch(action.clone()))
    }

    /// A sender for an action whose point is to be seen on the board.
    pub fn board_sender<E: 'static>(&self, action: impl Into<Action>) -> Callback<E> {
        self.sender(action).reform(|_| show_board())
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
