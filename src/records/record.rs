//! What a reader has found so far.

use super::{
    Collection, Entry, GameInfo, ImportError, Note, RuleClaim,
    error::Quote,
    limits::{MOST_GAMES, MOST_OWN_GAMES},
    rule_choice, rule_names, stated,
};
use crate::rules::{Game, Rule};

/// A note names this many games and variations that were left out, and counts the others.
const MOST_NAMED: usize = 3;

#[derive(Default)]
pub(super) struct Record {
    /// The rule that the player has chosen.
    pub selected: Rule,
    games: Vec<Result<Entry, ImportError>>,
    count: usize,
    /// Whether it begins as our own files do, and so may be the export of a whole library.
    pub is_ours: bool,
    /// Whether it is a tree to look things up in, whose main line is no game.
    pub is_a_library: bool,
    /// Why the first few of the `losses` were left out.
    named_losses: Vec<Note>,
    losses: usize,
    /// The places of the games that name no rule, and go on past six in a row.
    past_six: Vec<usize>,
    other_winner: Option<Note>,
    pub unknown_rule: Option<Quote>,
    pub has_stray_text: bool,
    pub has_comments: bool,
    pub has_garbled_words: bool,
    pub has_too_many_words: bool,
    /// Anything else that the player should know.
    pub remark: Option<Note>,
}

impl Record {
    pub fn new(selected: Rule) -> Self {
        Self {
            selected,
            ..Self::default()
        }
    }

    fn most_games(&self) -> usize {
        if self.is_ours {
            MOST_OWN_GAMES
        } else {
            MOST_GAMES
        }
    }

    /// How many games have been met.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Whether replaying another game would be wasted.
    pub fn is_full(&self) -> bool {
        self.count >= self.most_games()
    }

    /// The tree's cursor is at the end of its main line.
    pub fn add(&mut self, mut entry: Result<Entry, ImportError>, claim: RuleClaim) {
        if !self.is_full() {
            match &mut entry {
                Err(fault) => self.lose(fault, false),
                Ok(Entry { tree, .. }) => {
                    match rule_choice::settle(tree, claim, self.selected) {
                        Some(Note::PastSix(_)) => self.past_six.push(self.count),
                        note @ Some(Note::PastClosedFive) => self.remark = note,
                        note => self.other_winner = note,
                    }
                    stated::drop_if_shown(tree);
                }
            }
            self.games.push(entry);
        }
        self.count += 1;
    }

    pub fn add_game(&mut self, game: Result<Game, ImportError>, info: GameInfo) {
        let claim = info.rule;
        self.add(game.map(|game| info.tree(game).into()), claim);
    }

    pub fn refuse(&mut self, fault: ImportError) {
        self.add(Err(fault), RuleClaim::Silent);
    }

    /// The rule that `name` stands for. One that is not played here is noted, and another game refused.
    pub fn rule_named(&mut self, name: &str) -> Result<Option<Rule>, ImportError> {
        rule_names::check_game(name)?;
        let rule = rule_names::find(name);
        if rule.is_none() && !rule_names::says_nothing(name) {
            self.unknown_rule = Some(name.into());
        }
        Ok(rule)
    }

    /// Notes that the game being read, or one of its variations, is left out.
    pub fn lose(&mut self, fault: &ImportError, is_variation: bool) {
        self.losses += 1;
        if self.losses <= MOST_NAMED {
            let (number, reason) = (self.count + 1, fault.clone());
            self.named_losses.push(if is_variation {
                Note::VariationLeftOut(number, reason)
            } else {
                Note::GameLeftOut(number, reason)
            });
        }
    }

    pub fn has_moves(&self) -> bool {
        self.games
            .iter()
            .flatten()
            .any(|entry| entry.tree.has_content())
    }

    /// A link's one game. Unlike a record's, it may be an empty board.
    pub fn first(self) -> Result<Collection, ImportError> {
        let notes = [
            (self.count > 1).then_some(Note::OnlyFirstGame(self.count)),
            self.past_six.contains(&0).then_some(Note::PastSix(1)),
        ];
        let notes = notes.into_iter().flatten().chain(self.remarks()).collect();
        let entries = vec![
            self.games
                .into_iter()
                .next()
                .ok_or(ImportError::NoMoves)??,
        ];
        Ok(Collection {
            entries,
            notes,
            shown: None,
        })
    }

    /// Every good game that has something in it.
    pub fn all(self) -> Result<Collection, ImportError> {
        let (read, total) = (self.most_games(), self.count);
        let notes = [
            (self.losses > MOST_NAMED).then(|| Note::MoreLeftOut(self.losses - MOST_NAMED)),
            (total > read).then_some(Note::TooManyGames { read, total }),
            (!self.past_six.is_empty()).then_some(Note::PastSix(self.past_six.len())),
            self.other_winner.clone().filter(|_| total == 1),
            self.has_garbled_words.then_some(Note::GarbledWords),
            self.has_too_many_words.then_some(Note::TooManyWords),
        ];
        let notes = notes.into_iter().flatten().chain(self.remarks());
        let notes = self.named_losses.iter().cloned().chain(notes).collect();
        let (mut entries, mut first_fault) = (Vec::new(), None);
        for game in self.games {
            match game {
                Ok(entry) if entry.tree.has_content() => entries.push(entry),
                Ok(_) => {}
                Err(fault) => first_fault = first_fault.or(Some(fault)),
            }
        }
        if entries.is_empty() {
            return Err(first_fault.unwrap_or(ImportError::NoMoves));
        }
        let shown = self.is_a_library.then(Vec::new);
        Ok(Collection {
            entries,
            notes,
            shown,
        })
    }

    fn remarks(&self) -> impl Iterator<Item = Note> {
        let remarks = [
            self.unknown_rule.clone().map(Note::UnknownRule),
            self.remark.clone(),
            self.has_comments.then_some(Note::CommentsLeftOut),
            self.has_stray_text.then_some(Note::StrayText),
        ];
        remarks.into_iter().flatten()
    }
}
