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
        LearnAction, NoticeArea, Session, Shared, Tab, recent::MOST_GAMES, saved::game_from_tag,
        session::Players,
    },
    text::{sentences, t},
};

impl State {
    /// Only a link that is not exactly as we write them needs the worker.
    pub(super) fn open_link(&mut self, fragment: &str) {
        if let Some(action) = LearnAction::linked(fragment) {
            self.learn(action);
        } else if may_hold_a_game(fragment) {
            match read_game(fragment) {
                Some(game) => self.change_game(|shared| receive(game, None, shared)),
                None => self.start_import(Source::Fragment(fragment.into()), NoticeArea::Game),
            }
        }
    }

    pub(super) fn start_import(&mut self, source: Source, area: NoticeArea) {
        self.shared.requests.ask(Job::Import(source));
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
        if !is_a_link {
            let (stays, mut done) = (
                self.tab() == Tab::Analyse && area == NoticeArea::Sharing,
                None,
            );
            self.change_game(|shared| done = Some(import(entries, shared)));
            if stays {
                self.go(Tab::Analyse);
            }
            self.shared
                .notify(area, sentences(done.into_iter().chain(note)));
        } else if let Some(Entry { tree, .. }) = entries.first() {
            self.change_game(|shared| receive(tree.position().clone(), note, shared));
        }
    }
}

/// A game that came by a link may be a friend's move, which waits for an answer.
fn receive(game: Game, note: Option<String>, shared: &mut Shared) {
    let mut session = Session::new(game, Players::of_a_record(shared.session.player()));
    session.received = Some(session.game().moves().len());
    let loaded = load(session, shared);
    match (shared.session.link_prompt(), note) {
        // The page shows that by itself.
        (Some(prompt), None) => shared.say(prompt),
        (prompt, note) => {
            let words = [prompt.unwrap_or(loaded)].into_iter().chain(note);
            shared.notify(NoticeArea::Game, sentences(words));
        }
    }
}

/// One game goes on the board. A collection goes to Recent games, and displaces none. Returns what
/// to say of it.
fn import(entries: Vec<Entry>, shared: &mut Shared) -> String {
    let (count, players) = (entries.len(), Players::of_a_record(shared.session.player()));
    let is_one_record = matches!(&entries[..], [only] if only.tag.is_empty());
    let mut sessions = Vec::new();
    for Entry { tree, tag } in entries {
        let tagged = game_from_tag(&tag, tree.clone()).filter(Session::is_worth_keeping);
        sessions.push(tagged.unwrap_or_else(|| Session::of_tree(tree, players)));
    }
    if is_one_record {
        return load(sessions.remove(0), shared);
    }
    sessions.retain(|session| !shared.session.includes(session));
    let waits = sessions
        .first()
        .is_some_and(|first| !first.computer_to_move());
    let opens_first = waits && !shared.session.is_worth_keeping();
    if opens_first {
        shared.session = sessions.remove(0);
    }
    let surplus = shared.recent.import(sessions);
    let imported = t!(collection_imported, count = count - surplus, opens_first);
    let left_out =
        (surplus > 0).then(|| t!(collection_left_out, count = surplus, total = MOST_GAMES));
    sentences([imported].into_iter().chain(left_out))
}

/// Returns what to say of it.
fn load(mut session: Session, shared: &mut Shared) -> String {
    if *session.game() == Game::default() && !session.tree().has_content() {
        return t!(record_no_moves);
    }
    // A link may name only a rule, which is nothing to keep.
    session.players_mut().loaded &= session.tree().has_content();
    shared.begin(session);
    let status = shared.session.status();
    match shared.session.game().moves().len() {
        0 => t!(position_loaded, status),
        count => t!(game_loaded, count, status),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        job::Answer,
        records::Format,
        records::notation::write_tree,
        rules::{Point, Rule},
        store::Action,
    };

    const AREA: NoticeArea = NoticeArea::Sharing;

    fn ask(state: State, record: &str) -> State {
        state.reduce(Action::Import(Source::record(record), AREA))
    }

    fn answer(state: &State) -> Action {
        let Some(Job::Import(source)) = state.job() else {
            panic!("no import is waiting");
        };
        Action::Answer(state.ticket(), Answer::Import(source.read()))
    }

    fn imported(record: &str) -> State {
        let state = ask(State::default(), record);
        let answer = answer(&state);
        state.reduce(answer)
    }

    #[test]
    fn a_failed_import_says_so_and_the_computer_goes_on() {
        let thinking = State::default().reduce(Action::Place(Point::CENTRE));
        let waiting = ask(thinking.clone(), "a1");
        let failure = Action::WorkerFailed(waiting.ticket());
        let failed = waiting.reduce(failure);
        assert!(failed.notice(AREA).unwrap().starts_with("Nothing was"));
        assert_eq!(failed.session(), thinking.session());
        assert_eq!(failed.requests(), thinking.requests());
    }

    #[test]
    fn a_later_import_or_game_replaces_an_import_that_waits() {
        let first = ask(State::default(), "a1");
        let second = ask(first.clone(), "b2").reduce(answer(&first));
        let loaded = second.clone().reduce(answer(&second));
        assert_eq!(write_tree(loaded.session().tree()), "b2");
        assert!(loaded.recent().games.is_empty() && loaded.job().is_none());
        assert_eq!(first.reduce(Action::NewGame).job(), None);
    }

    #[test]
    fn a_link_that_names_only_a_rule_opens_an_empty_board() {
        let state = State::default().reduce(Action::OpenLink("renju:".into()));
        assert_eq!(state.session().game().rule(), Rule::Renju);
        assert!(!state.has_games());
    }

    #[test]
    fn an_export_says_what_its_format_cannot_hold() {
        let exports = |record| Format::ALL.map(|format| imported(record).export(format));
        let [text, sgf, psq] = exports("(;B[hh](;W[ii])(;W[aa]C[No]))");
        assert_eq!(text, Ok(("h8i9".into(), Some(t!(only_the_main_line)))));
        assert_eq!(psq.unwrap().1, Some(t!(only_the_main_line)));
        let (sgf, note) = sgf.unwrap();
        assert_eq!(note, None);
        assert_eq!(write_tree(imported(&sgf).session().tree()), "h8i9,1:a1:No");

        let [text, _, psq] = exports("(;AB[hh])");
        assert_eq!(text, Ok(("setup:h8--w".into(), None)));
        assert_eq!(psq, Err(t!(psq_cannot_hold_set_up)));
        assert_eq!(exports("(;(;)(;B[hh]))")[0], Err(t!(only_side_lines)));
    }
}
