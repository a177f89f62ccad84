use yew::prelude::*;

use crate::{
    components::{
        board::fit_board,
        controls::{button, row},
        handle::Store,
    },
    store::{Exercise, SolveAction},
    text::t,
};

/// The task, the verdict on the latest attempt, and the ways on.
pub fn exercise(store: &Store, exercise: &Exercise) -> Html {
    let mut buttons = vec![button(
        t!(try_again),
        store.board_sender(SolveAction::Retry),
    )];
    if exercise.has_solution() {
        buttons.push(button(
            t!(show_solution),
            store.board_sender(SolveAction::ShowSolution),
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
