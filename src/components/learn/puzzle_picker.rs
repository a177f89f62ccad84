use yew::prelude::*;

use crate::{
    coach::Grade,
    components::{
        controls::{button, note, row, select},
        handle::Store,
    },
    store::{Memory, PuzzleChoice, Puzzles, SolveAction},
    text::t,
};

/// The ways to another puzzle.
pub fn puzzle_picker(store: &Store, puzzles: &Puzzles) -> Html {
    let choose =
        |label, choice| button(label, store.board_sender(SolveAction::ChoosePuzzle(choice)));
    let grades = Grade::ALL.iter().map(|&name| {
        let (number, total) = puzzles.progress(name, store.solved());
        t!(puzzle_kind_option, name, number, total)
    });
    let on_grade = store.handler(|store, place: usize| {
        if let Some(&grade) = Grade::ALL.get(place) {
            store.send(SolveAction::ChoosePuzzle(PuzzleChoice::Grade(grade)));
        }
    });
    let ways = vec![
        choose(t!(previous_puzzle), PuzzleChoice::Previous),
        choose(t!(next_puzzle), PuzzleChoice::Next),
        choose(t!(puzzle_of_the_day), PuzzleChoice::OfTheDay),
    ];
    html! {
        <>
            <p id="puzzle" class="ruled">{ puzzles.title(store.solved()) }</p>
            { row("even", ways) }
            { select("grade", t!(puzzle_kind), grades.collect(), puzzles.current().grade as usize, on_grade) }
            if store.memory() != Memory::On {
                { note(t!(keep_progress)) }
            }
        </>
    }
}
