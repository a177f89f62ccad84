//! Games on their way in from a record, and out as one collection.

use super::{
    Action, Kept, NoticeArea, Place, Recent, Session, Shared, State,
    recent::MOST_GAMES,
    saved::{game_from_tag, tag},
    session::Players,
};
use crate::{
    records::{Collection, Entry, Format, ImportError, Note, Source, write_sgf},
    rules::{Game, Tree},
    text::{sentences, t},
};

impl Shared {
    /// One game goes on the board. A collection goes to Recent games, and displaces none.
    fn import(&mut self, Collection { entries, notes }: Collection, area: NoticeArea) {
        let (count, players) = (entries.len(), Players::of_a_record(self.session.player()));
        let note = Some(sentences(notes.iter().map(Note::to_string))).filter(|_| !notes.is_empty());
        let is_one_record = matches!(&entries[..], [only] if only.tag.is_empty());
        let mut sessions = Vec::new();
        for Entry { tree, tag } in entries {
            let tagged = game_from_tag(&tag, tree.clone()).filter(Session::is_worth_keeping);
            sessions.push(tagged.unwrap_or_else(|| Session::of_tree(tree, players)));
        }
        if is_one_record {
            return self.load(sessions.remove(0), note, area);
        }
        sessions.retain(|session| !self.session.includes(session));
        let waits = sessions
            .first()
            .is_some_and(|first| !first.computer_to_move());
        let opens_first = waits && !self.session.is_worth_keeping();
        if opens_first {
            self.session = sessions.remove(0);
        }
        let surplus = self.recent.import(sessions);
        let imported = t!(collection_imported, count = count - surplus, opens_first);
        let left_out =
            (surplus > 0).then(|| t!(collection_left_out, count = surplus, total = MOST_GAMES));
        self.notify(
            area,
            sentences([imported].into_iter().chain(left_out).chain(note)),
        );
    }

    pub fn load(&mut self, mut session: Session, note: Option<String>, area: NoticeArea) {
        let count = session.game().moves().len();
        if *session.game() == Game::default() && !session.tree().has_content() {
            return self.notify(area, t!(record_no_moves));
        }
        // A link may name only a rule, which is nothing to keep.
        session.players_mut().loaded &= session.tree().has_content();
        self.begin(session);
        let status = self.session.status();
        let loaded = match count {
            0 => t!(position_loaded, status),
            _ => t!(game_loaded, count, status),
        };
        self.notify(area, sentences([loaded].into_iter().chain(note)));
    }
}

impl State {
    /// The worker reads it, ahead of any other job and in place of any earlier import.
    pub(super) fn start_import(&mut self, source: Source, area: NoticeArea) {
        self.import = Some((source, area));
        // It is usually over too soon to be worth saying.
        self.shared.notice = Some((area, t!(import_reading)));
    }

    /// `None` if the worker has failed.
    pub(super) fn finish_import(&mut self, answer: Option<Result<Collection, ImportError>>) {
        let Some((source, area)) = self.import.take() else {
            return;
        };
        self.shared.notice = None;
        match (source, answer) {
            (_, None) => self.shared.notify(area, t!(import_failed)),
            (Source::Record { .. }, Some(Err(reason))) => {
                self.shared.notify(area, reason.to_string())
            }
            (Source::Record { .. }, Some(Ok(collection))) => {
                let stays = self.place() == Place::Analyse && area == NoticeArea::Sharing;
                self.stop_for_a_game();
                self.shared.import(collection, area);
                if stays {
                    let loaded = self.shared.announcement.clone();
                    self.apply(Action::Go(Place::Analyse));
                    self.shared.announcement = loaded;
                }
            }
            (Source::Fragment(_), Some(Err(reason))) => {
                self.shared.notify(area, t!(link_unplayable, reason));
            }
            (Source::Fragment(_), Some(Ok(Collection { entries, notes }))) => {
                if let Some(Entry { tree, .. }) = entries.first() {
                    self.apply(Action::OpenLink(tree.position().clone()));
                }
                if !notes.is_empty() {
                    let note = sentences(notes.iter().map(Note::to_string));
                    let loaded = self.shared.announcement.text.clone();
                    self.shared.notify(area, sentences([loaded, note]));
                }
            }
        }
    }

    pub(crate) fn can_export(&self) -> bool {
        self.session().tree().has_content()
    }

    /// The session as a file, with a note of anything left out; or why there is no file.
    pub(crate) fn export(&self, format: Format) -> Result<(String, Option<String>), String> {
        let (tree, game) = (self.session().tree(), self.session().game());
        match format {
            _ if !self.can_export() => Err(t!(nothing_to_export)),
            Format::Sgf => Ok((write_sgf(tree, ""), None)),
            _ if game.moves().is_empty() && !game.is_set_up() => Err(t!(only_side_lines)),
            _ => {
                let is_whole = Tree::new(game.clone()).includes(tree);
                let note = (!is_whole).then(|| t!(only_the_main_line));
                Ok((format.export(game).map_err(|why| why.to_string())?, note))
            }
        }
    }

    pub(crate) fn has_games(&self) -> bool {
        self.session().is_worth_keeping() || !self.recent().games.is_empty()
    }

    /// The game on the board and the recent ones, as SGF. An empty device has room for them all.
    pub(crate) fn export_games(&self) -> String {
        let current =
            Some(Kept::new(self.session().clone())).filter(|game| game.is_worth_keeping());
        let mut all = Recent::of(
            current
                .into_iter()
                .chain(self.recent().games.clone())
                .collect(),
        );
        all.trim(MOST_GAMES + 1);
        let write = |game: &Kept| write_sgf(game.tree(), &tag(game));
        all.games.iter().map(write).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        job::{Advice, Job},
        records::notation::write_tree,
        rules::{Point, Rule},
    };

    const AREA: NoticeArea = NoticeArea::Sharing;

    fn ask(state: State, record: &str) -> State {
        state.reduce(Action::Import(Source::record(record), AREA))
    }

    fn answer(state: &State) -> Action {
        let Some(Job::Import(source)) = state.job() else {
            panic!("no import is waiting");
        };
        Action::Advise(state.ticket(), Advice::Import(source.read()))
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
        assert_eq!(failed.job(), thinking.job());
        assert_ne!(failed.ticket(), thinking.ticket());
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
        let state = State::default().reduce(Action::OpenLink(Game::new(Rule::Renju)));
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
