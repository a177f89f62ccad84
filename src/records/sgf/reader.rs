//! Replays one game's tree. The main line takes the first branch at each fork, so it is all that
//! comes before the first `)`. Nothing recurses, however deep the variations are nested.

use super::{
    header,
    own::is_tag,
    set_up::{self, SetUp},
    tokens::{Property, Token, Tokens},
    words::{Words, unescape},
};
use crate::{
    records::{
        Entry, ImportError, Record,
        replay::{UNNAMED_RULE, check_move, next_number},
        scan::trim,
    },
    rules::{Node, Rule, Stone, Tree},
};

/// Reads from a game's `(` to its `)`.
pub(super) fn read(tokens: &mut Tokens, most_moves: usize, record: &mut Record) {
    // A game that is only counted is treated as a bad one, which is not replayed.
    let header = if record.is_full() {
        Err(ImportError::TooLarge)
    } else {
        header::read(tokens.clone(), record)
    };
    let rule = header.clone().unwrap_or_default();
    let mut reader = Reader::new(rule.unwrap_or(UNNAMED_RULE), most_moves);
    reader.fault = header.err();
    loop {
        match tokens.next() {
            Ok(token) => reader.take(token, record),
            Err(fault) => return record.add(Err(reader.fault.unwrap_or(fault)), rule),
        }
        if reader.forks.is_empty() {
            return record.add(reader.finish(), rule);
        }
    }
}

/// Where the reader is, which decides what a comment is about.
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
    set_up: SetUp,
    /// How deep the last of the set-up was. Variations that branch off earlier do not share it.
    set_up_depth: usize,
    /// `None` until the set-up is over.
    tree: Option<Tree>,
    room: usize,
    words: Words,
    context: Option<Context>,
    tag: String,
    /// What is wrong with the whole game.
    fault: Option<ImportError>,
    is_past_main_line: bool,
    /// How many moves came before each `(` that is still open.
    forks: Vec<u8>,
    /// How deep the bad variation is that is being skipped.
    skipped_depth: Option<usize>,
}

impl Reader {
    fn new(rule: Rule, room: usize) -> Self {
        Self {
            set_up: SetUp::new(rule),
            set_up_depth: 0,
            tree: None,
            room,
            words: Words::default(),
            context: None,
            tag: String::new(),
            fault: None,
            is_past_main_line: false,
            forks: Vec::new(),
            skipped_depth: None,
        }
    }

    fn take(&mut self, token: Token, record: &mut Record) {
        if matches!(token, Token::Open) {
            self.forks.push(self.depth() as u8);
        }
        if self.fault.is_none() && self.skipped_depth.is_none() {
            match self.apply(token, record) {
                Ok(()) => {}
                Err(fault) if self.is_past_main_line && fault != ImportError::TooManyMoves => {
                    record.lose(&fault, true);
                    self.words.waiting.clear();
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
                    let tree = self.begin(None)?;
                    tree.set_end(tree.cursor());
                }
            }
            Token::Value(property, value) => self.apply_value(property, value, record)?,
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
        property: Property,
        value: &str,
        record: &mut Record,
    ) -> Result<(), ImportError> {
        match (property, trim(value)) {
            (Property::Move(stone), point) => {
                self.play(stone, point)?;
                self.enter(Context::AtPosition);
            }
            (Property::SetUp(_) | Property::Turn, "") => {}
            (Property::SetUp(stone), points) => self.change_set_up()?.place(stone, points)?,
            (Property::Turn, side) => {
                let turn = Some(set_up::side(side)?);
                if turn != self.tree.as_ref().map(|tree| tree.position().turn()) {
                    self.change_set_up()?.turn = turn;
                }
            }
            (Property::Comment, _) => {
                self.words.add_comment(value, record);
                if self.context == Some(Context::AtPosition) {
                    self.enter(Context::AtPosition);
                }
            }
            (Property::Name(side), _) if !self.is_past_main_line => {
                self.words.set_name(side, value, record);
            }
            (Property::Tag, _) if !self.is_past_main_line => {
                let tag = Some(unescape(value)).filter(|tag| is_tag(tag));
                self.tag = tag.unwrap_or_default();
            }
            _ => {}
        }
        Ok(())
    }

    /// Comments that still wait are about the position.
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
        let tree = self.begin(Some(stone))?;
        let number = next_number(tree.position());
        let point = match (value, set_up::point(value)) {
            ("" | "tt", _) => Err(ImportError::Pass(number)),
            _ if stone != tree.position().turn() => Err(ImportError::OutOfTurn(number, stone)),
            (_, Some(point)) => check_move(tree.position(), point, value),
            (_, None) => Err(ImportError::NotAPoint(number, value.into())),
        }?;
        let is_new = tree.child(tree.cursor(), point).is_none();
        tree.play(point).ok();
        let room = self.room.checked_sub(is_new.into());
        self.room = room.ok_or(ImportError::TooManyMoves)?;
        Ok(())
    }

    fn finish(self) -> Result<Entry, ImportError> {
        self.fault.map_or(Ok(()), Err)?;
        let (mut tree, tag) = (self.tree.ok_or(ImportError::NoMoves)?, self.tag);
        self.words.put_in(&mut tree);
        tree.go_to(tree.end());
        Ok(Entry { tree, tag })
    }
}
