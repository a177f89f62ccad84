use yew::prelude::*;

use crate::{
    coach::Grade,
    components::{
        controls::{Button, note, row, select},
        handle::Store,
    },
    store::{Memory, PuzzleChoice, Puzzles, SolveAction},
    text::t,
};

pub fn choose(store: &Store, label: String, choice: PuzzleChoice) -> Button {
    Button::new(label, store.board_sender(SolveAction::ChoosePuzzle(choice)))
}

/// The ways to another puzzle.
pub fn puzzle_picker(store: &Store, puzzles: &Puzzles) -> Html {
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
        choose(store, t!(previous_puzzle), PuzzleChoice::Previous),
        choose(store, t!(next_puzzle), PuzzleChoice::Next),
        choose(store, t!(puzzle_of_the_day), PuzzleChoice::OfTheDay),
    ];
    html! {
        <>
            <p id="puzzle">{ puzzles.title(store.solved()) }</p>
            { row("pairs", ways) }
            { select("grade", t!(puzzle_kind), grades.collect(), puzzles.current().grade as usize, on_grade) }
            if store.memory() != Memory::On {
                { note(t!(keep_progress)) }
            }
        </>
    }
}
