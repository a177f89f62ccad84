//! Games on their way in from a record.

use std::rc::Rc;

use super::State;
use crate::{
    job::{Job, Reading},
    records::{ImportError, Note, Source, notation::PROBLEM},
    store::{
        NoticeArea, SavedGame, Session, Shared, Tab,
        library::{LONGEST_TITLE, one_line},
        session::{FriendLink, Players},
    },
    text::{sentences, t},
};

impl State {
    /// `name` is the file's, or empty.
    pub(super) fn start_import(&mut self, source: Rc<Source>, name: String, area: NoticeArea) {
        if let Source::Record { text, .. } = &*source {
            if self.restore(text, area) {
                return;
            }
            // An installed page may have no address bar, so our own links are pasted. In SGF it is a comment.
            let fragment = text.trim().split_once('#').map(|(_, fragment)| fragment);
            let is_ours = |it: &&str| {
                it.starts_with("study:")
                    || it.starts_with(PROBLEM)
                    || FriendLink::read(it).is_some()
            };
            if let Some(fragment) =
                fragment.filter(|it| is_ours(it) && !it.contains('#') && !text.contains("(;"))
            {
                self.open_link(fragment);
                return self.shared.link = None;
            }
        }
        let selected = self.session().game().rule();
        self.shared.requests.ask(Job::Import(source, selected));
        // It is usually over too soon to be worth saying.
        self.shared.notice = Some((area, t!(import_reading)));
        (self.import_area, self.import_name) = (area, name);
    }

    pub(super) fn show_progress(&mut self, number: u8) {
        self.shared.notice = Some((self.import_area, t!(import_progress, number)));
    }

    pub(super) fn finish_import(&mut self, read: &Result<Reading, ImportError>, source: &Source) {
        let area = self.import_area;
        self.shared.notice = None;
        let reading = match (read, source) {
            (Ok(reading), _) => reading,
            (Err(reason), Source::Fragment(_)) => {
                self.shared.link = None;
                return self.shared.notify(area, t!(link_unplayable, reason));
            }
            (Err(reason), _) => return self.shared.notify(area, reason.to_string()),
        };
        let Reading {
            games,
            notes,
            shown,
            ..
        } = reading;
        let note = (!notes.is_empty()).then(|| sentences(notes.iter().map(Note::to_string)));
        let first = games
            .first()
            .and_then(|it| SavedGame::new(0, "", it).session());
        if let (Source::Fragment(fragment), None) = (source, shown) {
            self.shared.link = None;
            if let Some(session) = first {
                self.receive(session.game().clone(), fragment, note);
            }
            return;
        }
        let stays = self.tab() == Tab::Analyse && area == NoticeArea::Sharing;
        let (group, mut done) = (self.new_group(), Imported::default());
        self.change_game(|shared| {
            done = match first.filter(|_| !reading.is_a_collection) {
                Some(session) => load(&session, shared),
                None => list(games, &group, shared),
            }
        });
        if let Source::Fragment(fragment) = source {
            self.shared.link = Some(fragment.clone());
        }
        if stays || shown.is_some() {
            self.go(Tab::Analyse);
        }
        if let Some(moves) = shown {
            self.in_analysis(|it, shared| it.view_line(moves, shared));
        }
        // The sheet gives way to where the games have gone.
        if done.is_on_the_board && done.listed.is_empty() {
            self.close_sheet();
        } else {
            self.show_my_games(&group);
        }
        // The study's own comment is what there is to read.
        if let (Source::Fragment(_), None) = (source, &note) {
            return;
        }
        let rule = self.offer_rules(done.is_on_the_board, done.listed);
        let words = sentences!(done.words, rule, note, done.credits);
        self.shared.notify(self.import_area, words);
    }

    /// The file's name, with a number if a collection has it already.
    fn new_group(&self) -> String {
        let name = self
            .import_name
            .rsplit_once('.')
            .map_or(&*self.import_name, |it| it.0);
        let name = Some(one_line(name, LONGEST_TITLE / 2)).filter(|name| !name.is_empty());
        let (name, groups) = (
            name.unwrap_or_else(|| t!(collection_pasted)),
            self.library().groups(),
        );
        let numbered = |number| {
            if number > 1 {
                format!("{name} {number}")
            } else {
                name.clone()
            }
        };
        let mut names = (1_usize..).map(numbered);
        names
            .find(|name| !groups.contains(&name.as_str()))
            .unwrap_or_default()
    }
}

/// Where a record's games went, and what to say of it.
#[derive(Default)]
struct Imported {
    is_on_the_board: bool,
    listed: Vec<SavedGame>,
    words: String,
    credits: Option<String>,
}

/// One game goes on the board. If it has been loaded before, it is that entry again.
fn load(record: &Session, shared: &mut Shared) -> Imported {
    let players = Players::of_a_record(shared.session.player());
    let session = Session::of_tree(record.tree().clone(), players);
    let body = SavedGame::body_of(&session);
    let known = shared.library.games().find(|it| it.body() == body).cloned();
    match known {
        Some(game) => shared.resume(session, game),
        None => shared.begin(session),
    }
    Imported {
        is_on_the_board: true,
        listed: Vec::new(),
        words: shared.session.loaded_words(),
        credits: shared.session.credits(),
    }
}

/// A collection becomes a group, and displaces no game from the board.
fn list(bodies: &[String], group: &str, shared: &mut Shared) -> Imported {
    let mut listed = shared.library.import(group, bodies);
    let (count, repeats) = (listed.len(), bodies.len() - listed.len());
    let first = listed.first().and_then(SavedGame::session);
    let first = first.filter(|it| !it.computer_to_move() && !shared.session.is_worth_keeping());
    let opens_first = first.is_some();
    if let Some(session) = first {
        shared.resume(session, listed.remove(0));
    }
    let words = sentences!(
        t!(collection_imported, count, opens_first),
        (repeats > 0).then(|| t!(collection_repeats, count = repeats))
    );
    Imported {
        is_on_the_board: opens_first,
        listed,
        words,
        credits: None,
    }
}
