//! One game of position text, as it is read.

use super::{chess, colours::Colours, size, start, tokens::Token};
use crate::{
    records::{
        GameInfo, ImportError, Means, Note, Record, RuleClaim, Stated,
        replay::{empty_board, next_number, play, read_size},
        rule_names,
        scan::{names_a_point, split_while},
    },
    rules::{Game, Move, Point, Rule, Size},
};

/// PGN's tags, and the SGF properties that say the same.
const TAGS: [(&str, &str); 8] = [
    ("black", "PB"),
    ("white", "PW"),
    ("blackelo", "BR"),
    ("whiteelo", "WR"),
    ("event", "EV"),
    ("site", "PC"),
    ("date", "DT"),
    ("round", "RO"),
];

/// The game being read.
pub(super) struct Draft<'a> {
    game: Game,
    is_size_stated: bool,
    pub info: GameInfo,
    pub fault: Option<ImportError>,
    /// Whether anything like a move has been met.
    pub has_begun: bool,
    colours: Colours,
    /// Words that follow a move. They may stand for one, unless the next move's number says not.
    interruption: Option<&'a str>,
    /// Words such as `White resigns`. If the game goes on after them, they were only a remark.
    verdict: Option<Stated>,
}

impl Default for Draft<'_> {
    fn default() -> Self {
        Self::new(GameInfo::default())
    }
}

impl<'a> Draft<'a> {
    pub fn new(info: GameInfo) -> Self {
        Self {
            game: Game::new(info.rule.for_replay()),
            is_size_stated: false,
            info,
            fault: None,
            has_begun: false,
            colours: Colours::default(),
            interruption: None,
            verdict: None,
        }
    }

    /// Whether `token` begins another game.
    pub fn ends_before(&self, token: Token) -> bool {
        let is_taken = |point: Point| self.game.board()[point].is_some();
        match token {
            Token::Tag { .. } | Token::Rule(_) | Token::Size(_) | Token::SetUp(_) => self.has_begun,
            Token::Number(digits) => self.verdict.is_some() && digits == "1",
            Token::Point(written) => {
                self.verdict.is_some()
                    && (self.game.is_over()
                        || point(written, self.game.size()).is_some_and(is_taken))
            }
            _ => false,
        }
    }

    pub fn take(&mut self, token: Token<'a>, record: &mut Record) -> Result<(), ImportError> {
        let next = next_number(&self.game);
        // People number either each move or each pair of moves.
        let is_next = |digits: &str| {
            let number = digits.parse();
            number == Ok(next) || number == Ok(next.div_ceil(2))
        };
        match token {
            Token::Point(written) => {
                self.make_room(|game| point(written, game.size()).is_some(), record);
                self.play(
                    point(written, self.game.size()).map(Move::Point),
                    written,
                    record,
                )?;
            }
            Token::Verdict(stated, words) if self.has_begun => {
                self.verdict = Some(stated);
                let is_aside = words.starts_with(['(', '{']);
                self.interruption = self.interruption.or((!is_aside).then_some(words));
            }
            Token::Resignation(word) => {
                let stated = Stated::Win(self.game.turn().opponent(), Means::Resignation);
                self.take(Token::Verdict(stated, word), record)?;
            }
            Token::Pass => {
                if let Some(game) = self
                    .game
                    .under(Rule::Renju)
                    .filter(|_| !self.info.rule.is_named())
                {
                    (self.game, self.info.rule) = (game, RuleClaim::Named(Rule::Renju));
                }
                self.play(Some(Move::Pass), "", record)?;
            }
            Token::Unknown(word) if chess::follows(&self.game, word) => {
                return Err(ImportError::OtherGame(word.into()));
            }
            Token::Number(digits) | Token::BareNumber(digits) if is_next(digits) => {
                self.interruption = None;
            }
            Token::BareNumber(word) | Token::Unknown(word) => {
                if next == 1 && (record.has_stray_text || !names_a_point(word)) {
                    return Err(ImportError::NotARecord);
                }
                return Err(ImportError::NotAPoint(next, word.into()));
            }
            Token::Rule(rule) => self.name_rule(Some(rule))?,
            Token::Size(size) => self.state_size(size)?,
            Token::SetUp(text) => {
                self.make_room(|game| start::set_up(text, game).is_ok(), record);
                self.game = start::set_up(text, &self.game)?;
            }
            Token::Colour { stone, has_colon } => self.colours.add(next - 1, stone, has_colon),
            Token::Prose(words) if self.has_begun => {
                self.interruption = self.interruption.or(Some(words))
            }
            Token::Prose(title) => self.read_size(size::in_title(title))?,
            Token::Tag { name, value } => self.take_tag(name, value, record)?,
            Token::Number(_)
            | Token::Score(_)
            | Token::Verdict(..)
            | Token::Result(_)
            | Token::Comment
            | Token::LineEnd => {}
        }
        Ok(())
    }

    fn play(
        &mut self,
        played: Option<Move>,
        written: &str,
        record: &mut Record,
    ) -> Result<(), ImportError> {
        record.has_comments |= self.verdict.take().is_some();
        match self.interruption {
            Some(words) => Err(ImportError::NotAPoint(
                next_number(&self.game),
                words.into(),
            )),
            None => play(&mut self.game, played, written),
        }
    }

    fn take_tag(
        &mut self,
        name: &str,
        value: &str,
        record: &mut Record,
    ) -> Result<(), ImportError> {
        match &*name.to_ascii_lowercase() {
            "result" => self.info.result = Stated::read(value),
            "game" => rule_names::check_game(value)?,
            name if name.starts_with("rule") || name == "variant" => {
                self.name_rule(record.rule_named(value)?)?
            }
            name => match TAGS.into_iter().find(|&(tag, _)| tag == name) {
                Some((_, property)) => self.info.set(property, value),
                None => self.read_size(size::in_tag(name, value))?,
            },
        }
        Ok(())
    }

    fn name_rule(&mut self, rule: Option<Rule>) -> Result<(), ImportError> {
        if let Some(rule) = rule {
            self.game = empty_board(rule, self.game.size())?;
            self.info.rule = RuleClaim::Named(rule);
        }
        Ok(())
    }

    fn read_size(&mut self, text: Option<&str>) -> Result<(), ImportError> {
        text.map_or(Ok(()), |text| self.state_size(read_size(text)?))
    }

    fn state_size(&mut self, size: Size) -> Result<(), ImportError> {
        (self.game, self.is_size_stated) = (empty_board(self.game.rule(), size)?, true);
        Ok(())
    }

    /// A game of no stated size goes on to the smallest common board on which what comes next `fits`.
    fn make_room(&mut self, fits: impl Fn(&Game) -> bool, record: &mut Record) {
        if self.is_size_stated || fits(&self.game) {
            return;
        }
        let larger = Size::COMMON
            .into_iter()
            .filter(|&size| size > self.game.size());
        if let Some(game) = larger.filter_map(|size| self.game.on(size)).find(fits) {
            record.remark = Some(Note::SizeAssumed(game.size()));
            self.game = game;
        }
    }

    pub fn finish(mut self, record: &mut Record) {
        if !self.has_begun {
            record.has_stray_text |= self.fault.is_some();
            return;
        }
        if self.colours.marks_a_swap() {
            self.info.doubt_sides();
        }
        // A verdict names the winner's colour, and so holds even after a swap.
        self.info.result = self.verdict.or(self.info.result);
        let checked = match self.fault {
            Some(fault) => Err(fault),
            None => self.colours.check(&self.game),
        };
        record.add_game(checked.map(|()| self.game), self.info);
    }
}

/// `None` off the board.
fn point(written: &str, size: Size) -> Option<Point> {
    let row = split_while(written, |c| !c.is_ascii_digit()).1;
    size.parse(&(written[..1].to_owned() + row)).ok()
}
