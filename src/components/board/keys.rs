//! The keys that work on the board.

use yew::prelude::*;

use crate::{
    components::handle::Store,
    rules::{Direction, Point},
    store::{Action, Command, Sheet},
    text::t,
};

/// Acts on a key pressed at `point`. False if the key is not the board's.
pub fn press(store: &Store, point: Point, event: &KeyboardEvent) -> bool {
    if event.alt_key() {
        return false;
    }
    let go = |destination: Option<Point>, edge: &'static str| match destination
        .and_then(|point| store.landmarks().cell(point))
    {
        Some(cell) => drop(cell.focus()),
        None => store.send(Action::Say(t!(board_edge, edge))),
    };
    let (row, column) = (
        || point.line(Direction::Row),
        || point.line(Direction::Column),
    );
    match (event.key().as_str(), event.ctrl_key() || event.meta_key()) {
        ("Home", true) => go(Some(point.size().first().upside_down()), "top"),
        ("End", true) => go(Some(point.size().last().upside_down()), "bottom"),
        // Mac laptops have none of the four paging keys.
        ("Home", false) | ("ArrowLeft", true) => go(row().next(), "left"),
        ("End", false) | ("ArrowRight", true) => go(row().last(), "right"),
        ("PageUp", false) | ("ArrowUp", true) => go(column().last(), "top"),
        ("PageDown", false) | ("ArrowDown", true) => go(column().next(), "bottom"),
        (_, true) => return false,
        ("ArrowLeft", _) => go(point.step(Direction::Row, -1), "left"),
        ("ArrowRight", _) => go(point.step(Direction::Row, 1), "right"),
        ("ArrowUp", _) => go(point.step(Direction::Column, 1), "top"),
        ("ArrowDown", _) => go(point.step(Direction::Column, -1), "bottom"),
        // A key held down must not confirm its own move.
        ("Enter" | " ", _) if event.repeat() => {}
        ("Enter" | " ", _) => store.send(Action::Choose(point)),
        (key, _) => {
            let Some(command) = store.command_for(key, &event.code(), event.shift_key()) else {
                return false;
            };
            if command == Command::Help {
                store.send(Action::Open(Sheet::Typing));
            }
            store.send(Action::Press(command));
        }
    }
    true
}
