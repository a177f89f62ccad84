//! Games that come and go as links. However often one comes back, it is one entry in My games.

use std::rc::Rc;

use super::State;
use crate::{
    coach::Challenge,
    job::Job,
    records::{
        Source,
        notation::{PROBLEM, may_hold_a_game, read_game, write_game},
    },
    rules::Game,
    store::{
        Action, Activity, LearnAction, ListAction, NoticeArea, Player, SavedGame, Session, Shared,
        Solving, Tab,
        session::{FriendLink, Players},
    },
    text::{sentences, t},
};

impl State {
    /// The fragment of the link that was opened, until the first move or another game.
    pub fn link(&self) -> Option<&str> {
        self.learn_link.as_deref().or(self.shared.link.as_deref())
    }

    /// The fragment that "Send move" sends.
    pub fn link_to_send(&self) -> String {
        match self.filed().filter(|_| self.session().is_by_link()) {
            Some(game) => FriendLink::write(game.id(), self.name(), self.session()),
            None => write_game(self.session().game()),
        }
    }

    /// The game may have changed while the link was on its way to the clipboard.
    pub(super) fn mark_sent(&mut self, fragment: &str) {
        if self.session().is_ready_to_send() && fragment == self.link_to_send() {
            let Shared { session, name, .. } = &mut self.shared;
            session.is_sent = true;
            if session.is_by_link() {
                session.set_name(Player::Person, name);
            }
            self.shared
                .say(self.session().link_prompt().unwrap_or_default());
        }
    }

    /// Only a link that is not exactly as we write them needs the worker.
    pub(super) fn open_link(&mut self, fragment: &str) {
        if let Some(action) = LearnAction::linked(fragment) {
            self.close_sheet();
            self.learn(action);
            self.learn_link = Some(fragment.into());
        } else if let Some(position) = linked_problem(fragment) {
            self.close_sheet();
            self.ask_for_a_problem(position);
            self.learn_link = Some(fragment.into());
        } else if let Some(link) = FriendLink::read(fragment) {
            self.receive_from_a_friend(link, fragment);
        } else if let Some(game) = read_game(fragment).filter(|_| may_hold_a_game(fragment)) {
            self.receive(game, fragment, None);
        } else if may_hold_a_game(fragment) {
            self.close_sheet();
            self.start_import(
                Source::Fragment(fragment.into()).into(),
                String::new(),
                NoticeArea::Game,
            );
            self.shared.link = Some(fragment.into());
        }
    }

    /// The coach finds what there is to find in it.
    pub(super) fn ask_for_a_problem(&mut self, position: Game) {
        if position.is_over() {
            return self.shared.notify(NoticeArea::Game, t!(over_here));
        }
        self.shared.requests.ask(Job::Pose(position));
        self.import_area = NoticeArea::Game;
        self.shared.notify(NoticeArea::Game, t!(problem_loading));
    }

    pub(super) fn open_problem(&mut self, challenge: Challenge) {
        self.close();
        self.shared.notice = None;
        let solving = Solving::open_problem(challenge, &mut self.shared);
        self.switch_to(Activity::Solving(solving.into()));
    }

    /// A link that was opened before the library was read is opened again, now that its game can be looked for.
    pub(super) fn take_back_early_link(&mut self) -> Option<String> {
        let shared = &mut self.shared;
        let link = shared
            .link
            .clone()
            .filter(|_| shared.awaits_the_library())?;
        shared.session = Session::default();
        Some(link)
    }

    /// A plain link has no id, so its game is told by its moves.
    pub(super) fn receive(&mut self, game: Game, fragment: &str, note: Option<String>) {
        self.close_sheet();
        if game == Game::default() {
            self.shared.link = None;
            return self.shared.notify(NoticeArea::Game, t!(record_no_moves));
        }
        let mut link = Session::new(game, Players::of_a_record(self.session().player()));
        // It may name only a rule, which is nothing to keep.
        link.players_mut().loaded = link.tree().has_content();
        link.received = Some(link.game().moves().len());
        let known = self.shared.same_linked_game(&link);
        self.open_as(link, known, fragment, note);
        if self.is_embedded() {
            self.go(Tab::Analyse);
            self.shared.notice = None;
        }
    }

    fn receive_from_a_friend(&mut self, FriendLink { id, session }: FriendLink, fragment: &str) {
        self.close_sheet();
        let known = self.library().game(id).cloned();
        let is_new = known.is_none();
        self.open_as(session, known, fragment, None);
        if is_new && !self.shared.awaits_the_library() {
            self.shared.file_as(id);
        }
    }

    /// Puts `link` on the board, as a turn of the `known` game if it is one.
    fn open_as(
        &mut self,
        link: Session,
        known: Option<SavedGame>,
        fragment: &str,
        note: Option<String>,
    ) {
        let known = known.and_then(|game| Some((game.session()?, game)));
        let is_later =
            |(own, _): &&(Session, _)| own.goes_on_from(&link) && !link.goes_on_from(own);
        let later = known
            .as_ref()
            .filter(is_later)
            .map(|(_, game)| game.clone());
        let differs = (known.as_ref())
            .is_some_and(|(own, _)| !own.goes_on_from(&link) && !link.goes_on_from(own));
        self.change_game(|shared| take_turn(link, known, shared));
        self.shared.link = Some(fragment.into());
        self.import_area = NoticeArea::Game;
        if let Some(game) = later {
            self.shared.notify(NoticeArea::Game, t!(link_is_older));
            let open = Action::List(ListAction::Open(game));
            self.shared.follow_up = Some(Rc::new((t!(link_to_latest), open)));
            return;
        }
        let session = self.session();
        let words = sentences!(
            differs.then(|| t!(link_differs)),
            session
                .link_prompt()
                .unwrap_or_else(|| session.loaded_words()),
            self.offer_rules(true, Vec::new())
                .filter(|_| !self.session().is_by_link()),
            note
        );
        if self.session().is_by_link() && !differs {
            let news = sentences!(
                self.last_move_words(),
                self.session().meaning().unwrap_or(words)
            );
            self.shared.say(news);
        } else {
            self.shared.notify(NoticeArea::Game, words);
        }
    }
}

fn take_turn(link: Session, known: Option<(Session, SavedGame)>, shared: &mut Shared) {
    let Some((mut own, game)) = known else {
        return shared.begin(link);
    };
    if !own.goes_on_from(&link) {
        match own.caught_up(&link) {
            Some(session) => shared.resume(session, game),
            None => shared.begin(link),
        }
    } else if link.is_by_link() || link.goes_on_from(&own) {
        own.view(link.game().moves().len());
        shared.resume(own, game);
    } else {
        // It may be the start of another game that has the same first moves.
        shared.begin(link);
    }
}

/// A chat may have encoded its colons, or added punctuation to its end.
fn linked_problem(fragment: &str) -> Option<Game> {
    let fragment = fragment.replace("%3A", ":");
    let text = fragment.strip_prefix(PROBLEM)?;
    read_game(text)
        .or_else(|| read_game(text.trim_end_matches(|c: char| !c.is_ascii_alphanumeric())))
}
