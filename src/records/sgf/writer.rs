use super::own::{OPENING, TAG, is_tag};
use crate::{
    records::rule_names,
    rules::{Node, Outcome, Point, Stone, Tree},
};

/// One game of a collection.
pub fn write(tree: &Tree, tag: &str) -> String {
    let game = tree.game(tree.end());
    let result = match game.outcome().map(Outcome::winner) {
        Some(Some(Stone::Black)) => "B+",
        Some(Some(Stone::White)) => "W+",
        Some(None) => "0",
        None => "?",
    };
    let mut text = String::from(OPENING);
    write_property(&mut text, "RU", Some(rule_names::name(game.rule())));
    write_property(&mut text, "RE", Some(result));
    write_property(&mut text, TAG, is_tag(tag).then_some(tag));
    write_property(&mut text, "PB", tree.name(Stone::Black));
    write_property(&mut text, "PW", tree.name(Stone::White));
    let start = game.after(0);
    for (side, mut name) in [(Stone::Black, "AB"), (Stone::White, "AW")] {
        for point in start.board().stones(side) {
            write_point(&mut text, std::mem::take(&mut name), point);
        }
    }
    let first = game.is_set_up().then_some(initial(start.turn()));
    write_property(&mut text, "PL", first);
    write_from(&mut text, tree, Node::ROOT, start.turn());
    text + ")\n"
}

/// The node's comment, and all that follows it.
fn write_from(text: &mut String, tree: &Tree, node: Node, side: Stone) {
    write_property(text, "C", tree.comment(node));
    let (branches, is_end) = (tree.children(node).count(), node == tree.end());
    let forks = branches + usize::from(is_end) > 1;
    if forks && is_end {
        // Or the main line would seem to go on.
        *text += "(;)";
    }
    for (point, child) in tree.children(node) {
        *text += if forks { "(;" } else { ";" };
        write_point(text, initial(side), point);
        write_from(text, tree, child, side.opponent());
        *text += if forks { ")" } else { "" };
    }
}

fn write_point(text: &mut String, name: &str, point: Point) {
    let letter = |index: usize| char::from(b'a' + index as u8);
    *text += name;
    text.extend(['[', letter(point.column()), letter(point.row()), ']']);
}

fn write_property(text: &mut String, name: &str, value: Option<&str>) {
    let Some(value) = value else { return };
    *text += name;
    text.push('[');
    for c in value.chars() {
        if is_escaped(c) {
            text.push('\\');
        }
        text.push(c);
    }
    text.push(']');
}

pub(super) fn is_escaped(c: char) -> bool {
    matches!(c, ']' | '\\')
}

const fn initial(side: Stone) -> &'static str {
    match side {
        Stone::Black => "B",
        Stone::White => "W",
    }
}
