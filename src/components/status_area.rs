use stylist::yew::use_style;
use yew::prelude::*;

use super::{
    controls::{Button, notice_buttons},
    handle::Store,
};
use crate::{
    coach::Topic,
    rules::Game,
    store::{Action, LearnAction, NoticeArea, Tab},
    text::{Keyword, t},
    words::Explanation,
};

/// The status and the sentence that matters now. Its height is fixed, so that nothing moves.
#[hook]
pub fn use_status_area(store: &Store, aside: Html, sentence: Html) -> Html {
    let status_row = use_style!(
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        justify-content: space-between;
        gap: 0 0.5rem;
    );
    let (game, is_playing) = (store.position(), store.tab() == Tab::Play);
    let stated = (store.session().stated_result()).filter(|_| game == store.session().game());
    let side = match stated {
        Some(stated) => stated.winner(),
        None if game.is_over() => game.winner(),
        None => Some(game.turn()),
    };
    // Away from the game, a stone says only whose move is wanted.
    let side = side.filter(|_| is_playing || store.has_a_turn());
    let side = side.filter(|_| !is_playing || store.session().stage().choices().is_empty());
    // A record's players and event can be of any length, and must not hide its result.
    let session = store.session();
    let is_credited = is_playing
        && session.is_decided()
        && session.heading().is_some()
        && store.notice(NoticeArea::Game).is_none();
    let sentence = match (store.notice(NoticeArea::Game), store.unconfirmed()) {
        (Some(notice), _) => html! { <p id="sentence" class="notice">{ notice }</p> },
        // Not a notice, which would scroll the page between the two taps.
        (None, Some(point)) => html! { <p id="sentence">{ t!(point_chosen, point) }</p> },
        (None, None) => sentence,
    };
    let restore = (is_playing && store.can_restore() && !store.is_hinting())
        .then(|| Button::new(t!(restore_previous), store.sender(Action::RestorePrevious)));
    let links = notice_buttons(store, NoticeArea::Game)
        .into_iter()
        .chain(restore);
    html! {
        <div class={classes!("status-area", (is_playing && game.is_over()).then_some("finished"), is_credited.then_some("credited"))}>
            <div class={status_row}>
                <p id="status" class="status" data-side={side.map(|side| side.keyword())}>{ store.status() }</p>
                { aside }
            </div>
            <div class="sentence" tabindex={is_credited.then_some("0")}>{ sentence }{ for links.map(|it| it.class("link")) }</div>
        </div>
    }
}

/// `tone` is its class.
pub fn sentence(tone: &'static str, text: String) -> Html {
    html! { <p id="sentence" class={tone}>{ text }</p> }
}

/// A sentence of the coach's, in which each term leads to its lesson.
pub fn explained(store: &Store, tone: &'static str, explanation: &Explanation) -> Html {
    let piece = |(words, topic): (&str, Option<Topic>)| match topic {
        Some(topic) => lesson_link(store, topic, words.into()),
        None => Html::from(words),
    };
    html! { <p id="sentence" class={tone}>{ for explanation.pieces().into_iter().map(piece) }</p> }
}

/// "Lesson: The open three"
pub fn suggestion(store: &Store, name: Topic) -> Html {
    lesson_link(store, name, t!(lesson_suggested, name))
}

/// A link and not a button, which could not run on from one line to the next.
fn lesson_link(store: &Store, topic: Topic, words: String) -> Html {
    let action = LearnAction::LookUp(topic);
    let look_up = (store.board_sender(action)).reform(|click: MouseEvent| click.prevent_default());
    html! { <a href={format!("#{}", action.fragment())} onclick={look_up}>{ words }</a> }
}

pub fn last_move_line(game: &Game) -> String {
    game.moves()
        .last()
        .map_or_else(|| t!(last_move_none), |point| t!(last_move, point))
}
