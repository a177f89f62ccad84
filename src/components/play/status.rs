use yew::prelude::*;

use crate::{
    components::{
        controls::{Button, Look, disc},
        frame::{Sentence, StatusAreaProps, last_move_line, status_area},
        handle::{Store, use_store},
        style::style,
    },
    rules::{Rule, Stone},
    store::{Action, Activity, NoticeArea},
    text::t,
    words::Explanation,
};

/// About two lines on a phone. A longer sentence runs on from the status, in the last move's place.
const SHORT: usize = 72;
/// About three lines, with the status. Only four need to be set close.
const MIDDLING: usize = 116;
/// What a rule's button takes besides its words.
const CHIP: usize = 4;

/// Whose move it is, or the result, and a hint or what else there is to say.
#[component]
pub fn PlayStatus() -> Html {
    let store = use_store();
    let Activity::Playing(playing) = store.activity() else {
        return Html::default();
    };
    let (session, game) = (store.session(), store.position());
    let invitation = || {
        let is_untouched = game.board().is_empty() && store.awaits_a_person();
        (is_untouched && !store.can_restore() && !session.can_redo()).then(|| t!(first_move))
    };
    let (tone, words) = match playing.hint_shown() {
        Some(hint) => ("hint", Some(hint)),
        None => match session.meaning() {
            Some(meaning) => ("meaning", Some(meaning.into())),
            None => ("invitation", invitation().map(Explanation::from)),
        },
    };
    let notice = store.notice(NoticeArea::Game);
    let mut offers = offers(&store, tone != "hint" && notice.is_none());
    // On a phone the move list's own Redo is below the window.
    if session.can_redo() && tone == "invitation" && notice.is_none() {
        offers.push((t!(redo), Action::Redo));
    }
    let caro = t!(caro_offer);
    if !caro.is_empty()
        && tone == "invitation"
        && words.is_some()
        && notice.is_none()
        && game.rule() != Rule::Caro
    {
        offers.push((caro, Action::PlayCaro));
    }
    // A record's players and event can be of any length, and must not hide its result.
    let is_credited = session.is_decided() && session.heading().is_some() && notice.is_none();
    let is_finished = session.is_decided() && !session.is_looking_back();
    let text = notice.map_or_else(
        || words.clone().unwrap_or_default().to_string(),
        String::from,
    );
    let labels = offers.iter().map(|(label, _)| label.as_str());
    let length: usize = labels.chain([text.as_str()]).map(width).sum();
    let rules = store.rules_offered(NoticeArea::Game);
    let has_rules = !rules.is_empty();
    let chips = rules.iter().map(|&name| width(&t!(use_rule, name)) + CHIP);
    let is_long =
        !is_credited && (length > SHORT || has_rules) && (!is_finished || notice.is_some());
    let status = session.headline();
    let is_close = width(&status) + length + chips.sum::<usize>() > MIDDLING;
    let offer = |(label, action): (String, Action)| html! { <Button look={Look::Link} {label} onclick={store.sender(action)} /> };
    let parts = StatusAreaProps {
        status: status.into(),
        note: None,
        badge: Some(html! { if let Some(side) = side(&store) { { disc(side) } } }),
        aside: html! { <p id="last-move" class="last-move" data-loading={t!(still_loading)}><span>{ last_move_line(game) }</span></p> },
        sentence: html! { if let Some(words) = words { <Sentence {tone} {words} /> } },
        children: offers.into_iter().map(offer).collect(),
        scrolls: is_credited,
    };
    html! {
        <div
            class="status-area PlayStatus"
            data-finished={is_finished.then_some("")}
            data-credited={is_credited.then_some("")}
            data-long={is_long.then_some("")}
            data-close={is_close.then_some("")}
        >
            { status_area(&store, &parts) }
        </div>
    }
}

/// Whose move it is, or who has won.
fn side(store: &Store) -> Option<Stone> {
    let (session, game) = (store.session(), store.position());
    match session.stated_result().filter(|_| game == session.game()) {
        _ if !session.stage().choices().is_empty() => None,
        Some(stated) => stated.winner(),
        None if game.is_over() => game.winner(),
        None => Some(game.turn()),
    }
}

/// The games that the buttons do not offer: the same step after a win or the one below after
/// losses, and the game that this one displaced.
fn offers(store: &Store, tells_the_result: bool) -> Vec<(String, Action)> {
    let again = store.step_up().map(|_| (t!(play_again), Action::NewGame));
    let lower = (store.step_down()).map(|name| (t!(try_step, name), Action::PlayAt(name)));
    let other =
        (again.or(lower)).filter(|_| tells_the_result && !store.session().is_looking_back());
    let restore = (store.can_restore() && !store.is_hinting())
        .then(|| (t!(restore_previous), Action::RestorePrevious));
    other.into_iter().chain(restore).collect()
}

/// In Latin letters: a Chinese, Japanese or Korean character takes the room of two.
fn width(text: &str) -> usize {
    (text.chars())
        .map(|it| 1 + usize::from(it >= '\u{3000}'))
        .sum()
}

style!(
    "PlayStatus",
    r#"
    --disc: 22px;
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    align-content: center;
    align-items: center;
    column-gap: 8px;

    .status { min-height: 1.5rem; font-size: 1.0625rem; line-height: 1.15; }
    .sentence { flex: 1 1 100%; min-width: 0; font-size: 0.8125rem; line-height: 1rem; }
    .aside { position: relative; color: var(--quiet); font-size: 0.8125rem; font-variant-numeric: tabular-nums; white-space: nowrap; }
    [data-tone=meaning], [data-tone=invitation] { color: var(--quiet); }
    &[data-finished] .status { font: bold 1.5rem/1.625rem var(--serif); }
    &[data-credited] .sentence { max-height: 2rem; overflow-y: auto; outline-offset: -2px; }
    &[data-credited] .status { font-size: 1.0625rem; line-height: 1.2; }

    @media (max-width: 559px) {
        &[data-long] { --disc: 13px; display: block; font-size: 0.8125rem; line-height: 1.0625rem; }
        &[data-long][data-close] { line-height: calc(var(--status-area) / 4 - 0.5px); }
        &[data-long] .status { float: left; gap: 4px; min-height: 0; margin-right: 0.5em; font: inherit; font-weight: 700; }
        &[data-long] .aside { position: absolute; clip-path: inset(50%); }
        &[data-long] .sentence { font: inherit; }
    }
    @media (min-width: 560px) {
        .sentence { font-size: 0.9375rem; line-height: 1.1875rem; }
        &[data-finished] .status { font-size: 1.875rem; line-height: 2.125rem; }
        &[data-credited] .status { font-size: 1.25rem; line-height: 1.2; }
        &[data-credited] .sentence { max-height: 3.6rem; }
    }
    @media (min-width: 1180px) and (min-height: 540px) {
        --disc: 30px;
        align-content: start;
        row-gap: 4px;
        padding: 14px 16px 8px;
        border-radius: 16px;
        background: var(--raised);
        box-shadow: var(--lift);

        .status { flex: 1 1 100%; font: bold 1.375rem/1.75rem var(--serif); }
        .sentence { font-size: 0.875rem; line-height: 1.125rem; }
    }
    "#
);
