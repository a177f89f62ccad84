use yew::prelude::*;

use super::{buttons::onwards, progress_pips::progress_pips};
use crate::{
    components::{
        controls::{Button, Look},
        frame::{Heading, Sentence, StatusCard},
        handle::{Store, use_store},
    },
    rules::Rule,
    store::{Action, Activity, Daily, Exercise, SolveAction, Solving, Subject, Tab},
    text::t,
    words::Explanation,
};

/// The heading and the card, which are there already while a lesson or a puzzle is on its way.
#[component]
pub fn ExerciseHead() -> Html {
    let store = use_store();
    let solving = match store.activity() {
        Activity::Solving(solving) => Some(&**solving),
        _ => None,
    };
    let back = match (store.looked_up_from(), store.tab()) {
        (Some(Tab::Play), _) => t!(back_to_game),
        (Some(Tab::Learn), _) => t!(back_to_puzzle),
        (Some(Tab::Analyse), _) | (None, Tab::Analyse) => t!(back_to_review),
        (None, _) => t!(back_to_learn),
    };
    let aside = solving
        .map(|it| small_buttons(&store, it))
        .unwrap_or_default();
    let sentence = solving.map(sentence).unwrap_or_default();
    html! {
        <>
            <Heading title={title(&store, solving)} {back}>
                if let Some((current, total)) = solving.and_then(Solving::place_in_set).filter(|it| it.1 > 1) {
                    { progress_pips(current, total) }
                }
            </Heading>
            <StatusCard status={store.status()} {aside} {sentence} />
        </>
    }
}

fn title(store: &Store, solving: Option<&Solving>) -> String {
    if let Some(bookmark) = store.activity().lesson() {
        return t!(lesson_heading, number = bookmark.topic as usize + 1);
    }
    match solving.map(|it| (&it.subject, &it.exercise.challenge().position)) {
        None => t!(puzzles),
        Some((Subject::Problem, _)) => t!(problem),
        Some((Subject::Mistake(_), _)) => t!(mistakes),
        Some((Subject::Puzzle(puzzles), position)) => {
            match (
                puzzles.series(),
                puzzles.daily(store.day()),
                position.rule(),
            ) {
                (Some(series), ..) if series.is_a_placement() => t!(placement),
                (Some(_), _, Rule::Freestyle) => t!(practice_heading),
                (_, Some(Daily::Easy), _) => t!(todays_puzzle),
                (_, Some(Daily::Hard), _) => t!(hard_of_the_day),
                (.., Rule::Freestyle) => t!(puzzle_heading, number = puzzles.number()),
                (.., name) => t!(puzzle_heading_under, name, number = puzzles.number()),
            }
        }
        Some((_, position)) => t!(try_move_again, number = position.moves().len() + 1),
    }
}

fn sentence(solving: &Solving) -> Html {
    // A lesson explains its own terms.
    let words = match solving.lesson() {
        Some(_) => Explanation::from(solving.sentence().to_string()),
        None => solving.sentence(),
    };
    html! { <Sentence tone={tone(&solving.exercise)} {words} /> }
}

fn tone(exercise: &Exercise) -> &'static str {
    match exercise {
        _ if exercise.is_solved() => "solved",
        _ if exercise.is_hinting() => "hint",
        _ => "",
    }
}

fn small_buttons(store: &Store, solving: &Solving) -> Html {
    let exercise = &solving.exercise;
    let hint = Some((t!(hint), Action::Hint));
    let buttons = if store.is_embedded() && (solving.is_done_with() || exercise.is_revealed()) {
        // The main button is Try again, and a frame has nowhere else to go.
        [None, None]
    } else if solving.is_done_with() {
        [None, Some((t!(try_again), SolveAction::Retry.into()))]
    } else if exercise.has_failed() {
        [
            Some((t!(show_solution), SolveAction::ShowSolution.into())),
            hint,
        ]
    } else if exercise.is_revealed() {
        [None, Some(onwards(store, solving))]
    } else {
        [
            exercise.has_progress().then(|| (t!(undo), Action::Undo)),
            hint,
        ]
    };
    let button = |button: Option<(String, Action)>| {
        let Some((label, action)) = button else {
            return Html::default();
        };
        let repeating = matches!(action, Action::Hint | Action::Undo);
        html! { <Button look={Look::Small} {label} {repeating} onclick={store.sender(action)} /> }
    };
    buttons.into_iter().map(button).collect()
}
