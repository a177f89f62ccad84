//! Replays one game's tree. The main line takes the first branch at each fork, so it is all that
//! comes before the first `)`. Nothing recurses, however deep the variations are nested.

use std::{convert::identity, mem};

use super::{
    game_wide,
    header::{self, Header},
    own::{RULE, TAG, is_tag},
    set_up::{self, SetUp},
    tokens::{Token, Tokens, identifier},
    values::{point, unescape},
    words::Words,
};
use crate::{
    records::{
        Entry, ImportError, Record,
        limits::SPARE_MOVES,
        properties::GAME_INFO,
        replay::{next_number, refusal},
        scan::trim,
    },
    rules::{Board, Move, Node, Point, Rule, Size, Stone, Tree},
};

/// Reads from a game's `(` to its `)`.
pub(super) fn read(
    tokens: &mut Tokens,
    is_ours: bool,
    progress: &dyn Fn(&str),
    record: &mut Record,
) {
    let room = Tree::MOST_MOVES + usize::from(is_ours) * SPARE_MOVES;
    // A game that is only counted is treated as a bad one, which is not replayed.
    let header = if record.is_full() {
        Err(ImportError::NoMoves)
    } else if has_more_moves(tokens.clone(), room) {
        Err(ImportError::TooManyMoves)
    } else {
        header::read(tokens.clone(), record)
    };
    let (fault, header) = (header.clone().err(), header.unwrap_or_default());
    let mut reader = Reader::new(header);
    reader.fault = fault;
    loop {
        progress(tokens.rest);
        match tokens.next() {
            Ok(token) => reader.take(token, record),
            Err(fault) => return record.refuse(reader.fault.unwrap_or(fault)),
        }
        if reader.forks.is_empty() {
            return record.add(reader.finish(header.is_ours), header.rule);
        }
    }
}

/// Counts a game's moves without replaying them, so that too many are refused quickly.
fn has_more_moves(mut tokens: Tokens, most: usize) -> bool {
    let (mut depth, mut moves) = (0, 0);
    while moves <= most {
        match tokens.next() {
            Ok(Token::Open) => depth += 1,
            Ok(Token::Close) if depth > 1 => depth -= 1,
            Ok(Token::Close) | Err(_) => break,
            Ok(Token::Value(name, _)) if matches!(&*identifier(name), "B" | "W") => moves += 1,
            Ok(_) => {}
        }
    }
    moves > most
}

/// Where the reader is, which decides what a comment or a label is about.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Context {
    /// Before any other node, or after a node's move: the position.
    AtPosition,
    /// The node's move if it has one, and else the position.
    InNode,
    /// The variation's first move, however many nodes come before it.
    BeforeVariation,
}

struct Reader {
    size: Size,
    /// From the file's points to ours.
    turned: fn(Point) -> Point,
    set_up: SetUp,
    /// How deep the last of the set-up was. Variations that branch off earlier do not share it.
    set_up_depth: usize,
    /// `None` until the set-up is over.
    tree: Option<Tree>,
    words: Words,
    context: Option<Context>,
    is_past_first_node: bool,
    /// Until a pass, unless the record names its rule.
    is_rule_open: bool,
    tag: String,
    /// What is wrong with the whole game.
    fault: Option<ImportError>,
    is_past_main_line: bool,
    /// How many moves came before each `(` that is still open.
    forks: Vec<u16>,
    /// How deep the bad variation is that is being skipped.
    skipped_depth: Option<usize>,
}

impl Reader {
    fn new(header: Header) -> Self {
        Self {
            size: header.size,
            turned: if header.is_upside_down {
                Point::upside_down
            } else {
                identity
            },
            set_up: SetUp::new(Board::sized(header.rule.for_replay(), header.size)),
            set_up_depth: 0,
            tree: None,
            words: Words::default(),
            context: None,
            is_past_first_node: false,
            is_rule_open: !header.rule.is_named(),
            tag: String::new(),
            fault: None,
            is_past_main_line: false,
            forks: Vec::new(),
            skipped_depth: None,
        }
    }

    fn take(&mut self, token: Token, record: &mut Record) {
        if matches!(token, Token::Open) {
            self.forks.push(self.depth() as u16);
        }
        if self.fault.is_none() && self.skipped_depth.is_none() {
            match self.apply(token, record) {
                Ok(()) => {}
                Err(fault) if self.is_past_main_line => {
                    record.lose(&fault, true);
                    self.words.drop_waiting();
                    self.skipped_depth = Some(self.forks.len());
                }
                Err(fault) => self.fault = Some(fault),
            }
        }
        if matches!(token, Token::Close) {
            self.is_past_main_line = true;
            self.skipped_depth = self.skipped_depth.filter(|&depth| depth < self.forks.len());
            if let (Some(fork), Some(tree)) = (self.forks.pop(), &mut self.tree) {
                tree.rewind(fork.into());
            }
        }
    }

    fn apply(&mut self, token: Token, record: &mut Record) -> Result<(), ImportError> {
        self.is_past_first_node |=
            self.context.is_some() && matches!(token, Token::Node | Token::Open);
        match token {
            Token::Open if self.is_past_main_line && self.forks.len() <= self.set_up_depth => {
                return Err(ImportError::OtherStart);
            }
            Token::Open if self.context.is_none() => {}
            Token::Open => self.enter(Context::BeforeVariation),
            Token::Node if self.context.is_none() => self.enter(Context::AtPosition),
            Token::Node if self.context == Some(Context::BeforeVariation) => {}
            Token::Node => self.enter(Context::InNode),
            Token::Close => {
                self.enter(Context::AtPosition);
                if !self.is_past_main_line {
                    let is_in_doubt = self.is_rule_open && record.selected != Rule::Caro;
                    let tree = self.begin(None)?;
                    tree.set_end(tree.cursor());
                    // A variation that goes on past a closed five does not make the game Caro.
                    if is_in_doubt && let Some(exact) = tree.under(Rule::Standard) {
                        *tree = exact;
                    }
                }
            }
            Token::Value(name, value) => {
                let context = *self.context.get_or_insert(Context::AtPosition);
                self.apply_value(&identifier(name), value, record)?;
                if context == Context::AtPosition {
                    self.enter(context);
                }
            }
            Token::Damage(line, at) => {
                let at = at.into();
                return Err(ImportError::Damaged { line, at });
            }
            Token::Ambiguous => return Err(ImportError::Encoding),
        }
        Ok(())
    }

    fn apply_value(
        &mut self,
        name: &str,
        value: &str,
        record: &mut Record,
    ) -> Result<(), ImportError> {
        let (is_main, turned) = (!self.is_past_main_line, self.turned);
        let side = if name.ends_with('B') {
            Stone::Black
        } else {
            Stone::White
        };
        match (name, trim(value)) {
            ("B" | "W", point) => {
                self.play(side, point)?;
                self.enter(Context::AtPosition);
            }
            ("AB" | "AW" | "AE" | "PL" | "PB" | "PW", "") => {}
            ("AB" | "AW", points) => self.change_set_up()?.place(Some(side), points, turned)?,
            ("AE", points) => self.change_set_up()?.place(None, points, turned)?,
            ("PL", side) => {
                let turn = Some(set_up::side(side)?);
                if turn != self.tree.as_ref().map(|tree| tree.position().turn()) {
                    self.change_set_up()?.turn = turn;
                }
            }
            ("C", _) => self.words.add_comment(value, record),
            (TAG, _) if is_main => {
                let tag = Some(unescape(value)).filter(|tag| is_tag(tag));
                self.tag = tag.unwrap_or_default();
            }
            // These describe the file, and are written afresh.
            ("FF" | "GM" | "SZ" | "CA" | "AP" | RULE | TAG, _) => {}
            _ => {
                // A file that has its moves in its first node has these there too.
                let is_info = !self.is_past_first_node && GAME_INFO.contains(&name);
                (self.words).add_property(is_info.then_some(Node::ROOT), name, value, record);
            }
        }
        Ok(())
    }

    /// Whatever still waits is about the position.
    fn enter(&mut self, context: Context) {
        let node = self.tree.as_ref().map_or(Node::ROOT, Tree::cursor);
        self.words.attach(node);
        self.context = Some(context);
    }

    fn depth(&self) -> usize {
        let tree = self.tree.as_ref();
        tree.map_or(0, |tree| tree.position().moves().len())
    }

    fn change_set_up(&mut self) -> Result<&mut SetUp, ImportError> {
        match (&self.tree, self.depth()) {
            (None, _) => {
                self.set_up_depth = self.forks.len();
                Ok(&mut self.set_up)
            }
            (Some(_), 0) => Err(ImportError::OtherStart),
            (Some(_), moves) => Err(ImportError::LateSetUp(moves)),
        }
    }

    /// Ends the set-up, if it is not over.
    fn begin(&mut self, first_mover: Option<Stone>) -> Result<&mut Tree, ImportError> {
        match &mut self.tree {
            Some(tree) => Ok(tree),
            none => Ok(none.insert(Tree::new(self.set_up.game(first_mover)?))),
        }
    }

    fn play(&mut self, stone: Stone, value: &str) -> Result<(), ImportError> {
        let point = point(value, self.size);
        // On the largest board `tt` is a corner.
        let is_pass = value.is_empty() || (value == "tt" && point == Some(None));
        let may_show_rule = is_pass && mem::take(&mut self.is_rule_open);
        let turned = self.turned;
        let tree = self.begin(Some(stone))?;
        let number = next_number(tree.position());
        let played = match point {
            _ if stone != tree.position().turn() => Err(ImportError::OutOfTurn(number, stone)),
            _ if is_pass => Ok(Move::Pass),
            Some(Some(point)) => Ok(Move::Point(turned(point))),
            Some(None) => Err(ImportError::OffBoard(number, value.into())),
            None => Err(ImportError::NotAPoint(number, value.into())),
        }?;
        // A pass shows that the rule is Renju, if what has been read so far fits that.
        if may_show_rule && let Some(renju) = tree.under(Rule::Renju) {
            *tree = renju;
        }
        (tree.play(played)).map_err(|why| refusal(tree.position(), played, why))
    }

    fn finish(self, is_ours: bool) -> Result<Entry, ImportError> {
        self.fault.map_or(Ok(()), Err)?;
        let (mut tree, tag) = (self.tree.ok_or(ImportError::NoMoves)?, self.tag);
        self.words.put_in(&mut tree);
        tree.go_to(tree.end());
        game_wide::gather(&mut tree, is_ours);
        Ok(Entry { tree, tag })
    }
}
