//! The grid's 225 cells. The prerender writes them once, and the browser then rewrites only
//! those that change. As components they would take half of the time to hydrate.

use yew::prelude::*;

use crate::{
    components::browser::dom,
    rules::{Board, Point},
    store::{Mark, State, cell_name},
};

/// The grid's rows, kept in step with `state`.
#[hook]
pub fn use_cells(state: &State) -> Html {
    let written = use_mut_ref(|| View::of(&State::default()));
    let (view, mut written) = (View::of(state), written.borrow_mut());
    // Not in an effect, which can run a frame after the stone is drawn.
    if view != *written {
        // A screen reader would read out each change that a deepening search makes to its cell.
        let is_hushed = view.is_only_deeper(&written)
            && dom::find::<web_sys::Element>("[data-point]:focus").is_some();
        Point::all()
            .filter(|&point| {
                if point == view.tab_stop {
                    !is_hushed
                } else {
                    view.differs_at(point, &written)
                }
            })
            .for_each(|point| view.rewrite(point));
        *written = view;
    }
    Html::from_html_unchecked(written.rows().into())
}

#[derive(PartialEq)]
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

    fn is_only_deeper(&self, other: &Self) -> bool {
        let is_lasting = |mark: &&Mark| !matches!(mark, Mark::Candidate { .. });
        self.board == other.board
            && self.tab_stop == other.tab_stop
            && (self.marks.iter().filter(is_lasting)).eq(other.marks.iter().filter(is_lasting))
    }

    fn differs_at(&self, point: Point, other: &Self) -> bool {
        self.board[point] != other.board[point]
            || self.tab_index(point) != other.tab_index(point)
            || self.marks_at(point).ne(other.marks_at(point))
    }

    fn marks_at(&self, point: Point) -> impl Iterator<Item = &Mark> {
        self.marks
            .iter()
            .filter(move |mark| mark.points().contains(&point))
    }

    fn tab_index(&self, point: Point) -> &'static str {
        if point == self.tab_stop { "0" } else { "-1" }
    }

    fn name(&self, point: Point) -> String {
        cell_name(point, self.board[point], &self.marks)
    }

    /// Hydration adopts raw HTML without reading it, so the browser needs no copy.
    #[cfg(not(feature = "prerender"))]
    fn rows(&self) -> String {
        String::new()
    }

    /// A cell holds its name as text too: iOS VoiceOver skips empty cells, and WebKitGTK gives
    /// text-only cells no name.
    #[cfg(feature = "prerender")]
    fn rows(&self) -> String {
        use html_escape::encode_double_quoted_attribute as escape;

        use crate::{rules::Direction, text::t};

        let cell = |point: Point| {
            let (name, tab_index) = (self.name(point), self.tab_index(point));
            let name = escape(&name);
            format!(
                r#"<td role="gridcell" data-point="{point}" tabindex="{tab_index}" aria-label="{name}">{name}</td>"#
            )
        };
        let row = |first: Point| {
            let cells: String = first.line(Direction::Row).map(cell).collect();
            let name = t!(board_row, number = first.row() + 1);
            format!(
                r#"<tr role="row" aria-label="{}">{cells}</tr>"#,
                escape(&name)
            )
        };
        Point::FIRST.line(Direction::Column).map(row).collect()
    }

    fn rewrite(&self, point: Point) {
        let Some(element) = dom::cell(point) else {
            return;
        };
        let name = self.name(point);
        element
            .set_attribute("tabindex", self.tab_index(point))
            .ok();
        // When only the tab stop moves, screen readers are left nothing to react to.
        if element.text_content().as_ref() != Some(&name) {
            element
                .toggle_attribute_with_force("data-taken", self.board[point].is_some())
                .ok();
            element.set_attribute("aria-label", &name).ok();
            element.set_text_content(Some(&name));
        }
    }
}
