//! What a reader finds, and the two views of it: the first game, and every game.

use super::{Collection, Entry, Fault, ImportError, Imported, error::Quote};
use crate::{
    rules::{Game, Rule, Tree},
    text::{sentences, t},
};

/// Games past these are only counted.
const MOST_GAMES: usize = 200;
/// A note names this many games and variations that were left out, and counts the others.
const MOST_NAMED: usize = 3;

#[derive(Default)]
pub(super) struct Record {
    games: Vec<Result<Entry, Fault>>,
    count: usize,
    /// Why the first few of the `losses` were left out.
    named_losses: Vec<String>,
    losses: usize,
    /// The places of the games that name no rule, and go on past six in a row.
    past_six: Vec<usize>,
    pub unknown_rule: Option<Quote>,
    pub first_has_variations: bool,
    pub has_stray_text: bool,
    pub has_comments: bool,
    pub has_garbled_words: bool,
    pub has_too_many_words: bool,
    /// Anything else that the player should know, as sentences.
    pub remark: Option<String>,
}

impl Record {
    /// How many games have been met.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Whether replaying another game would be wasted.
    pub fn is_full(&self) -> bool {
        self.count >= MOST_GAMES
    }

    /// A game whose `rule` is not named becomes freestyle if it can.
    pub fn add(&mut self, mut entry: Result<Entry, Fault>, rule: Option<Rule>) {
        if !self.is_full() {
            match &mut entry {
                Err(fault) => self.lose(fault, false),
                Ok(_) if rule.is_some() => {}
                Ok(Entry { tree, .. }) => match tree.under(Rule::Freestyle) {
                    Some(freestyle) => *tree = freestyle,
                    None => self.past_six.push(self.count),
                },
            }
            self.games.push(entry);
        }
        self.count += 1;
    }

    pub fn add_game(&mut self, game: Result<Game, Fault>, rule: Option<Rule>) {
        self.add(game.map(|game| Tree::new(game).into()), rule);
    }

    pub fn refuse(&mut self, fault: Fault) {
        self.add(Err(fault), None);
    }

    /// Notes that the game being read, or one of its variations, is left out.
    pub fn lose(&mut self, fault: &Fault, is_variation: bool) {
        self.losses += 1;
        if self.losses <= MOST_NAMED {
            let (number, reason) = (self.count + 1, fault.sentence());
            self.named_losses.push(if is_variation {
                t!(record_variation_left_out, number, reason)
            } else {
                t!(record_game_left_out, number, reason)
            });
        }
    }

    pub fn has_moves(&self) -> bool {
        self.games
            .iter()
            .flatten()
            .any(|entry| entry.tree.has_content())
    }

    pub fn first_game(self) -> Result<Game, Fault> {
        let first = self.games.into_iter().next();
        Ok(first.ok_or(Fault::NoMoves)??.tree.position().clone())
    }

    pub fn first(self) -> Result<Imported, ImportError> {
        let mut notes = Vec::new();
        if self.count > 1 {
            notes.push(t!(record_many_games, count = self.count));
        }
        if self.first_has_variations {
            notes.push(t!(record_variations));
        }
        if self.past_six.contains(&0) {
            notes.push(t!(record_past_six, count = 1_usize));
        }
        let note = self.note(notes);
        let game = self.first_game()?;
        Ok(Imported { game, note })
    }

    pub fn all(self) -> Result<Collection, ImportError> {
        let mut notes = self.named_losses.clone();
        if self.losses > MOST_NAMED {
            notes.push(t!(record_more_left_out, count = self.losses - MOST_NAMED));
        }
        if self.count > MOST_GAMES {
            let (number, total) = (MOST_GAMES, self.count);
            notes.push(t!(record_too_many_games, number, total));
        }
        if !self.past_six.is_empty() {
            notes.push(t!(record_past_six, count = self.past_six.len()));
        }
        if self.has_garbled_words {
            notes.push(t!(record_garbled_words));
        }
        if self.has_too_many_words {
            notes.push(t!(record_too_many_words));
        }
        let note = self.note(notes);
        let (mut entries, mut first_fault) = (Vec::new(), None);
        for game in self.games {
            match game {
                Ok(entry) if entry.tree.has_content() => entries.push(entry),
                Ok(_) => {}
                Err(fault) => first_fault = first_fault.or(Some(fault)),
            }
        }
        if entries.is_empty() {
            return Err(first_fault.unwrap_or(Fault::NoMoves).into());
        }
        Ok(Collection { entries, note })
    }

    /// `notes`, then those that both views share.
    fn note(&self, mut notes: Vec<String>) -> Option<String> {
        if let Some(Quote(quote)) = &self.unknown_rule {
            notes.push(t!(record_unknown_rule, quote));
        }
        if let Some(remark) = &self.remark {
            notes.push(remark.clone());
        }
        if self.has_comments {
            notes.push(t!(record_comments));
        }
        if self.has_stray_text {
            notes.push(t!(record_stray_text));
        }
        (!notes.is_empty()).then(|| sentences(notes))
    }
}
