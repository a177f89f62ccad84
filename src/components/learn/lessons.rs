use yew::prelude::*;

use super::keep_progress;
use crate::{
    coach::Topic,
    components::{
        controls::{Button, row},
        exercise::exercise,
        handle::Store,
        navigation::{back_to_the_game, heading_with},
        screen::Screen,
        stepper::stepper,
    },
    store::{Bookmark, LearnAction, SolveAction, Solving, Tab},
    text::t,
};

pub fn loading(store: &Store, topic: Topic) -> Screen {
    Screen {
        head: head(store, topic),
        buttons: stepper(store),
        ..Screen::default()
    }
}

fn head(store: &Store, topic: Topic) -> Html {
    let back = match store.looked_up_from() {
        None | Some(Tab::Play) => back_to_the_game(),
        Some(Tab::Analyse) => [t!(review), t!(back_to_review)],
        Some(Tab::Learn) => [t!(back_to_puzzle_shown), t!(back_to_puzzle)],
    };
    let title = t!(lesson_heading, number = topic as usize + 1);
    let puzzles = || Button::new(t!(puzzles), store.sender(LearnAction::Puzzles));
    let across = (store.looked_up_from() != Some(Tab::Learn)).then(puzzles);
    heading_with(store, title, back, across)
}

pub fn screen(
    store: &Store,
    solving: &Solving,
    Bookmark { topic, part }: Bookmark,
    parts: usize,
) -> Screen {
    let go_to = |label, part| Button::new(label, store.board_sender(SolveAction::Part(part)));
    let practise = |label| Button::new(label, store.board_sender(LearnAction::Practise(topic)));
    let onwards = match topic {
        _ if part + 1 < parts => go_to(t!(go_on), part + 1),
        Topic::Fouls => practise(t!(renju_puzzles)),
        _ => go_to(t!(next_lesson), parts),
    };
    let ways = [
        Some(go_to(t!(previous_part), part.saturating_sub(1)).enabled(part > 0)),
        Some(go_to(t!(next_part), (part + 1).min(parts - 1)).enabled(part + 1 < parts)),
        topic.has_puzzles().then(|| practise(t!(practise))),
    ];
    Screen {
        head: head(store, topic),
        more: html! { <>{ row("pairs", ways.into_iter().flatten().collect()) }{ list(store, topic) }{ keep_progress(store) }</> },
        ..exercise(store, solving, onwards)
    }
}

fn list(store: &Store, current: Topic) -> Html {
    let entry = |name: Topic| {
        let is_done = store.progress().lessons.contains(&name);
        let link = Button::new(
            name.to_string(),
            store.board_sender(LearnAction::Lesson(name)),
        )
        .class("link")
        .with("aria-current", (name == current).then_some("true"));
        let done = if is_done {
            t!(lesson_done)
        } else {
            String::new()
        };
        html! { <li>{ Html::from(link) }<span>{ done }</span></li> }
    };
    html! { <ol class="lessons" aria-label={t!(lessons)}>{ for Topic::all().map(entry) }</ol> }
}
