use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::{
    components::{
        browser::dom,
        controls::{button_if, note, row},
        handle::{Store, StoreProps},
    },
    rules::{Point, Stone},
    store::{Action, Command},
    text::{Keyword, t},
};

/// The moves so far, and the ways to step through them. The list is one tab stop.
#[component]
pub fn MoveList(StoreProps { store }: &StoreProps) -> Html {
    let session = store.session();
    let (game, shown) = (session.game(), session.moves_shown());
    use_effect_with(shown, |&shown| {
        if shown > 0 {
            follow_current_move();
        }
    });

    let on_key = store.handler(|store, event: KeyboardEvent| {
        store.send(match event.key().as_str() {
            "ArrowLeft" | "ArrowUp" => Action::Press(Command::Back),
            "ArrowRight" | "ArrowDown" => Action::Press(Command::Forward),
            "Home" => Action::View(0),
            "End" => Action::View(usize::MAX),
            _ => return,
        });
        event.prevent_default();
    });
    let entry = |((side, point), number): ((Stone, Point), usize)| {
        html! {
            <li key={number}>
                <button
                    type="button"
                    data-side={side.keyword()}
                    aria-label={t!(move_entry_spoken, number, point, side)}
                    aria-current={(number == shown).then_some("step")}
                    tabindex={if number == shown.max(1) { "0" } else { "-1" }}
                    onclick={store.sender(Action::View(number))}
                >{ t!(move_entry, number, point) }</button>
            </li>
        }
    };
    let onwards = vec![
        button_if(session.can_redo(), t!(redo), store.sender(Action::Redo)),
        button_if(
            session.is_looking_back(),
            t!(play_from_here),
            store.sender(Action::PlayFromHere),
        ),
        button_if(
            !store.position().is_over(),
            t!(play_computer_from_here),
            store.sender(Action::PlayComputerFromHere),
        ),
    ];
    html! {
        <>
            { stepper(store) }
            { row("even", onwards) }
            if game.moves().is_empty() {
                { note(t!(no_moves)) }
            } else {
                <ol class="move-list" aria-label={t!(move_list)} onkeydown={on_key}>{ for game.turns().zip(1..).map(entry) }</ol>
            }
        </>
    }
}

pub fn stepper(store: &Store) -> Html {
    let (back, forward) = (
        store.session().moves_shown() > 0,
        store.session().is_looking_back(),
    );
    let buttons = vec![
        button_if(back, t!(step_first), store.sender(Action::View(0))),
        button_if(
            back,
            t!(step_previous),
            store.sender(Action::Press(Command::Back)),
        ),
        button_if(
            forward,
            t!(step_next),
            store.sender(Action::Press(Command::Forward)),
        ),
        button_if(
            forward,
            t!(step_last),
            store.sender(Action::View(usize::MAX)),
        ),
    ];
    row("even", buttons)
}

fn follow_current_move() {
    let current = || dom::find::<HtmlElement>(".move-list [aria-current]");
    dom::pass_focus(".move-list button", current);
    if let (Some(list), Some(current)) = (dom::find::<Element>("[open] .move-list"), current()) {
        list.set_scroll_top(
            current.offset_top() - (list.client_height() - current.offset_height()) / 2,
        );
    }
}
