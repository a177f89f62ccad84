//! Small browser look-ups. A first render must not call them: the prerender has no browser.

use gloo::utils::{document, document_element, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Element, FocusOptions, HtmlElement, ScrollBehavior, ScrollIntoViewOptions,
    ScrollLogicalPosition, ScrollToOptions, Storage,
    js_sys::{Date, JSON, Promise, Uint8Array},
};
use yew::NodeRef;

/// The element that the widget lives in.
pub fn root() -> Option<Element> {
    document().get_element_by_id("app")
}

pub fn focus_without_scrolling(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    element.focus_with_options(&options).ok();
}

pub fn focus_first_control(part: &Element) {
    if let Ok(Some(control)) = part.query_selector("input, button") {
        focus_without_scrolling(control.unchecked_ref());
    }
}

fn matches(query: &str) -> bool {
    let query = window().match_media(query);
    query.ok().flatten().is_some_and(|query| query.matches())
}

pub fn prefers_reduced_motion() -> bool {
    matches("(prefers-reduced-motion: reduce)")
}

/// By WCAG's least size of a target.
pub fn is_too_small_to_tap(target: &Element) -> bool {
    target.client_width() < 24 && matches("(pointer: coarse)")
}

/// The board, the sentence and the buttons all show from there.
pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// By as little as it takes, in the page or in a sheet. From a frame it would scroll the other site.
pub fn bring_into_view(element: &Element) {
    if is_embedded() {
        return;
    }
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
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

/// The focused element, if it is inside `part`.
pub fn focus_within(part: &NodeRef) -> Option<Element> {
    let (part, focused) = (part.get()?, document().active_element()?);
    part.contains(Some(&focused)).then_some(focused)
}

/// Whether a key, and no pointer, brought the focus to `element`.
pub fn is_focused_by_key(element: &Element) -> bool {
    element.matches(":focus-visible") == Ok(true)
}

/// A value that the build has put on the widget's element, such as `folder`.
pub fn built(name: &str) -> Option<String> {
    root()?.get_attribute(&format!("data-{name}"))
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
    Some(format!("{}{}/{name}", built("root")?, built("release")?))
}

/// Where this language's files are among those: "ja/", or nothing for English.
pub fn language_folder() -> String {
    built("folder").unwrap_or_default()
}

/// Those of a promised `ArrayBuffer`.
pub async fn bytes(buffer: Promise) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&JsFuture::from(buffer).await.ok()?).to_vec())
}

/// A time in milliseconds since 1970, as the page's language writes it.
pub fn date(time: u64) -> String {
    let style = JSON::parse(r#"{"dateStyle":"medium","timeStyle":"short"}"#).unwrap_or_default();
    let language = document_element().get_attribute("lang").unwrap_or_default();
    // English is written in several ways, and the browser knows the player's.
    let language = Some(window().navigator().language().unwrap_or_default())
        .filter(|own| own.starts_with(&language))
        .unwrap_or(language);
    Date::new(&(time as f64).into())
        .to_locale_string(&language, &style)
        .into()
}

/// This browser tab's own.
pub fn own_storage() -> Option<Storage> {
    window().session_storage().ok()?
}

/// What is printed in the page's place, for as long as it is not empty.
pub fn set_paper(html: &str) {
    if let Some(paper) = document().get_element_by_id("paper") {
        paper.set_inner_html(html);
    }
}

pub fn print(html: &str) {
    set_paper(html);
    window().print().ok();
}

/// Whether this is the page that another site puts in a frame. `offer.js` has looked.
pub fn is_embedded() -> bool {
    document_element().has_attribute("data-embed")
}
