use yew::prelude::*;

use crate::{
    components::{
        browser::share_fragment,
        controls::{Button, Glyph, Look},
        handle::{Store, use_store},
        style::style,
    },
    rules::Choice,
    store::{Action, NoticeArea, ReviewAction, Switch},
    text::t,
};

/// Undo, and then what applies now. In a short window a clear border keeps a button off the board.
#[component]
pub fn PlayButtons() -> Html {
    let store = use_store();
    let session = store.session();
    let choices = session.stage().choices();
    let fitted = store.settings().is_on(Switch::FitBoard);
    html! {
        <div class="buttons PlayButtons">
            <Button look={Look::Tool} glyph={Glyph::Undo} label={t!(undo)} enabled={session.can_undo()} repeating=true onclick={store.sender(Action::Undo)} />
            if choices.is_empty() || !session.is_persons_turn_now() {
                { help(&store) }
                { next_game(&store) }
                <Button part="fit" look={Look::Tool} glyph={Glyph::Fit} label={t!(fit_board)} pressed={fitted} onclick={store.sender(Action::Set(Switch::FitBoard, !fitted))} />
            } else {
                for &choice in choices {
                    <Button part={(choices.len() > 3).then_some("number")} label={choice_label(choice)} answering=true onclick={store.sender(Action::Decide(choice))} />
                }
            }
        </div>
    }
}

fn help(store: &Store) -> Html {
    let session = store.session();
    if session.is_ready_to_send() {
        let send = store.handler(|store, _| {
            let copied = t!(link_copied_to_send);
            share_fragment(store, &store.link_to_send(), NoticeArea::Game, copied);
        });
        let label = if session.is_sent() {
            t!(send_again)
        } else {
            t!(send_move)
        };
        html! { <Button look={Look::main_if(!session.is_sent())} {label} onclick={send} /> }
    } else if session.is_decided() {
        let look = Look::main_if(session.is_lost_to_the_computer());
        html! { <Button {look} label={t!(review)} onclick={store.sender(ReviewAction::Open)} /> }
    } else {
        let enabled = store.awaits_a_person() && !session.is_opening();
        html! { <Button look={Look::Tool} glyph={Glyph::Hint} label={t!(hint)} {enabled} repeating=true onclick={store.sender(Action::Hint)} /> }
    }
}

fn next_game(store: &Store) -> Html {
    let session = store.session();
    let is_next = !session.is_lost_to_the_computer() && !session.is_ready_to_send();
    let (look, label, action) = match store.step_up() {
        Some(name) => (Look::Main, t!(try_step, name), Action::PlayAt(name)),
        None if session.game().is_over() => {
            (Look::main_if(is_next), t!(play_again), Action::NewGame)
        }
        None => (Look::Tool, t!(new_game), Action::NewGame),
    };
    let glyph = (look == Look::Tool).then_some(Glyph::New);
    html! { <Button {look} {glyph} {label} onclick={store.sender(action)} /> }
}

fn choice_label(choice: Choice) -> String {
    match choice {
        Choice::Take(side) => t!(take, side),
        Choice::AddTwo => t!(add_two),
        Choice::Declare(10) => t!(offer_ten),
        Choice::Declare(count) => count.to_string(),
        Choice::Offer(point) => point.to_string(),
    }
}

style!(
    "PlayButtons",
    r#"
    --button-padding: 2px;
    --button-text: 0.875rem;
    gap: 4px;

    button { flex: 1 1 3.5rem; }
    button[data-look=plain] { flex: 3 1 4.25rem; }
    button[data-look=plain][data-part=number] { flex: 1 1 1.5rem; }
    button[data-look=main] { flex: 4 1 5.25rem; }
    @media (max-width: 559px) and (max-height: 599px) {
        button[data-look=plain], button[data-look=main] { border-block-width: 4px; border-radius: 13px / 16px; background-clip: padding-box; }
    }
    @media (min-width: 560px) { button[data-part=fit] { display: none; } }
    @media (min-width: 1180px) and (min-height: 540px) {
        gap: 8px;
        button[data-part=number] { margin-left: -4px; }
        button[data-look=tool] { --icon: 18px; flex: 1 1 auto; column-gap: 4px; padding-inline: 3px; font-size: 0.8125rem; }
    }
    "#
);
