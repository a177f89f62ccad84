//! Brings the prerendered widget to life.

use yew::Renderer;

use super::{
    App,
    browser::{dom, report_panics},
};
use crate::text;

pub fn hydrate() {
    report_panics();
    let Some(root) = dom::root() else { return };
    text::install(&dom::catalogue());
    Renderer::<App>::with_root(root).hydrate();
}
