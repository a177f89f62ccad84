//! The elements that one part of the page draws and another must reach.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::rules::Point;

#[derive(Clone, Default, PartialEq)]
pub struct Landmarks {
    pub heading: NodeRef,
    pub sheet_title: NodeRef,
    pub drawing: NodeRef,
    /// The grid's rows.
    pub rows: NodeRef,
}

#[hook]
pub fn use_landmarks() -> Landmarks {
    use_context().unwrap_or_default()
}

impl Landmarks {
    pub fn cell(&self, point: Point) -> Option<HtmlElement> {
        let child = |parent: Element, index: usize| parent.children().item(index as u32);
        let row = child(self.rows.cast()?, point.row())?;
        child(row, point.column())?.dyn_into().ok()
    }
}
