use super::{
    own::{APPLICATION, OPENING, RULE, TAG, is_tag},
    values::{escape, write_point},
};
use crate::{
    records::{rule_names, stated},
    rules::{Node, Stone, Tree},
};

/// One game of a collection.
pub fn write(tree: &Tree, tag: &str) -> String {
    let game = tree.game(tree.end());
    let mut text = format!("{OPENING}{}]", game.size());
    write_rule(&mut text, tree);
    write_value(&mut text, "AP", APPLICATION);
    match tree.property(tree.end(), stated::PROPERTY) {
        [] => write_value(&mut text, "RE", &stated::shown(&game)),
        stated => write_property(&mut text, "RE", stated),
    }
    write_words(&mut text, TAG, is_tag(tag).then_some(tag));
    write_words(&mut text, "PB", tree.name(Stone::Black));
    write_words(&mut text, "PW", tree.name(Stone::White));
    let start = game.after(0);
    for (side, name) in [(Stone::Black, "AB"), (Stone::White, "AW")] {
        let stones = Vec::from_iter(start.board().stones(side).map(write_point));
        write_property(&mut text, name, &stones);
    }
    if game.is_set_up() {
        write_value(&mut text, "PL", initial(start.turn()));
    }
    write_from(&mut text, tree, Node::ROOT, start.turn());
    text + ")\n"
}

/// The record's own words, such as an opening system, unless the rule has since been changed.
fn write_rule(text: &mut String, tree: &Tree) {
    let (rule, own) = (tree.position().rule(), tree.property(Node::ROOT, "RU"));
    match own.first().map(|words| rule_names::find(words)) {
        Some(Some(named)) if named == rule => write_property(text, "RU", own),
        Some(None) => {
            write_property(text, "RU", own);
            write_value(text, RULE, rule_names::name(rule));
        }
        _ => write_value(text, "RU", rule_names::name(rule)),
    }
}

/// The node's annotations, and all that follows it.
fn write_from(text: &mut String, tree: &Tree, node: Node, side: Stone) {
    let (branches, is_end) = (tree.children(node).count(), node == tree.end());
    for (name, values) in tree.properties(node) {
        let is_in_header = match name {
            "RU" => node == Node::ROOT,
            // Else it could not be told from the result that we write for any game.
            stated::PROPERTY => is_end && values != [stated::shown(&tree.game(node))],
            _ => false,
        };
        if !is_in_header {
            write_property(text, name, values);
        }
    }
    write_words(text, "C", tree.comment(node));
    let forks = branches + usize::from(is_end) > 1;
    if forks && is_end {
        // Or the main line would seem to go on.
        *text += "(;)";
    }
    for (played, child) in tree.children(node) {
        *text += if forks { "(;" } else { ";" };
        let point = played.point().map(write_point).unwrap_or_default();
        write_value(text, initial(side), &point);
        write_from(text, tree, child, side.opponent());
        *text += if forks { ")" } else { "" };
    }
}

/// Nothing, if there are no values. They are already escaped.
fn write_property(text: &mut String, mut name: &str, values: &[String]) {
    for value in values {
        write_value(text, std::mem::take(&mut name), value);
    }
}

fn write_value(text: &mut String, name: &str, value: &str) {
    text.extend([name, "[", value, "]"]);
}

/// Escapes it.
fn write_words(text: &mut String, name: &str, words: Option<&str>) {
    if let Some(words) = words {
        write_value(text, name, &escape(words));
    }
}

const fn initial(side: Stone) -> &'static str {
    match side {
        Stone::Black => "B",
        Stone::White => "W",
    }
}
