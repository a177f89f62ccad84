//! Play: a game against the computer or a friend.

mod level;
mod mode_switch;

use yew::prelude::*;

use self::{level::level, mode_switch::mode_switch};
use super::{
    board::fit_board,
    browser::share,
    controls::{Button, row},
    handle::Store,
    screen::Screen,
    status_area::{explained, last_move_line, sentence},
};
use crate::{
    engine::Strength,
    store::{Action, Choice, Mode, NoticeArea, Playing, ReviewAction, Start},
    text::t,
};

pub fn screen(store: &Store, playing: &Playing) -> Screen {
    let hint = playing
        .hint_shown()
        .map(|hint| explained(store, "hint", &hint));
    let meaning = || {
        store
            .session()
            .meaning()
            .map(|text| html! { <>{ sentence("meaning", text) }{ for other_game(store) }</> })
    };
    Screen {
        head: mode_switch(store),
        aside: html! {
            <div class="aside">
                { store.session().variant().map(|name| html! { <p id="variant">{ name }</p> }) }
                <p id="last-move" class="last-move" data-loading={t!(page_loading)}><span>{ last_move_line(store.position()) }</span></p>
            </div>
        },
        sentence: hint.or_else(meaning).unwrap_or_default(),
        buttons: buttons(store),
        more: html! { <>if store.session().mode() == Mode::Computer { { level(store) } }{ offers(store) }</> },
    }
}

/// Three places that never move, each holding what applies now.
fn buttons(store: &Store) -> Html {
    let session = store.session();
    let undo = Button::new(t!(undo), store.sender(Action::Undo))
        .enabled(session.can_undo())
        .repeating();
    if is_choosing(store) {
        let choices = session
            .stage()
            .choices()
            .iter()
            .map(|&choice| choice_button(store, choice));
        return row("play choices", [undo].into_iter().chain(choices).collect());
    }
    let (is_over, is_lost) = (session.game().is_over(), session.is_lost_to_the_computer());
    let help = if session.is_ready_to_send() {
        let send = store.handler(|store, _| {
            share(
                store,
                store.session().game(),
                NoticeArea::Game,
                t!(link_copied_to_send),
            )
        });
        Button::new(t!(send_move), send).main(true)
    } else if is_over {
        review(store).main(is_lost)
    } else {
        Button::new(t!(hint), store.sender(Action::Hint))
            .enabled(store.awaits_a_person() && !session.is_opening())
            .repeating()
    };
    let again = match store.step_up() {
        Some(strength) => try_step(store, strength),
        None if is_over => play_again(store),
        None => Button::new(t!(new_game), store.sender(Action::NewGame)),
    };
    row(
        "play",
        vec![
            undo,
            help,
            again.main(is_over && !is_lost && !session.is_ready_to_send()),
            fit_board(store),
        ],
    )
}

/// The next game that the buttons do not offer: the same step after a win, or the one below.
fn other_game(store: &Store) -> Option<Button> {
    let lower = || store.step_down().map(|strength| try_step(store, strength));
    let offer = store.step_up().map(|_| play_again(store)).or_else(lower);
    offer.map(|offer| offer.class("link"))
}

fn play_again(store: &Store) -> Button {
    Button::new(t!(play_again), store.sender(Action::NewGame))
}

fn try_step(store: &Store, name: Strength) -> Button {
    Button::new(t!(try_step, name), store.sender(Action::PlayAt(name)))
}

fn is_choosing(store: &Store) -> bool {
    !store.session().stage().choices().is_empty() && !store.session().computer_to_move()
}

fn choice_button(store: &Store, choice: Choice) -> Button {
    let label = match choice {
        Choice::Take(side) => t!(take, side),
        Choice::AddTwo => t!(add_two),
    };
    Button::new(label, store.sender(Action::Decide(choice))).answering()
}

fn offers(store: &Store) -> Html {
    let session = store.session();
    let mut offers = Vec::new();
    if is_choosing(store) {
        offers.push(Button::new(t!(new_game), store.board_sender(Action::NewGame)).class("link"));
        offers.push(fit_board(store));
    }
    if session.game().is_over() && session.mode() == Mode::Computer {
        let (label, swap) = match store.settings().start {
            Start::Swap2 { computer_opens } => (
                t!(swap_openers),
                Action::SetStart(Start::Swap2 {
                    computer_opens: !computer_opens,
                }),
            ),
            _ => (
                t!(swap_colours),
                Action::PlayAs(session.player().opponent()),
            ),
        };
        offers.push(Button::new(label, store.sender(swap)).class("link"));
    }
    // A finished game has Review among its buttons, unless a move is waiting to be sent.
    if session.can_review() && (!session.game().is_over() || session.is_ready_to_send()) {
        offers.push(review(store).class("link"));
    }
    row("offers", offers)
}

fn review(store: &Store) -> Button {
    Button::new(t!(review), store.sender(ReviewAction::Open))
}
