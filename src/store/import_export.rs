//! Games on their way in from a record, and out as one collection.

use super::{
    Kept, NoticeArea, Recent, Session, Shared, State,
    recent::MOST_GAMES,
    saved::{game_from_tag, tag},
    session::Players,
};
use crate::{
    records::{Collection, Entry, Tree, export_all},
    rules::{Game, IllegalMove},
    text::{sentences, t},
};

impl Shared {
    /// One game goes on the board. A collection goes to Recent games, and displaces none.
    pub fn import(&mut self, Collection { entries, note }: Collection, area: NoticeArea) {
        let (count, players) = (entries.len(), Players::of_a_record(self.session.player()));
        let is_one_record = matches!(&entries[..], [only] if only.tag.is_empty());
        let sessions = entries.into_iter().map(
            |Entry {
                 game,
                 side_lines,
                 tag,
             }| {
                let tagged = game_from_tag(&tag, Tree::new(game.clone()))
                    .filter(|session| session.is_worth_keeping());
                let mut session = tagged.unwrap_or_else(|| Session::new(game, players));
                side_lines
                    .iter()
                    .try_for_each(|line| session.add_side_line(line.moves()))?;
                Ok::<_, IllegalMove>(session)
            },
        );
        let mut sessions = match sessions.collect::<Result<Vec<_>, _>>() {
            Ok(sessions) => sessions,
            Err(clause) => return self.notify(area, t!(full_stop, clause)),
        };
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

    pub fn load(&mut self, session: Session, note: Option<String>, area: NoticeArea) {
        let count = session.game().moves().len();
        if count == 0 && session.side_lines().is_empty() {
            return self.notify(area, t!(record_no_moves));
        }
        self.begin(session);
        let loaded = t!(game_loaded, count, status = self.session.status());
        self.notify(area, sentences([loaded].into_iter().chain(note)));
    }
}

impl State {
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
        let entries: Vec<Entry> = all.games.iter().map(|game| entry(game)).collect();
        export_all(&entries)
    }
}

fn entry(session: &Session) -> Entry {
    let lines = session.side_lines().into_iter();
    Entry {
        game: session.game().clone(),
        side_lines: lines
            .map(|moves| Game::from_moves(moves).expect("a tree holds only legal games"))
            .collect(),
        tag: tag(session),
    }
}
