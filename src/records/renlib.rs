//! RenLib's `.lib`: a header, then a tree from the root down, with two bytes and any texts a node.

use std::collections::BTreeMap;

use super::{
    Host, ImportError, Note, Record, RuleClaim,
    replay::{next_number, refusal},
    scan::trim,
    sgf::{escape, write_point},
};
use crate::rules::{Game, Move, Node, Rule, Size, Tree};

pub(super) const SIGNATURE: &[u8] = b"\xffRenLib\xff";
const HEADER_BYTES: usize = 20;

// A node's flags.
const EXTENDED: u8 = 0x01;
const COMMENT: u8 = 0x08;
const MARK: u8 = 0x10;
const OLD_COMMENT: u8 = 0x20;
const NO_CHILD: u8 = 0x40;
const SIBLING: u8 = 0x80;
/// In the second byte of an extension.
const BOARD_TEXT: u8 = 0x01;

/// The format names no rule. A library is Renju's unless that would cost more than one move in so many.
const ONE_IN: usize = 100;

struct Item<'a> {
    /// The row from the top, and the column from 1, a digit each in hexadecimal. Zero is no move.
    place: u8,
    flags: u8,
    comment: &'a [u8],
    label: &'a [u8],
}

/// A file's texts are in its author's code page, which it does not name.
pub(super) fn read(file: &[u8], charset: &str, host: &dyn Host, record: &mut Record) {
    let body = file.get(HEADER_BYTES..).unwrap_or_default();
    let replay = |rule| {
        let reader = Reader {
            tree: Tree::new(Game::new(rule)),
            signs: BTreeMap::new(),
            faults: Vec::new(),
            has_decoded: false,
            charset,
            host,
        };
        reader.replay(body)
    };
    let mut claim = RuleClaim::Named(Rule::Renju);
    let read = count_moves(body).and_then(|moves| {
        let renju = replay(Rule::Renju)?;
        let passes_a_foul =
            (renju.faults.iter()).any(|it| matches!(it, ImportError::AfterFoul(..)));
        if passes_a_foul && moves - renju.tree.size() > moves / ONE_IN {
            claim = RuleClaim::Usual(Rule::Freestyle);
            return replay(claim.for_replay());
        }
        Ok(renju)
    });
    let entry = read.map(|reader| reader.finish(record).into());
    record.is_a_library = true;
    record.add(entry, claim);
}

/// So that too many are refused before any is replayed.
fn count_moves(mut body: &[u8]) -> Result<usize, ImportError> {
    let mut moves = 0;
    while let Some(item) = Item::take(&mut body) {
        moves += usize::from(item.place != 0 || moves > 0);
        if moves > Tree::MOST_MOVES {
            return Err(ImportError::TooManyMoves);
        }
    }
    Ok(moves)
}

impl<'a> Item<'a> {
    fn take(rest: &mut &'a [u8]) -> Option<Self> {
        let [place, flags] = take_pair(rest)?;
        let has_label = flags & EXTENDED != 0 && take_pair(rest)?[1] & BOARD_TEXT != 0;
        Some(Self {
            place,
            flags,
            comment: take_text(flags & (COMMENT | OLD_COMMENT) != 0, rest)?,
            label: take_text(has_label, rest)?,
        })
    }
}

fn take_pair(rest: &mut &[u8]) -> Option<[u8; 2]> {
    rest.split_off(..2)?.try_into().ok()
}

/// It ends in a zero, and is padded to a whole pair.
fn take_text<'a>(is_there: bool, rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    if !is_there {
        return Some(&[]);
    }
    let length = rest.iter().position(|&byte| byte == 0)?;
    Some(&rest.split_off(..(length + 2) & !1)?[..length])
}

struct Reader<'a> {
    tree: Tree,
    /// RenLib shows a move's label and mark one move earlier, on the point where it would go.
    signs: BTreeMap<(Node, &'static str), Vec<String>>,
    /// Why each line was left out that was.
    faults: Vec<ImportError>,
    has_decoded: bool,
    charset: &'a str,
    host: &'a dyn Host,
}

impl Reader<'_> {
    fn replay(mut self, body: &[u8]) -> Result<Self, ImportError> {
        // How many moves come before the next node, and before each sibling that is yet to come.
        // `None` is within a line that is left out.
        let (mut depth, mut forks, mut rest) = (Some(0), Vec::new(), body);
        while let Some(item) = Item::take(&mut rest) {
            self.host.progress(body.len() - rest.len(), body.len());
            if item.flags & SIBLING != 0 {
                forks.push(depth);
            }
            depth = depth.and_then(|depth| {
                self.tree.rewind(depth);
                let added = self.add(&item);
                added.map_err(|why| self.faults.push(why)).ok()
            });
            if item.flags & NO_CHILD != 0 {
                let Some(fork) = forks.pop() else {
                    return Ok(self);
                };
                depth = fork;
            }
        }
        Err(match body {
            [] => ImportError::NoMoves,
            _ => ImportError::LibraryCutShort,
        })
    }

    /// Returns how many moves then show. A first node with no move stands for the empty board.
    fn add(&mut self, item: &Item) -> Result<usize, ImportError> {
        let (parent, number) = (self.tree.cursor(), next_number(self.tree.position()));
        let column = usize::from(item.place & 0x0f).wrapping_sub(1);
        match Size::USUAL.point_from_top(column, usize::from(item.place >> 4)) {
            Some(point) => {
                self.play(point.into())?;
                let (place, label) = (write_point(point), self.text(item.label));
                let mut sign = |name, value| {
                    let values = self.signs.entry((parent, name)).or_default();
                    values.reserve_exact(1);
                    values.push(value);
                };
                if !label.is_empty() {
                    sign("LB", format!("{place}:{}", escape(&label)));
                }
                if item.flags & MARK != 0 {
                    sign("TR", place);
                }
            }
            None if item.place != 0 => {
                let written = format!("{:#04x}", item.place);
                return Err(ImportError::OffBoard(number, written.as_str().into()));
            }
            None if parent == Node::ROOT => {}
            None => self.play(Move::Pass)?,
        }
        let comment = self.text(item.comment);
        if !comment.is_empty() {
            self.tree.set_comment(self.tree.cursor(), &comment);
        }
        Ok(self.tree.position().moves().len())
    }

    fn play(&mut self, played: Move) -> Result<(), ImportError> {
        let tree = &mut self.tree;
        (tree.play(played)).map_err(|why| refusal(tree.position(), played, why))
    }

    /// A backspace parts a comment's title from the rest.
    fn text(&mut self, bytes: &[u8]) -> String {
        let text = if bytes.is_ascii() {
            String::from_utf8_lossy(bytes).into()
        } else {
            self.has_decoded = true;
            self.host.decode(bytes, self.charset)
        };
        trim(&text.replace('\r', "").replace('\u{8}', "\n")).into()
    }

    fn finish(self, record: &mut Record) -> Tree {
        self.faults
            .iter()
            .for_each(|fault| record.lose(fault, true));
        record.remark = self.has_decoded.then_some(Note::CodePage);
        let mut tree = self.tree;
        for ((node, name), values) in self.signs {
            tree.set_property(node, name, values);
        }
        let end = tree.onwards(Node::ROOT).last().unwrap_or(Node::ROOT);
        tree.set_end(end);
        tree.go_to(end);
        tree
    }
}
