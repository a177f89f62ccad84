//! The grid's cells. Each row is a component, so a move redraws only the rows that it changes.

use yew::prelude::*;

use super::row::{Cell, Row};
use crate::{
    components::{browser::dom, handle::Store, redraw::use_redraw_key},
    rules::{Board, Point},
    store::{Activity, Mark, State, cell_name},
};

/// The rows, and the key for their table.
#[hook]
pub fn use_cells(store: &Store) -> (Html, usize) {
    let before = use_mut_ref(|| None::<View>);
    let (mut view, mut before) = (View::of(store), before.borrow_mut());
    // A screen reader would read out each change that a deepening search makes to its cell.
    if let Some(before) = before.take().filter(|it| view.is_only_deeper_than(it))
        && dom::focus_within(&store.landmarks().rows).is_some()
    {
        let is_under_it = |mark: &Mark| is_passing(mark) && mark.points() == [view.tab_stop];
        view.marks.retain(|mark| !is_under_it(mark));
        view.marks
            .extend(before.marks.into_iter().find(is_under_it));
    }
    let view = before.insert(view);
    // Orca loses its place in cells that were hidden and come back, so none outlasts Learn's home.
    let is_shown = !matches!(store.activity(), Activity::Home(_));
    let cells = Vec::from_iter(
        view.board
            .points()
            .filter(|_| is_shown)
            .map(|point| view.cell(point)),
    );
    let row = |(number, cells): (usize, &[Cell])| html! { <Row {number} cells={cells.to_vec()} /> };
    let rows = (1..)
        .zip(cells.chunks(view.board.size().lines()))
        .map(row)
        .collect();
    (rows, use_redraw_key(cells))
}

struct View {
    board: Board,
    marks: Vec<Mark>,
    tab_stop: Point,
}

impl View {
    fn of(state: &State) -> Self {
        Self {
            board: state.position().board().clone(),
            marks: state.marks(),
            tab_stop: state.cursor(),
        }
    }

    fn is_only_deeper_than(&self, other: &Self) -> bool {
        let is_lasting = |mark: &&Mark| !is_passing(mark);
        self.board == other.board
            && self.tab_stop == other.tab_stop
            && (self.marks.iter().filter(is_lasting)).eq(other.marks.iter().filter(is_lasting))
    }

    fn cell(&self, point: Point) -> Cell {
        Cell {
            point,
            name: cell_name(point, self.board[point], &self.marks).into(),
            is_taken: self.board[point].is_some(),
            is_tab_stop: point == self.tab_stop,
        }
    }
}

const fn is_passing(mark: &Mark) -> bool {
    matches!(mark, Mark::Candidate { .. })
}
