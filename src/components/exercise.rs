use yew::prelude::*;

use super::{
    actions::fit_board,
    controls::{button, note, row, select},
    handle::Store,
};
use crate::{
    coach::Grade,
    store::{Exercise, LessonAction, Memory, PuzzleChoice, Puzzles},
};

pub fn exercise(store: &Store, exercise: &Exercise) -> Html {
    let mut buttons = vec![button("Try again", store.board_sender(LessonAction::Retry))];
    if exercise.has_solution() {
        buttons.push(button(
            "Show solution",
            store.board_sender(LessonAction::ShowSolution),
        ));
    }
    html! {
        <>
            <div class="row beside-fit"><p id="task">{ exercise.task() }</p>{ fit_board(store) }</div>
            <p id="verdict" class={classes!("advice", exercise.is_solved().then_some("solved"))}>{ exercise.verdict() }</p>
            { row("even", buttons) }
        </>
    }
}

/// The ways to another puzzle.
pub fn puzzles(store: &Store, puzzles: &Puzzles) -> Html {
    let choose = |label, choice| {
        button(
            label,
            store.board_sender(LessonAction::ChoosePuzzle(choice)),
        )
    };
    let grades = Grade::ALL.iter().map(|&grade| {
        let (solved, count) = puzzles.progress(grade, store.solved());
        format!("{grade} ({solved} of {count})")
    });
    let on_grade = store.handler(|store, place: usize| {
        if let Some(&grade) = Grade::ALL.get(place) {
            store.send(LessonAction::ChoosePuzzle(PuzzleChoice::Grade(grade)));
        }
    });
    let ways = vec![
        choose("Previous puzzle", PuzzleChoice::Previous),
        choose("Next puzzle", PuzzleChoice::Next),
        choose("Puzzle of the day", PuzzleChoice::OfTheDay),
    ];
    html! {
        <>
            <p id="puzzle" class="ruled">{ puzzles.title(store.solved()) }</p>
            { row("even", ways) }
            { select("grade", "Kind", grades.collect(), puzzles.current().grade as usize, on_grade) }
            if store.memory() != Memory::On {
                { note("To keep your progress, turn on Remember in the game's Settings.") }
            }
        </>
    }
}
