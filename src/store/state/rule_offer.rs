//! One tap, beside the notice of an import, puts what was imported under another rule.

use std::mem;

use super::State;
use crate::{
    rules::Rule,
    store::{NoticeArea, SavedGame, Session, Tab},
    text::{commas, sentences, t},
};

/// A larger collection, like a library, is offered no rule, since to replay it under each would hold the page up.
const MOST_REPLAYED: usize = 200;

/// What the last import brought, for as long as its notice is up.
#[derive(Clone, Debug, Default)]
pub(super) struct RuleOffer {
    is_on_the_board: bool,
    listed: Vec<SavedGame>,
    /// Those that change some of it, and fit all of it.
    rules: Vec<Rule>,
}

impl State {
    pub(crate) fn rules_offered(&self, area: NoticeArea) -> &[Rule] {
        let is_there = self.notice(area).is_some() && area == self.import_area;
        if is_there {
            &self.rule_offer.rules
        } else {
            &[]
        }
    }

    /// Returns the sentence that names the rules which the games now have.
    pub(super) fn offer_rules(
        &mut self,
        is_on_the_board: bool,
        listed: Vec<SavedGame>,
    ) -> Option<String> {
        let shown = is_on_the_board.then_some(self.session());
        let is_small = listed.len() <= MOST_REPLAYED
            && !listed.iter().any(SavedGame::is_large)
            && shown.is_none_or(|it| !it.tree().is_large());
        let mut games = Vec::from_iter(shown.cloned());
        for game in listed.iter().filter(|_| is_small) {
            games.extend(game.session());
        }
        let has = |game: &Session, rule| game.game().rule() == rule;
        // A game that was played here was played under its rule.
        let can_take = |game: &Session, rule| {
            game.is_only_imported() && (has(game, rule) || game.under(rule).is_some())
        };
        // A record is seldom of Caro by mistake, or the other way round. The game sheet can change that too.
        let is_caro = games.iter().any(|it| has(it, Rule::Caro));
        let is_offered = |&rule: &Rule| {
            is_small
                && rule != Rule::Caro
                && !is_caro
                && games.iter().any(|it| !has(it, rule))
                && games.iter().all(|it| can_take(it, rule))
        };
        let rules = Rule::ALL.into_iter().filter(is_offered).collect();
        let is_listed = |rule| {
            listed
                .iter()
                .filter_map(SavedGame::facets)
                .any(|it| it.rule == rule)
        };
        let in_use = Rule::ALL
            .into_iter()
            .filter(|&rule| is_listed(rule) || shown.is_some_and(|it| has(it, rule)));
        let name = commas(in_use.map(|rule| rule.to_string()));
        self.rule_offer = RuleOffer {
            is_on_the_board,
            listed,
            rules,
        };
        (!name.is_empty()).then(|| t!(rule_named, name))
    }

    /// The games are replaced, so that the wrong reading is not kept beside the right one.
    pub(super) fn correct_rule(&mut self, rule: Rule) {
        if !self.rule_offer.rules.contains(&rule) {
            return self.refuse();
        }
        let RuleOffer {
            is_on_the_board,
            mut listed,
            ..
        } = mem::take(&mut self.rule_offer);
        for game in listed.iter_mut().rev() {
            if let Some(session) = game.session().and_then(|it| it.under(rule)) {
                *game = self
                    .shared
                    .library
                    .file(Some(game), &SavedGame::body_of(&session));
            }
        }
        let mut words = Vec::new();
        if is_on_the_board && let Some(session) = self.session().under(rule) {
            let tab = self.tab();
            self.change_game(|shared| shared.session = session);
            if tab == Tab::Analyse {
                self.go(tab);
            }
            words.push(t!(full_stop, clause = self.session().status()));
            words.extend(self.session().dispute());
        }
        if !listed.is_empty() {
            let count = listed.len() + usize::from(is_on_the_board);
            words.push(t!(
                collection_imported,
                count,
                opens_first = is_on_the_board
            ));
        }
        let named = self.offer_rules(is_on_the_board, listed);
        self.shared
            .notify(self.import_area, sentences!(named, sentences(words)));
    }
}
