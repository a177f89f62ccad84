use yew::prelude::*;

use crate::{
    components::{
        controls::{Button, Glyph, Look},
        handle::{Store, use_store},
        moves::{MoveList, Stepper},
        my_games::WhoseSide,
        style::style,
    },
    store::{Action, Mode, ReviewAction, Start},
    text::t,
};

/// The game's moves, and the ways on from any of them. Until there is one, the rules have its place.
#[component]
pub fn PlayMoves() -> Html {
    let store = use_store();
    let session = store.session();
    if !session.tree().has_content() {
        return Html::default();
    }
    html! {
        <section class="more panel PlayMoves" aria-label={t!(move_list)}>
            <MoveList />
            if session.has_more_to_analyse() { <p class="note">{ t!(more_in_analyse) }</p> }
            <div class="arrows">
                <Stepper />
                <Button look={Look::Icon} glyph={Glyph::Redo} label={t!(redo)} enabled={session.can_redo()} repeating=true onclick={store.sender(Action::Redo)} />
            </div>
            <div class="ways">
                for (label, enabled, action) in ways(&store) {
                    <Button look={Look::Link} {label} {enabled} onclick={store.board_sender(action)} />
                }
            </div>
            <WhoseSide />
        </section>
    }
}

/// Each with whether it can be taken now.
fn ways(store: &Store) -> Vec<(String, bool, Action)> {
    let session = store.session();
    let mut ways = vec![
        (
            t!(play_from_here),
            session.is_looking_back(),
            Action::PlayFromHere,
        ),
        (
            t!(play_computer_from_here),
            !store.position().is_over(),
            Action::PlayComputerFromHere,
        ),
    ];
    // The choice of a colour has taken its place among the buttons.
    if !session.stage().choices().is_empty() {
        ways.push((t!(new_game), true, Action::NewGame));
    }
    if session.game().is_over() && session.mode() == Mode::Computer {
        let start = session.start();
        ways.push(if start.system().has_seats() {
            let start = Start::new(start.system(), !start.computer_opens());
            (t!(swap_openers), true, Action::SetStart(start))
        } else {
            (
                t!(swap_colours),
                true,
                Action::PlayAs(session.player().opponent()),
            )
        });
    }
    // A finished game has Review among its buttons, unless a move is waiting to be sent.
    if session.can_review() && (!session.is_decided() || session.is_ready_to_send()) {
        ways.push((t!(review), true, ReviewAction::Open.into()));
    }
    ways
}

style!(
    "PlayMoves",
    r#"
    --target: 2.5rem;
    --button-text: 0.8125rem;
    display: flex;
    flex-direction: column;
    gap: 4px;
    padding: 8px;

    .arrows { display: flex; }
    .ways { display: flex; flex-wrap: wrap; justify-content: center; }
    @media (min-width: 1180px) and (min-height: 540px) {
        --target: 2.25rem;
        --columns: 2;
        .move-list { flex: 1 1 0; max-height: none; }
        .ways { --target: 1.625rem; }
    }
    "#
);
