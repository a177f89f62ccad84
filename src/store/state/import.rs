//! Games on their way in, from a link or a record.

use super::State;
use crate::{
    job::Job,
    records::{
        Collection, Entry, ImportError, Note, Source,
        notation::{may_hold_a_game, read_game},
    },
    rules::Game,
    store::{
        LearnAction, NoticeArea, SavedGame, Session, Shared, Sheet, Tab, recent::MOST_GAMES,
        saved::game_from_tag, session::Players,
    },
    text::{sentences, t},
};

impl State {
    /// Only a link that is not exactly as we write them needs the worker.
    pub(super) fn open_link(&mut self, fragment: &str) {
        if let Some(action) = LearnAction::linked(fragment) {
            self.close_sheet();
            self.learn(action);
        } else if may_hold_a_game(fragment) {
            self.close_sheet();
            match read_game(fragment) {
                Some(game) => self.receive(game, None),
                None => self.start_import(Source::Fragment(fragment.into()), NoticeArea::Game),
            }
        }
    }

    pub(super) fn start_import(&mut self, source: Source, area: NoticeArea) {
        let selected = self.session().game().rule();
        self.shared.requests.ask(Job::Import(source, selected));
        // It is usually over too soon to be worth saying.
        (self.shared.notice, self.import_area) = (Some((area, t!(import_reading))), area);
    }

    pub(super) fn finish_import(&mut self, read: Result<Collection, ImportError>, is_a_link: bool) {
        let area = self.import_area;
        self.shared.notice = None;
        let Collection { entries, notes } = match read {
            Ok(collection) => collection,
            Err(reason) if is_a_link => {
                return self.shared.notify(area, t!(link_unplayable, reason));
            }
            Err(reason) => return self.shared.notify(area, reason.to_string()),
        };
        let note = (!notes.is_empty()).then(|| sentences(notes.iter().map(Note::to_string)));
        if is_a_link {
            if let Some(Entry { tree, .. }) = entries.first() {
                self.receive(tree.position().clone(), note);
            }
            return;
        }
        let stays = self.tab() == Tab::Analyse && area == NoticeArea::Sharing;
        let mut done = Imported::default();
        self.change_game(|shared| done = import(entries, shared));
        if stays {
            self.go(Tab::Analyse);
        }
        // The sheet gives way to where the games have gone.
        if done.is_on_the_board && done.listed.is_empty() {
            self.close_sheet();
        } else if self.sheet.is_some() {
            self.sheet = Some(Sheet::MyGames);
        }
        let rule = self.offer_rules(done.is_on_the_board, done.listed);
        let words = [Some(done.words), rule, note, done.credits];
        self.shared
            .notify(self.import_area, sentences(words.into_iter().flatten()));
    }

    /// A game that came by a link may be a friend's move, which waits for an answer.
    fn receive(&mut self, game: Game, note: Option<String>) {
        if game == Game::default() {
            return self.shared.notify(NoticeArea::Game, t!(record_no_moves));
        }
        let mut session = Session::new(game, Players::of_a_record(self.session().player()));
        session.received = Some(session.game().moves().len());
        let mut loaded = String::new();
        self.change_game(|shared| loaded = load(session, shared));
        self.import_area = NoticeArea::Game;
        let loaded = self.session().link_prompt().unwrap_or(loaded);
        let words = [Some(loaded), self.offer_rules(true, Vec::new()), note];
        self.shared
            .notify(NoticeArea::Game, sentences(words.into_iter().flatten()));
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

/// One game goes on the board. A collection goes to My games, and displaces none.
fn import(entries: Vec<Entry>, shared: &mut Shared) -> Imported {
    let (total, players) = (entries.len(), Players::of_a_record(shared.session.player()));
    let is_one_record = matches!(&entries[..], [only] if only.tag.is_empty());
    let mut sessions = Vec::new();
    for Entry { tree, tag } in entries {
        let tagged = game_from_tag(&tag, tree.clone()).filter(Session::is_worth_keeping);
        sessions.push(tagged.unwrap_or_else(|| Session::of_tree(tree, players)));
    }
    if is_one_record {
        return Imported {
            is_on_the_board: true,
            listed: Vec::new(),
            words: load(sessions.remove(0), shared),
            credits: shared.session.credits(),
        };
    }
    let waits = sessions
        .first()
        .is_some_and(|first| !first.computer_to_move());
    let opens_first = waits && !shared.session.is_worth_keeping();
    if opens_first {
        shared.session = sessions.remove(0);
    }
    sessions.retain(|session| !shared.session.includes(session));
    let (listed, surplus) = shared.recent.import(sessions);
    let count = listed.len() + usize::from(opens_first);
    let repeats = total - count - surplus;
    let words = [
        Some(t!(collection_imported, count, opens_first)),
        (repeats > 0).then(|| t!(collection_repeats, count = repeats)),
        (surplus > 0).then(|| t!(collection_left_out, count = surplus, total = MOST_GAMES)),
    ];
    Imported {
        is_on_the_board: opens_first,
        listed,
        words: sentences(words.into_iter().flatten()),
        credits: None,
    }
}

/// Returns what to say of it.
fn load(mut session: Session, shared: &mut Shared) -> String {
    // A link may name only a rule, which is nothing to keep.
    session.players_mut().loaded &= session.tree().has_content();
    shared.begin(session);
    let status = shared.session.status();
    let loaded = match shared.session.game().moves().len() {
        0 => t!(position_loaded, status),
        count => t!(game_loaded, count, status),
    };
    sentences([loaded].into_iter().chain(shared.session.dispute()))
}
