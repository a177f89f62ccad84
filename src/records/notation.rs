//! Games and trees exactly as we write them in links and saves. The importer forgives; this does not.

use crate::rules::{Board, Game, Move, Node, Rule, Size, Stone, Tree};

pub(super) const SET_UP: &str = "setup:";
pub(super) const PASS: &str = "pass";
/// What would end a part of a tree's text or a line of a save, and its stand-in.
const ESCAPES: [(&str, &str); 4] = [("%", "%25"), (",", "%2c"), ("\n", "%0a"), ("\r", "%0d")];
/// The same, for what would end a property's value.
const COLON: &str = "%3a";

/// "h8i9", after any rule, size and set-up: "standard:19:setup:g7g8-a1-w:h8i9".
pub fn write_game(game: &Game) -> String {
    match game.rule() {
        Rule::Freestyle => write_without_rule(game),
        Rule::Standard | Rule::Renju | Rule::Caro => write_with_rule(game),
    }
}

/// A file names freestyle too, or it would be read under whatever rule is selected.
pub(super) fn write_with_rule(game: &Game) -> String {
    [game.rule().name(), ":", &write_without_rule(game)].concat()
}

fn write_without_rule(game: &Game) -> String {
    let (start, mut text) = (game.after(0), String::new());
    if game.size() != Size::USUAL {
        text = format!("{}:", game.size());
    }
    if game.is_set_up() {
        let [black, white] =
            Stone::BOTH.map(|side| write_moves(&Vec::from_iter(start.board().stones(side))));
        // A link loses a colon at its end.
        let colon = if game.moves().is_empty() { "" } else { ":" };
        text += &[
            SET_UP,
            &black,
            "-",
            &white,
            "-",
            &start.turn().colour()[..1],
            colon,
        ]
        .concat();
    }
    text + &write_moves(game.moves())
}

pub fn read_game(text: &str) -> Option<Game> {
    let (start, moves) = read_start(text)?;
    start.followed_by(&read_moves(moves, start.size())?).ok()
}

/// Comes before a position that is sent as a problem.
pub const PROBLEM: &str = "problem:";

/// False for the page's own anchors. Only the importer can tell what an encoded fragment holds.
pub(crate) fn may_hold_a_game(fragment: &str) -> bool {
    has_a_point(fragment) || fragment.contains([':', '%'])
}

pub(super) fn has_a_point(text: &str) -> bool {
    let is_point = |pair: &[u8]| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit();
    text.as_bytes().windows(2).any(is_point)
}

/// The start that `text` opens with, and what follows it.
fn read_start(text: &str) -> Option<(Game, &str)> {
    let named = text
        .split_once(':')
        .and_then(|(name, rest)| Some((Rule::named(name)?, rest)));
    let (rule, text) = named.unwrap_or((Rule::Freestyle, text));
    let (size, text) = split_size(text).unwrap_or((Size::USUAL, text));
    let empty = Game::empty(rule, size)?;
    let Some(text) = text.strip_prefix(SET_UP) else {
        return Some((empty, text));
    };
    let (set_up, moves) = text.split_once(':').unwrap_or((text, ""));
    let (board, turn) = read_set_up(set_up, &empty)?;
    Some((Game::set_up(board, turn).ok()?, moves))
}

/// A leading size, and what follows its colon.
pub(crate) fn split_size(text: &str) -> Option<(Size, &str)> {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let (digits, rest) = text.split_at_checked(digits)?;
    Some((Size::named(digits)?, rest.strip_prefix(':')?))
}

/// Black's stones, White's, and the side to move: "g7g8-a1-w". The rule and size are the game's.
pub(super) fn read_set_up(text: &str, game: &Game) -> Option<(Board, Stone)> {
    let (black, rest) = text.split_once('-')?;
    let (white, turn) = rest.split_once('-')?;
    let mut board = Board::sized(game.rule(), game.size());
    for (side, points) in [(Stone::Black, black), (Stone::White, white)] {
        for stone in read_moves(points, game.size())? {
            let point = stone.point()?;
            board[point]
                .is_none()
                .then(|| board.set(point, Some(side)))?;
        }
    }
    let turn = Stone::BOTH
        .into_iter()
        .find(|side| side.colour()[..1] == *turn)?;
    Some((board, turn))
}

/// The main line, then after commas the names, and each other leaf or annotated move. Those say how
/// many moves they share with the one before, and their properties follow them:
/// "h8i9,black:Lee,1::Solid,.TR:aa:bb,1:g7f6".
pub fn write_tree(tree: &Tree) -> String {
    let game = tree.game(tree.end());
    let mut text = write_game(&game);
    for side in Stone::BOTH {
        if let Some(name) = tree.name(side) {
            text += &[",", side.colour(), ":", &escape(name)].concat();
        }
    }
    let mut writer = TreeWriter {
        tree,
        text,
        line: Vec::new(),
        before: game.moves().into(),
    };
    writer.write_from(Node::ROOT);
    writer.text
}

struct TreeWriter<'a> {
    tree: &'a Tree,
    text: String,
    /// The moves to the node that is being written, and to the one written before.
    line: Vec<Move>,
    before: Vec<Move>,
}

impl TreeWriter<'_> {
    fn write_from(&mut self, node: Node) {
        let tree = self.tree;
        let is_other_leaf = node != tree.end() && tree.children(node).next().is_none();
        if is_other_leaf || tree.is_annotated(node) {
            self.write(node);
        }
        for (played, child) in tree.children(node) {
            self.line.push(played);
            self.write_from(child);
            self.line.pop();
        }
    }

    fn write(&mut self, node: Node) {
        let (text, line) = (&mut self.text, &self.line);
        let pairs = line.iter().zip(&self.before);
        let shared = pairs.take_while(|(a, b)| a == b).count();
        *text += &format!(",{shared}:{}", write_moves(&line[shared..]));
        if let Some(comment) = self.tree.comment(node) {
            *text += &[":", &escape(comment)].concat();
        }
        for (name, values) in self.tree.properties(node) {
            *text += &[",.", name].concat();
            for value in values {
                *text += &[":", &escape(value).replace(':', COLON)].concat();
            }
        }
        self.before.clone_from(line);
    }
}

/// The start of a tree's text that holds only its main line and its names.
pub(crate) fn without_side_lines(text: &str) -> &str {
    let is_a_branch = |pair: &[u8]| pair[0] == b',' && pair[1].is_ascii_digit();
    &text[..(text.as_bytes().windows(2).position(is_a_branch)).unwrap_or(text.len())]
}

/// With the cursor at the end of the main line.
pub fn read_tree(text: &str) -> Option<Tree> {
    let mut parts = text.split(',');
    let mut tree = Tree::new(read_game(parts.next()?)?);
    for part in parts {
        let (head, rest) = part.split_once(':')?;
        if let Some(name) = head.strip_prefix('.') {
            let values = rest.split(':').map(|it| unescape(&it.replace(COLON, ":")));
            tree.set_property(tree.cursor(), name, values.collect());
            continue;
        }
        match Stone::BOTH.into_iter().find(|side| side.colour() == head) {
            Some(side) => tree.set_name(side, &unescape(rest)),
            None => {
                let (moves, comment) = rest.split_once(':').unwrap_or((rest, ""));
                let node = add_branch(&mut tree, head.parse().ok()?, moves)?;
                tree.set_comment(node, &unescape(comment));
            }
        }
    }
    tree.go_to(tree.end());
    Some(tree)
}

fn add_branch(tree: &mut Tree, shared: usize, moves: &str) -> Option<Node> {
    (shared <= tree.position().moves().len()).then(|| tree.rewind(shared))?;
    read_moves(moves, tree.position().size())?
        .into_iter()
        .try_for_each(|played| tree.play(played).ok())?;
    Some(tree.cursor())
}

pub(super) fn write_moves(moves: &[impl Copy + Into<Move>]) -> String {
    let mut text = String::new();
    for &played in moves {
        match played.into() {
            Move::Point(point) => text += &point.to_string(),
            Move::Pass => text += PASS,
        }
    }
    text.make_ascii_lowercase();
    text
}

pub(crate) fn read_moves(mut text: &str, size: Size) -> Option<Vec<Move>> {
    let mut moves = Vec::new();
    while !text.is_empty() {
        moves.push(take_move(&mut text, size)?);
    }
    Some(moves)
}

/// Takes the first move off `text`.
pub(crate) fn take_move(text: &mut &str, size: Size) -> Option<Move> {
    if let Some(rest) = text.strip_prefix(PASS) {
        *text = rest;
        return Some(Move::Pass);
    }
    let digits = text.bytes().skip(1).take_while(u8::is_ascii_digit).count();
    let (name, rest) = text.split_at_checked(1 + digits)?;
    *text = rest;
    size.parse(name).ok().map(Move::Point)
}

fn escape(text: &str) -> String {
    ESCAPES.iter().fold(text.into(), |text, (plain, escaped)| {
        text.replace(plain, escaped)
    })
}

fn unescape(text: &str) -> String {
    if !text.contains('%') {
        return text.into();
    }
    ESCAPES.iter().rfold(text.into(), |text, (plain, escaped)| {
        text.replace(escaped, plain)
    })
}
