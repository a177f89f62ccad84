use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::{
    components::{
        browser::dom,
        controls::{Button, note, row},
        handle::Store,
        stepper::{step_for_key, stepper},
    },
    rules::{Point, Stone},
    store::Action,
    text::{Keyword, t},
};

/// The moves so far, and the ways to step through them. The list is one tab stop.
#[hook]
pub fn use_move_list(store: &Store) -> Html {
    let session = store.session();
    let (game, shown) = (session.game(), session.moves_shown());
    use_effect_with(shown, |&shown| {
        if shown > 0 {
            follow_current_move();
        }
    });

    let on_key = store.handler(|store, event: KeyboardEvent| {
        if let Some(step) = step_for_key(&event) {
            store.send(Action::Step(step));
            event.prevent_default();
        }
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
                    onclick={store.sender(Action::View(number)).reform(|_| dom::scroll_back_to(".board"))}
                >{ t!(move_entry, number, point) }</button>
            </li>
        }
    };
    let onwards = vec![
        Button::new(t!(redo), store.sender(Action::Redo))
            .enabled(session.can_redo())
            .repeating(),
        Button::new(t!(play_from_here), store.board_sender(Action::PlayFromHere))
            .enabled(session.is_looking_back()),
        Button::new(
            t!(play_computer_from_here),
            store.board_sender(Action::PlayComputerFromHere),
        )
        .enabled(!store.position().is_over()),
    ];
    html! {
        <>
            { stepper(store) }
            { row("pairs", onwards) }
            if game.moves().is_empty() {
                { note(t!(no_moves)) }
            } else {
                <ol class="move-list" aria-label={t!(move_list)} onkeydown={on_key}>{ for game.turns().zip(1..).map(entry) }</ol>
            }
        </>
    }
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
