//! Small browser look-ups. A first render must not call them: the prerender has no browser.

use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement, ScrollBehavior, ScrollToOptions, Storage};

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

/// The board, the sentence and the buttons all show from there.
pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Scrolls to the top if the part that matches `selector` has gone off it.
pub fn scroll_back_to(selector: &str) {
    if find::<Element>(selector).is_some_and(|part| part.get_bounding_client_rect().top() < 0.0) {
        scroll_to_top();
    }
}

pub fn bring_into_view(element: &Element) {
    let frame = element.get_bounding_client_rect();
    let height = window()
        .inner_height()
        .ok()
        .and_then(|height| height.as_f64());
    let down = overshoot(
        (frame.top(), frame.bottom()),
        (0.0, height.unwrap_or_default()),
    );
    if down != 0.0
        && element
            .closest(".status-area")
            .is_ok_and(|status_area| status_area.is_some())
    {
        scroll_to_top();
    } else {
        window().scroll_by_with_x_and_y(0.0, down);
    }
}

/// Not `scrollIntoView`, which would pull the page away from whatever the player is using.
pub fn pan_to(scroller: &Element, leftmost: &Element, rightmost: &Element) {
    let [view, first, last] =
        [scroller, leftmost, rightmost].map(Element::get_bounding_client_rect);
    let right = overshoot((first.left(), last.right()), (view.left(), view.right()));
    if right != 0.0 {
        let options = ScrollToOptions::new();
        options.set_left(right);
        if !prefers_reduced_motion() {
            options.set_behavior(ScrollBehavior::Smooth);
        }
        scroller.scroll_by_with_scroll_to_options(&options);
    }
}

/// How far a view must move to show something that it cuts off, with a margin.
fn overshoot((start, end): (f64, f64), (first, last): (f64, f64)) -> f64 {
    const MARGIN: f64 = 32.0;
    if start < first {
        start - first - MARGIN
    } else if end > last {
        end - last + MARGIN
    } else {
        0.0
    }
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
#[cfg(feature = "app")]
pub fn catalogue() -> String {
    let holder = document().get_element_by_id("start");
    holder
        .and_then(|holder| holder.get_attribute("data-messages"))
        .unwrap_or_default()
}

/// The address of a file that was built together with this module.
pub fn release_file(name: &str) -> Option<String> {
    let [top, release] = ["data-root", "data-release"].map(|name| root()?.get_attribute(name));
    Some(format!("{}{}/{name}", top?, release?))
}

/// Where this language's files are among those: "ja/", or nothing for English.
pub fn language_folder() -> String {
    (root().and_then(|root| root.get_attribute("data-folder"))).unwrap_or_default()
}

/// This browser tab's own.
pub fn own_storage() -> Option<Storage> {
    window().session_storage().ok()?
}
