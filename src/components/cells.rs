//! The grid's 225 cells. The prerender writes them once, and the browser then rewrites only
//! those that change. As components they would take half of the time to hydrate.

use yew::prelude::*;

use super::dom;
use crate::{
    rules::{Direction, Game, Point},
    store::{Cell, State},
};

/// The grid's rows, kept in step with `state`.
#[hook]
pub fn use_cells(state: &State) -> Html {
    let written = use_mut_ref(|| View::of(&State::default()));
    let (view, mut written) = (View::of(state), written.borrow_mut());
    // Not in an effect, which can run a frame after the stone is drawn.
    if view != *written {
        Point::all()
            .filter(|&point| view.at(point) != written.at(point))
            .for_each(|point| view.rewrite(point));
        *written = view;
    }
    // Hydration adopts raw HTML without reading it, so the browser needs no copy.
    let rows = cfg!(feature = "prerender").then(|| written.rows());
    Html::from_html_unchecked(rows.unwrap_or_default().into())
}

#[derive(PartialEq)]
struct View {
    game: Game,
    tab_stop: Point,
}

impl View {
    fn of(state: &State) -> Self {
        Self {
            game: state.shown(),
            tab_stop: state.cursor(),
        }
    }

    /// What a cell shows, and its `tabindex`.
    fn at(&self, point: Point) -> (Cell, &'static str) {
        let tab_index = if point == self.tab_stop { "0" } else { "-1" };
        (Cell::of(&self.game, point), tab_index)
    }

    fn rows(&self) -> String {
        let row = |first: Point| {
            let cells: String = first
                .line(Direction::Row)
                .map(|point| self.cell(point))
                .collect();
            format!(
                r#"<tr role="row" aria-label="Row {}">{cells}</tr>"#,
                first.row() + 1
            )
        };
        Point::FIRST.line(Direction::Column).map(row).collect()
    }

    /// A cell holds its name as text too: iOS VoiceOver skips empty cells, and WebKitGTK
    /// gives text-only cells no name.
    fn cell(&self, point: Point) -> String {
        let (cell, tab_index) = self.at(point);
        let label = cell.label();
        format!(
            r#"<td role="gridcell" data-point="{point}" tabindex="{tab_index}" aria-label="{label}">{label}</td>"#
        )
    }

    fn rewrite(&self, point: Point) {
        let Some(element) = dom::cell(point) else {
            return;
        };
        let (cell, tab_index) = self.at(point);
        let label = cell.label();
        element.set_attribute("tabindex", tab_index).ok();
        // When only the tab stop moves, screen readers are left nothing to react to.
        if element.text_content().as_ref() != Some(&label) {
            element.set_attribute("aria-label", &label).ok();
            element.set_text_content(Some(&label));
        }
    }
}
