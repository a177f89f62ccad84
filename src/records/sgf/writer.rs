use std::fmt::Write;

use super::{TAG, is_tag, tree::Tree};
use crate::rules::{Game, Outcome, Stone};

pub(in crate::records) fn write(game: &Game, side_lines: &[Game], tag: &str) -> String {
    let result = match (game.outcome(), game.winner()) {
        (_, Some(Stone::Black)) => "B+",
        (_, Some(Stone::White)) => "W+",
        (Some(Outcome::Draw), _) => "0",
        _ => "?",
    };
    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Freestyle]RE[{result}]");
    if is_tag(tag) {
        let _ = write!(text, "{TAG}[");
        for c in tag.chars() {
            if matches!(c, ']' | '\\') {
                text.push('\\');
            }
            text.push(c);
        }
        text.push(']');
    }
    let mut tree = Tree::default();
    tree.add(game.moves());
    for line in side_lines {
        // Marking where it stops would end the main line there.
        if !game.moves().starts_with(line.moves()) {
            tree.add(line.moves());
        }
    }
    write_branches(&mut text, &tree, Stone::Black);
    text + ")\n"
}

fn write_branches(text: &mut String, tree: &Tree, side: Stone) {
    let forks = tree.branches.len() + usize::from(tree.ends_a_line) > 1;
    let (open, close) = if forks { ("(", ")") } else { ("", "") };
    if forks && tree.ends_a_line {
        text.push_str("(;)");
    }
    let name = if side == Stone::Black { 'B' } else { 'W' };
    let letter = |index: usize| char::from(b'a' + index as u8);
    for (point, branch) in &tree.branches {
        let (column, row) = (letter(point.column()), letter(point.row()));
        let _ = write!(text, "{open};{name}[{column}{row}]");
        write_branches(text, branch, side.opponent());
        text.push_str(close);
    }
}
