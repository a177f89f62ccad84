use yew::prelude::*;

use crate::{rules::Point, text::t};

#[derive(Clone, PartialEq)]
pub struct Cell {
    pub point: Point,
    pub name: AttrValue,
    pub is_taken: bool,
    pub is_tab_stop: bool,
}

#[derive(PartialEq, Properties)]
pub struct RowProps {
    pub number: usize,
    pub cells: Vec<Cell>,
}

/// A cell holds its name as text too: iOS VoiceOver skips empty cells, and WebKitGTK gives
/// text-only cells no name.
#[component]
pub fn Row(RowProps { number, cells }: &RowProps) -> Html {
    let cell = |cell: &Cell| {
        html! {
            <td
                role="gridcell"
                data-point={cell.point.to_string()}
                data-taken={cell.is_taken.then_some("")}
                tabindex={if cell.is_tab_stop { "0" } else { "-1" }}
                aria-label={cell.name.clone()}
            >{ cell.name.clone() }</td>
        }
    };
    html! { <tr role="row" aria-label={t!(board_row, number)}>{ for cells.iter().map(cell) }</tr> }
}
