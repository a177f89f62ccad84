//! The elements that one part of the page draws and another must reach.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::NodeRef;

use crate::rules::Point;

#[derive(Default)]
pub struct Landmarks {
    pub heading: NodeRef,
    pub sheet: NodeRef,
    pub sheet_title: NodeRef,
    /// The field in the sheet for typed moves.
    pub typing: NodeRef,
    pub scroller: NodeRef,
    /// The grid's rows.
    pub rows: NodeRef,
}

impl Landmarks {
    pub fn cell(&self, point: Point) -> Option<HtmlElement> {
        let child = |parent: Element, index: usize| parent.children().item(index as u32);
        let row = child(self.rows.cast()?, point.row())?;
        child(row, point.column())?.dyn_into().ok()
    }
}
