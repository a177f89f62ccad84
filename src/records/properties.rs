//! The SGF properties that the page shows. A tree holds their values as the file spelled them.

use serde::{Deserialize, Serialize};

use super::{
    Stated,
    scan::trim,
    sgf::{area, escape, point, unescape, write_point},
};
use crate::rules::{Node, Point, Stone, Tree};

/// Those that describe a whole game, and so belong to its root.
pub(super) const GAME_INFO: [&str; 21] = [
    "AN", "BR", "BT", "CP", "DT", "EV", "GC", "GN", "HA", "KM", "ON", "OT", "PC", "RO", "RU", "SO",
    "ST", "TM", "US", "WR", "WT",
];

/// What a record puts on a point.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sign {
    Label(String),
    Shape(Symbol),
}

impl Sign {
    /// From A, for 0.
    pub fn letter(index: usize) -> Self {
        Self::Label(char::from(b'A' + (index % 26) as u8).into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Symbol {
    Triangle,
    Square,
    Circle,
    Cross,
}

impl Symbol {
    pub const ALL: [Self; 4] = [Self::Triangle, Self::Square, Self::Circle, Self::Cross];
}

const SYMBOLS: [(&str, Symbol); 4] = [
    ("TR", Symbol::Triangle),
    ("SQ", Symbol::Square),
    ("CR", Symbol::Circle),
    ("MA", Symbol::Cross),
];

/// In the order of the points. Each has at most one of each symbol, and one label.
pub fn signs(tree: &Tree, node: Node) -> Vec<(Point, Sign)> {
    let size = tree.position().size();
    let symbols = SYMBOLS.map(|(name, symbol)| {
        let areas = tree
            .property(node, name)
            .iter()
            .filter_map(|it| area(trim(it), size));
        (symbol, Vec::from_iter(areas))
    });
    let labels = Vec::from_iter(tree.property(node, "LB").iter().filter_map(|value| {
        let (place, text) = value.split_once(':')?;
        Some((point(trim(place), size)??, text)).filter(|_| !trim(text).is_empty())
    }));
    let mut signs = Vec::new();
    for point in size.points() {
        let drawn = symbols
            .iter()
            .filter(|(_, areas)| areas.iter().any(|it| it.contains(point)));
        signs.extend(drawn.map(|&(symbol, _)| (point, Sign::Shape(symbol))));
        let label = labels.iter().rfind(|(at, _)| *at == point);
        signs.extend(label.map(|(_, text)| (point, Sign::Label(one_line(text)))));
    }
    signs
}

/// In place of those that the node has.
pub fn set_signs(tree: &mut Tree, node: Node, signs: &[(Point, Sign)]) {
    for name in ["LB", "TR", "SQ", "CR", "MA"] {
        let mut values = Vec::new();
        for (point, sign) in signs {
            match sign {
                Sign::Label(text) if name == "LB" => {
                    values.push([write_point(*point), escape(text)].join(":"))
                }
                Sign::Shape(symbol) if SYMBOLS.contains(&(name, *symbol)) => {
                    values.push(write_point(*point))
                }
                Sign::Label(_) | Sign::Shape(_) => {}
            }
        }
        tree.set_property(node, name, values);
    }
}

/// The comment, after the game's own and the move's name.
pub fn commentary(tree: &Tree, node: Node) -> Option<String> {
    let values = ["GC", "N"]
        .into_iter()
        .flat_map(|name| tree.property(node, name));
    let texts = values
        .map(|value| unescape(value))
        .filter(|text| !trim(text).is_empty());
    texts
        .chain(tree.comment(node).map(String::from))
        .reduce(|all, next| all + "\n" + &next)
}

/// The event, or else the game's name, and then the date.
pub fn occasion(tree: &Tree) -> Vec<String> {
    let text = |name| Some(info(tree, name)).filter(|it| !it.is_empty());
    text("EV")
        .or(text("GN"))
        .into_iter()
        .chain(text("DT"))
        .collect()
}

/// A property of the whole game, as text.
pub fn info(tree: &Tree, name: &str) -> String {
    (tree.property(Node::ROOT, name).first())
        .map(|value| one_line(value))
        .unwrap_or_default()
}

pub fn set_info(tree: &mut Tree, name: &str, text: &str) {
    let value = (!text.is_empty()).then(|| escape(text));
    tree.set_property(Node::ROOT, name, Vec::from_iter(value));
}

/// For another game that starts from this one's lines.
pub fn forget_the_occasion(tree: &mut Tree) {
    Stated::set(tree, None);
    Stone::BOTH
        .into_iter()
        .for_each(|side| tree.set_name(side, ""));
    for name in GAME_INFO.into_iter().filter(|&name| name != "GC") {
        tree.set_property(Node::ROOT, name, Vec::new());
    }
}

fn one_line(value: &str) -> String {
    trim(&unescape(value)).replace(char::is_control, " ")
}
