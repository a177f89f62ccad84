//! Other names for the two sides: X and O in place of Black and White. Only the page's own words are
//! renamed, never an argument, which may be a player's.

use std::cell::RefCell;

use super::t;

thread_local! {
    /// "Black=X,White=O", or nothing.
    static NAMES: RefCell<String> = const { RefCell::new(String::new()) };
}

pub(crate) fn say_x_and_o(is_on: bool) {
    // First, or the list would rename itself.
    NAMES.take();
    if is_on {
        NAMES.set(t!(x_and_o_names));
    }
}

/// At each place the first pair of the list that fits is taken, so a phrase can be spared or reworded.
pub(crate) fn push_renamed(out: &mut String, mut text: &str) {
    NAMES.with_borrow(|names| {
        while let Some(first) = text.chars().next().filter(|_| !names.is_empty()) {
            let mut pairs = names.split(',').filter_map(|pair| pair.split_once('='));
            let own = &text[..first.len_utf8()];
            let (old, new) = pairs
                .find(|(old, _)| text.starts_with(old))
                .unwrap_or((own, own));
            out.push_str(new);
            text = &text[old.len()..];
        }
        out.push_str(text);
    });
}
