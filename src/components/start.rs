//! Brings the prerendered widget to life.

use stylist::manager::StyleManager;
use yew::Renderer;

use super::{
    Root, RootProps,
    browser::{dom, report_panics},
};
use crate::text;

pub fn hydrate() {
    report_panics();
    let Some(root) = dom::root() else { return };
    text::install(&dom::catalogue());
    let styles = StyleManager::default();
    Renderer::<Root>::with_root_and_props(root, RootProps { styles }).hydrate();
}
