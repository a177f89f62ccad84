//! What a panic leaves: its message in the console, and on the page a link that holds the game.

use std::cell::RefCell;

use gloo::utils::document;

use crate::{components::handle::Store, records::notation::write_game};

const LINK: &str = "reopen";

thread_local! {
    /// As of the last render, since after a panic the reducer cannot be read.
    static LATEST: RefCell<Option<Store>> = const { RefCell::new(None) };
}

pub fn remember(store: &Store) {
    LATEST.set(Some(store.clone()));
}

/// Keeps the link up to date.
pub fn follow(before: &Store, now: &Store) {
    let game = now.session().game();
    if game != before.session().game()
        && let Some(link) = document().get_element_by_id(LINK)
    {
        link.set_attribute("href", &format!("#{}", write_game(game)))
            .ok();
    }
}

#[cfg(feature = "app")]
pub fn report_panics() {
    yew::set_custom_panic_hook(Box::new(|panic| {
        gloo::console::error!(panic.to_string());
        show_message();
    }));
}

#[cfg(feature = "app")]
fn show_message() -> Option<()> {
    use wasm_bindgen::JsCast;
    let find = |id| document().get_element_by_id(id);
    find("crash")?.remove_attribute("hidden").ok()?;
    // An open sheet would lie over the message.
    if let Some(sheet) = find("sheet") {
        sheet.unchecked_into::<web_sys::HtmlDialogElement>().close();
    }
    super::dom::root()?.set_attribute("inert", "").ok()?;
    let link: web_sys::HtmlElement = find(LINK)?.unchecked_into();
    link.focus().ok()?;
    // Last, since this may be what panicked. `start.js` hands it to the page that the link loads.
    let saved = LATEST.take()?.handover();
    link.set_attribute("data-handover", &saved.unwrap_or_default())
        .ok()
}
