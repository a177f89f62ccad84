use stylist::yew::use_style;
use yew::prelude::*;

use super::{controls::Button, handle::Store};
use crate::{
    rules::Game,
    store::{Action, NoticeArea, Place},
    text::{Keyword, t},
};

/// The status and the sentence that matters now. Its height is fixed, so that nothing moves.
#[hook]
pub fn use_talk(store: &Store, aside: Html, sentence: Html) -> Html {
    let status_row = use_style!(
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        justify-content: space-between;
        gap: 0 0.5rem;
    );
    let (game, is_playing) = (store.position(), store.place() == Place::Play);
    let side = if game.is_over() {
        game.winner()
    } else {
        Some(game.turn())
    };
    // Away from the game, a stone says only whose move is wanted.
    let side = side.filter(|_| is_playing || store.has_a_turn());
    let side = side.filter(|_| !is_playing || store.session().stage().choices().is_empty());
    let sentence = match store.notice(NoticeArea::Game) {
        Some(notice) => html! { <p id="sentence" class="notice">{ notice }</p> },
        None => sentence,
    };
    let restore = (is_playing && store.can_restore() && !store.is_hinting()).then(|| {
        Button::new(t!(restore_previous), store.sender(Action::RestorePrevious)).class("link")
    });
    html! {
        <div class={if is_playing && game.is_over() { "talk finished" } else { "talk" }}>
            <div class={status_row}>
                <p id="status" class="status" data-side={side.map(|side| side.keyword())}>{ store.status() }</p>
                { aside }
            </div>
            <div class="sentence">{ sentence }{ for restore }</div>
        </div>
    }
}

/// `tone` is its class.
pub fn sentence(tone: &'static str, text: String) -> Html {
    html! { <p id="sentence" class={tone}>{ text }</p> }
}

pub fn last_move_line(game: &Game) -> String {
    game.last_move()
        .map_or_else(|| t!(last_move_none), |point| t!(last_move, point))
}
