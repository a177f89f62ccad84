use yew::prelude::*;

use crate::store::Cell;

#[derive(PartialEq, Properties)]
pub struct GridCellProps {
    pub cell: Cell,
    pub tab_stop: bool,
}

/// A cell holds its name as text too: iOS VoiceOver skips empty cells, and WebKitGTK
/// gives text-only cells no name.
#[component]
pub fn GridCell(&GridCellProps { cell, tab_stop }: &GridCellProps) -> Html {
    // Shown in the DOM so that a test can hold a move to the cells that it changes.
    let renders = use_mut_ref(|| 0_u32);
    *renders.borrow_mut() += 1;

    let label = cell.label();
    html! {
        <td
            role="gridcell"
            class={cell.stone.is_none().then_some("empty")}
            tabindex={if tab_stop { "0" } else { "-1" }}
            aria-label={label.clone()}
            data-point={cell.point.to_string()}
            data-renders={renders.borrow().to_string()}
        >
            <span>{ label }</span>
        </td>
    }
}
