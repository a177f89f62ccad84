//! Replays one game's tree. The main line takes the first branch at each fork, so it is all that
//! comes before the first `)`. Nothing recurses, however deep the variations are nested.

use super::{
    is_tag,
    tokens::{Property, Token, Tokens},
    tree::Tree,
};
use crate::{
    records::{
        Entry, Fault, MOST_MOVES, Record,
        replay::{check_size, next_number, play},
        scan::trim,
    },
    rules::{Game, Point, Stone},
};

/// Reads from a game's `(` to its `)`. `lines_left` is how many more lines the record may have.
pub(super) fn read(tokens: &mut Tokens, lines_left: &mut usize, record: &mut Record) {
    let mut reader = Reader {
        // A game that is only counted is treated as a bad one, which is not replayed.
        fault: record.is_full().then_some(Fault::TooLarge),
        ..Reader::default()
    };
    loop {
        match tokens.next() {
            Ok(Token::Open) => reader.open(),
            Ok(Token::Close) => reader.close(lines_left, record),
            Ok(token) => reader.take(token, record),
            Err(fault) => return record.add(Err(reader.fault.unwrap_or(fault))),
        }
        if reader.forks.is_empty() {
            return record.add(reader.fault.map_or(Ok(reader.entry), Err));
        }
    }
}

#[derive(Default)]
struct Reader {
    entry: Entry,
    /// What is wrong with the main line, and so with the game.
    fault: Option<Fault>,
    is_past_main_line: bool,
    position: Game,
    /// How many moves came before each `(` that is still open.
    forks: Vec<u8>,
    /// Whether a `)` here would end a line, and not only close a fork.
    is_in_line: bool,
    /// How deep the bad variation is that is being skipped.
    skipped_depth: Option<usize>,
    /// The lines that were kept, and their number of moves.
    tree: Tree,
    moves: usize,
}

impl Reader {
    fn is_skipping(&self) -> bool {
        self.fault.is_some() || self.skipped_depth.is_some()
    }

    fn open(&mut self) {
        self.forks.push(self.position.moves().len() as u8);
        self.is_in_line = true;
    }

    fn close(&mut self, lines_left: &mut usize, record: &mut Record) {
        if self.is_in_line
            && !self.is_skipping()
            && let Err(fault) = self.keep_line(lines_left)
        {
            record.lose(&fault, true);
        }
        (self.is_in_line, self.is_past_main_line) = (false, true);
        self.skipped_depth = self.skipped_depth.filter(|&depth| depth < self.forks.len());
        let fork = self.forks.pop().unwrap_or_default();
        while self.position.moves().len() > fork.into() {
            self.position.undo();
        }
    }

    fn keep_line(&mut self, lines_left: &mut usize) -> Result<(), Fault> {
        let line = self.position.moves();
        if self.is_past_main_line {
            *lines_left = lines_left.checked_sub(1).ok_or(Fault::TooManyLines)?;
        }
        let moves = self.moves + self.tree.lacks(line);
        if moves > MOST_MOVES {
            return Err(Fault::TooManyMoves);
        }
        self.moves = moves;
        let is_new = self.tree.add(line);
        if !self.is_past_main_line {
            self.entry.game = self.position.clone();
        } else if is_new && !self.entry.game.moves().starts_with(line) {
            self.entry.side_lines.push(self.position.clone());
        }
        Ok(())
    }

    fn take(&mut self, token: Token, record: &mut Record) {
        record.first_has_variations |= self.is_past_main_line && record.count() == 0;
        // Another game or size is the real cause of whatever else is wrong, wherever it is given.
        let is_cause = !self.is_past_main_line
            && matches!(token, Token::Value(Property::GameType | Property::Size, _))
            && !matches!(self.fault, Some(Fault::OtherGame(_)));
        if self.is_skipping() && !is_cause {
            return;
        }
        match self.apply(token) {
            Ok(()) => {}
            Err(fault) if self.is_past_main_line => {
                record.lose(&fault, true);
                self.skipped_depth = Some(self.forks.len());
            }
            Err(fault) => self.fault = Some(fault),
        }
    }

    fn apply(&mut self, token: Token) -> Result<(), Fault> {
        match token {
            Token::Value(Property::GameType, value) => check_game_type(trim(value))?,
            Token::Value(Property::Size, value) => check_size(value)?,
            Token::Value(Property::Move(stone), value) => {
                self.is_in_line = true;
                play_move(&mut self.position, stone, trim(value))?;
            }
            Token::Value(Property::SetUp, value) if !trim(value).is_empty() => {
                return Err(Fault::SetUpStones);
            }
            Token::Value(Property::Tag, value) if !self.is_past_main_line => {
                self.entry.tag = Some(unescape(value))
                    .filter(|tag| is_tag(tag))
                    .unwrap_or_default();
            }
            Token::Damage(line, at) => {
                return Err(Fault::Damaged {
                    line,
                    at: at.into(),
                });
            }
            Token::Ambiguous => return Err(Fault::Encoding),
            Token::Value(..) | Token::Open | Token::Close => {}
        }
        Ok(())
    }
}

/// Gomoku is 4, but real files also say 1, which is Go, and 5.
fn check_game_type(value: &str) -> Result<(), Fault> {
    let names = ["", "1", "4", "5", "Gomoku", "Renju"];
    if names.iter().any(|name| value.eq_ignore_ascii_case(name)) {
        return Ok(());
    }
    Err(Fault::OtherGame(value.into()))
}

fn play_move(game: &mut Game, stone: Stone, value: &str) -> Result<(), Fault> {
    let number = next_number(game);
    match *value.as_bytes() {
        [] | [b't', b't'] => Err(Fault::Pass(number)),
        _ if stone != game.turn() => Err(Fault::OutOfTurn(number, stone)),
        [column, row] if column.is_ascii_alphabetic() && row.is_ascii_alphabetic() => {
            // Capitals would mean lines 27 to 52, so on this board they are only a way of typing.
            let index = |letter: u8| usize::from(letter.to_ascii_lowercase() - b'a');
            play(game, Point::new(index(column), index(row)), value)
        }
        _ => Err(Fault::NotAPoint(number, value.into())),
    }
}

fn unescape(value: &str) -> String {
    let (mut text, mut escaped) = (String::new(), false);
    for c in value.chars() {
        escaped = c == '\\' && !escaped;
        if !escaped {
            text.push(c);
        }
    }
    text
}
