//! The players, the rule and the result, which a file may give on any node of its main line.

use super::values::unescape;
use crate::{
    records::{Stated, rule_names, scan::trim, stated},
    rules::{Node, Rule, Stone, Tree},
};

/// Puts them where a tree holds them. Its cursor is at the end of the main line.
pub(super) fn gather(tree: &mut Tree, is_ours: bool) {
    for (side, name) in [(Stone::Black, "PB"), (Stone::White, "PW")] {
        if let Some(value) = take_first(tree, name).last() {
            tree.set_name(side, &unescape(value).replace('\n', " "));
        }
    }

    let rule = take_first(tree, "RU");
    let is_plain = |words: &String| Rule::ALL.map(rule_names::name).contains(&trim(words));
    if !rule.iter().all(is_plain) {
        tree.set_property(Node::ROOT, "RU", rule);
    }

    // We write a result even for a game that was never given one.
    let mut result = take_first(tree, "RE");
    result.iter_mut().for_each(Stated::normalise);
    let is_stated = !is_ours || result != [stated::shown(tree.position())];
    if is_stated && !result.is_empty() {
        tree.set_property(tree.end(), stated::PROPERTY, result);
    }
}

/// A later one stays on its own node.
fn take_first(tree: &mut Tree, name: &str) -> Vec<String> {
    let node = tree
        .onwards(Node::ROOT)
        .take(tree.depth(tree.end()) + 1)
        .find(|&node| !tree.property(node, name).is_empty())
        .unwrap_or(Node::ROOT);
    let values = tree.property(node, name).to_vec();
    tree.set_property(node, name, Vec::new());
    values
}
