//! Small browser look-ups. A first render must not call them: the prerender has no browser.

use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};

use crate::rules::Point;

/// The element that the widget lives in.
pub fn root() -> Option<Element> {
    document().get_element_by_id("app")
}

pub fn find<T: JsCast>(selector: &str) -> Option<T> {
    root()?.query_selector(selector).ok()??.dyn_into().ok()
}

pub fn cell(point: Point) -> Option<HtmlElement> {
    find(&format!("[data-point={point}]"))
}

pub fn focus_without_scrolling(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    element.focus_with_options(&options).ok();
}

pub fn prefers_reduced_motion() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}

/// Opens a folded panel.
pub fn unfold(id: &str) {
    if let Some(panel) = document().get_element_by_id(id) {
        panel.set_attribute("open", "").ok();
    }
}

/// Moves the focus to `target` if it is now on something that matches `selector`.
pub fn pass_focus(selector: &str, target: impl FnOnce() -> Option<HtmlElement>) {
    if document()
        .active_element()
        .is_some_and(|focused| focused.matches(selector) == Ok(true))
        && let Some(target) = target()
    {
        target.focus().ok();
    }
}

/// The page's messages, compiled.
pub fn catalogue() -> String {
    root()
        .and_then(|root| root.get_attribute("data-messages"))
        .unwrap_or_default()
}

/// The address of a file that was built together with this module.
pub fn release_file(name: &str) -> Option<String> {
    Some(format!("{}/{name}", root()?.get_attribute("data-release")?))
}
