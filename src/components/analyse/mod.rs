//! Analyse: the game's side lines, the engine's best moves, the review, and setting up a position.

mod best_moves;
mod buttons;
mod chart;
mod review;
pub mod set_up;

use yew::prelude::*;

pub use self::review::try_again;
use self::{
    best_moves::BestMoves,
    buttons::{next_finding, play_on, threat_button},
    review::{progress, review, tone},
};
use super::{
    controls::{Button, notice, row},
    handle::Store,
    move_list::MoveList,
    navigation::{back_to_the_game, heading},
    screen::Screen,
    status_area::{explained, sentence, suggestion},
    stepper::stepper,
};
use crate::{
    records::properties::commentary,
    rules::Rule,
    store::{Action, AnalyseAction, Analysing, NoticeArea, ReviewAction},
    text::t,
};

pub fn screen(store: &Store, analysing: &Analysing) -> Screen {
    if analysing.review.is_awaited() {
        return Screen {
            head: heading(
                store,
                t!(tab_analyse),
                [t!(review_cancel), t!(review_cancel)],
            ),
            sentence: progress(analysing),
            buttons: stepper(store),
            ..Screen::default()
        };
    }
    Screen {
        head: heading(store, title(store), back_to_the_game()),
        aside: aside(store, analysing).into(),
        sentence: what_matters(store, analysing),
        buttons: html! { <>{ stepper(store) }{ Html::from(main_button(store, analysing)) }</> },
        more: html! {
            <>
                { lesson(store, analysing).unwrap_or_default() }
                <BestMoves store={store.clone()} />
                <MoveList store={store.clone()} />
                { tools(store, analysing) }
                { notice(store, NoticeArea::Lines) }
                { review(store, analysing) }
            </>
        },
    }
}

fn title(store: &Store) -> String {
    match store.position().rule() {
        Rule::Freestyle => t!(tab_analyse),
        name => t!(analyse_under, name),
    }
}

fn what_matters(store: &Store, analysing: &Analysing) -> Html {
    let (tree, opinion) = (
        store.session().tree(),
        analysing.engine.sentence(store.settings()),
    );
    let standing = || {
        let review = analysing
            .review
            .ready()
            .filter(|_| store.line().is_none())?;
        Some(
            review
                .standings
                .get(store.session().moves_shown())?
                .to_string(),
        )
    };
    match (analysing.finding(), commentary(tree, tree.cursor())) {
        _ if analysing.engine.is_on_the_threat(store.settings()) => {
            sentence("", opinion.unwrap_or_else(|| t!(engine_thinking)))
        }
        (Some((_, finding)), _) => explained(store, tone(finding), &finding.into()),
        (_, Some(comment)) => {
            html! { <p id="sentence" class="comment" tabindex="0">{ comment }</p> }
        }
        _ if store.position().is_over() => sentence("", store.last_move_words()),
        _ => sentence(
            "",
            opinion
                .or_else(standing)
                .unwrap_or_else(|| t!(analyse_empty)),
        ),
    }
}

/// Beneath the buttons, since a finding fills a phone's three lines by itself.
fn lesson(store: &Store, analysing: &Analysing) -> Option<Html> {
    let topic = analysing.lesson(store.session())?;
    Some(html! { <p class="suggestion">{ suggestion(store, topic) }</p> })
}

fn aside(store: &Store, analysing: &Analysing) -> Button {
    let Some((index, _)) = analysing.finding() else {
        return threat_button(store, analysing);
    };
    let is_shown = store.line().is_some();
    let action = if is_shown {
        ReviewAction::Select(index)
    } else {
        ReviewAction::ShowLine(index)
    };
    Button::new(t!(show_line), store.sender(action))
        .pressed(is_shown)
        .answering()
}

fn main_button(store: &Store, analysing: &Analysing) -> Button {
    let game = store.session().game();
    match (analysing.finding(), analysing.next_finding(store.session())) {
        (Some((index, finding)), _) if finding.challenge.is_some() => {
            Button::new(t!(try_again), store.sender(ReviewAction::TryAgain(index)))
                .answering()
                .main(true)
        }
        (None, _) if store.line().is_some() => {
            Button::new(t!(main_line), store.sender(AnalyseAction::MainLine))
        }
        (_, Some(next)) => next_finding(store, next).main(true),
        _ if !game.moves().is_empty() => {
            Button::new(t!(next_finding), store.sender(ReviewAction::Open)).enabled(false)
        }
        _ if game.is_set_up() => play_on(store).main(true),
        _ => set_up(store),
    }
}

fn tools(store: &Store, analysing: &Analysing) -> Html {
    let tree = store.session().tree();
    let is_aside = store.line().is_some_and(|line| line.leaves(tree));
    let for_a_line =
        |label, action: AnalyseAction| Button::new(label, store.sender(action)).enabled(is_aside);
    let undo = Button::new(t!(undo), store.sender(Action::Undo));
    row(
        "pairs",
        vec![
            for_a_line(t!(make_main), AnalyseAction::MakeMain),
            for_a_line(t!(delete_line), AnalyseAction::Delete),
            undo.enabled(analysing.can_undo()).repeating(),
            set_up(store),
            play_on(store).enabled(!store.position().is_over()),
        ],
    )
}

fn set_up(store: &Store) -> Button {
    Button::new(t!(set_up), store.board_sender(AnalyseAction::SetUp))
}
