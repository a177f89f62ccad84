//! Analyse: the review of a game, and its turning points tried again.

mod chart;

use yew::prelude::*;

use self::chart::chart;
use super::{
    app::Screen,
    controls::Button,
    exercise::{exercise, how_sure},
    handle::Store,
    navigation::{back_to_the_game, heading},
    stepper::stepper,
    talk::sentence,
};
use crate::{
    coach::TurningPoint,
    store::{Action, Exercise, Findings, ReviewAction, Reviewing},
    text::t,
};

pub fn screen(store: &Store, reviewing: &Reviewing) -> Screen {
    let (back, screen) = match reviewing {
        Reviewing::NoMoves => (
            back_to_the_game(),
            Screen {
                sentence: sentence("", t!(nothing_to_review)),
                buttons: Button::new(t!(start_playing), store.sender(Action::Leave))
                    .main(true)
                    .into(),
                ..Screen::default()
            },
        ),
        Reviewing::Waiting(percent) => (
            [t!(review_cancel), t!(review_cancel)],
            Screen {
                sentence: html! { <progress max="100" value={percent.to_string()} aria-label={t!(review_progress)} /> },
                buttons: stepper(store),
                ..Screen::default()
            },
        ),
        Reviewing::Ready(findings) => (back_to_the_game(), review(store, findings)),
    };
    Screen {
        head: heading(store, t!(review), back),
        ..screen
    }
}

pub fn try_again(store: &Store, attempt: &Exercise) -> Screen {
    Screen {
        head: heading(store, t!(try_again), [t!(review), t!(back_to_review)]),
        more: how_sure(),
        ..exercise(
            store,
            attempt,
            Button::new(t!(go_on), store.sender(Action::Leave)),
        )
    }
}

fn review(store: &Store, findings: &Findings) -> Screen {
    let (session, current) = (store.session(), findings.current());
    let show_line = current.map(|(place, _)| {
        let is_shown = findings.line().is_some();
        let action = if is_shown {
            ReviewAction::Select(place)
        } else {
            ReviewAction::ShowLine(place)
        };
        Button::new(t!(show_line), store.sender(action))
            .pressed(is_shown)
            .answering()
    });
    let main = match current {
        Some((
            place,
            TurningPoint {
                challenge: Some(_), ..
            },
        )) => Some(
            Button::new(t!(try_again), store.sender(ReviewAction::TryAgain(place))).answering(),
        ),
        _ => findings
            .next(session)
            .map(|next| Button::new(t!(next_finding), store.sender(ReviewAction::Select(next)))),
    };
    let card = |(place, turn): (usize, &TurningPoint)| {
        let is_current = current.is_some_and(|(current, _)| current == place);
        let card = Button::new(
            turn.sentence.clone(),
            store.board_sender(ReviewAction::Select(place)),
        );
        html! { <li>{ Html::from(card.class(tone(turn)).with("aria-current", is_current.then_some("true"))) }</li> }
    };
    let review = &findings.review;
    Screen {
        aside: show_line.map(Html::from).unwrap_or_default(),
        sentence: sentence(
            current.map_or("", |(_, turn)| tone(turn)),
            findings.sentence(session),
        ),
        buttons: html! { <>{ stepper(store) }{ main.map(|main| Html::from(main.main(true))) }</> },
        more: html! {
            <>
                { chart(store, findings) }
                <ul class="findings stack" aria-label={t!(findings)}>{ for review.turning_points.iter().enumerate().map(card) }</ul>
                <p id="summary" class="note">{ &review.summary }</p>
                { how_sure() }
            </>
        },
        ..Screen::default()
    }
}

/// Only a proof can be tried again.
fn tone(turn: &TurningPoint) -> &'static str {
    if turn.challenge.is_some() {
        "proof"
    } else {
        "opinion"
    }
}
