//! Three tabs on one device, driven as the page drives them.

use std::{
    collections::{BTreeMap, VecDeque},
    mem,
    rc::Rc,
};

use gomoku::{
    job::{Answer, Job},
    records::{
        Source,
        notation::{read_game, write_game},
    },
    store::{
        Action, Changes, Contents, Key, Mode, NoticeArea, SavedGame, Scope, State, Storage,
        Synchroniser, read_record,
    },
};

pub const A: usize = 0;
pub const B: usize = 1;
pub const TABS: usize = 3;

pub type Items = BTreeMap<String, String>;

#[derive(Default)]
pub struct Device {
    /// `localStorage`
    pub items: Items,
    /// IndexedDB
    pub records: BTreeMap<Key, String>,
    /// Whether every write that needs room fails.
    pub is_full: bool,
    pub is_persistent: bool,
    /// Whether transactions wait for [`Self::advance`].
    pub is_slow: bool,
    tabs: [Tab; TABS],
    now: u64,
}

#[derive(Default)]
struct Tab {
    state: State,
    synchroniser: Synchroniser,
    /// `sessionStorage`
    items: Items,
    transactions: VecDeque<Transaction>,
    /// What they gave, until the tab has heard it.
    results: VecDeque<Action>,
    last_written: Option<Rc<Changes>>,
    was_unread: bool,
}

enum Transaction {
    Write(Rc<Changes>),
    /// `None` reads only the keys.
    Read(Option<Key>),
}

struct Areas<'a>(&'a mut Items, &'a mut Items, bool, &'a mut bool);

impl Storage for Areas<'_> {
    fn names(&self) -> Vec<String> {
        self.0.keys().cloned().collect()
    }

    fn get(&self, scope: Scope, name: &str) -> Option<String> {
        [&self.0, &self.1][scope as usize].get(name).cloned()
    }

    fn set(&mut self, scope: Scope, name: &str, text: Option<&str>) -> bool {
        let Self(device, tab, is_full, _) = self;
        let items = if scope == Scope::Device { device } else { tab };
        match text {
            Some(_) if *is_full => return false,
            Some(text) => items.insert(name.into(), text.into()),
            None => items.remove(name),
        };
        true
    }

    fn persist(&mut self) {
        *self.3 = true;
    }
}

impl Device {
    /// Tab A is set for two players.
    pub fn for_two() -> Self {
        let mut device = Self::default();
        device.act(A, Action::SetMode(Mode::TwoPlayers));
        device
    }

    /// The same with "Keep my games" on.
    pub fn keeping() -> Self {
        let mut device = Self::for_two();
        device.act(A, Action::Keep(true));
        device
    }

    /// Tab A has opened on a save of an earlier release.
    pub fn with_old_save(text: &str) -> Self {
        let mut device = Self::default();
        device.items.insert("gomoku".into(), text.into());
        device.open(A);
        device
    }

    pub fn state(&self, tab: usize) -> &State {
        &self.tabs[tab].state
    }

    pub fn act(&mut self, tab: usize, action: impl Into<Action>) -> &mut Self {
        self.reduce(tab, action.into());
        for request in self.state(tab).requests().to_vec() {
            if let Job::Import(source, rule) = &*request.job {
                let answer =
                    Answer::Import(read_record(source, *rule, &gomoku::records::PlainHost));
                self.reduce(tab, Action::Answer(request.ticket, answer.into()));
            }
        }
        self.hear(tab)
    }

    /// What a tab does after a change of its own, or on hearing of another's.
    pub fn hear(&mut self, place: usize) -> &mut Self {
        let tab = &mut self.tabs[place];
        let (full, persistent) = (self.is_full, &mut self.is_persistent);
        let areas = &mut Areas(&mut self.items, &mut tab.items, full, persistent);
        for action in tab.synchroniser.round(&tab.state, areas) {
            self.reduce(place, action);
        }
        let tab = &mut self.tabs[place];
        let library = tab.state.library();
        let last = mem::replace(&mut tab.last_written, library.changes().cloned());
        let is_new = |it: &&Rc<Changes>| last.as_ref().is_none_or(|last| !Rc::ptr_eq(it, last));
        let changes = library.changes().filter(is_new).cloned();
        tab.transactions.extend(changes.map(Transaction::Write));
        if !mem::replace(&mut tab.was_unread, library.is_unread()) && library.is_unread() {
            (tab.transactions).push_back(Transaction::Read(Some(Key::default())));
        }
        if !self.is_slow { self.settle() } else { self }
    }

    /// Runs a tab's next transaction. False if it has none.
    pub fn advance(&mut self, tab: usize) -> bool {
        let result = match self.tabs[tab].transactions.pop_front() {
            None => return false,
            Some(Transaction::Write(changes)) => {
                let is_written = !self.is_full || changes.put.is_empty();
                if is_written {
                    self.write(tab, &changes);
                }
                Action::Written(changes, is_written)
            }
            Some(Transaction::Read(from)) => {
                let is_wanted = |game: &SavedGame| from.is_some_and(|from| game.key() >= from);
                Action::Read(Some(Rc::new(Contents {
                    keys: self.records.keys().copied().collect(),
                    games: self.stored().filter(is_wanted).collect(),
                })))
            }
        };
        self.tabs[tab].results.push_back(result);
        true
    }

    pub fn fail_the_read(&mut self, tab: usize) -> &mut Self {
        let next = self.tabs[tab].transactions.pop_front();
        assert!(matches!(next, Some(Transaction::Read(_))));
        self.act(tab, Action::Read(None))
    }

    /// Tells a tab what its next finished transaction gave. False if there is none.
    pub fn deliver(&mut self, tab: usize) -> bool {
        let result = self.tabs[tab].results.pop_front();
        result.map(|action| self.act(tab, action)).is_some()
    }

    /// Until no tab waits for anything.
    pub fn settle(&mut self) -> &mut Self {
        let was_slow = mem::replace(&mut self.is_slow, true);
        while (0..TABS).any(|tab| self.advance(tab) || self.deliver(tab)) {}
        self.is_slow = was_slow;
        self
    }

    /// The transactions that it has begun still run.
    pub fn reload(&mut self, place: usize) -> &mut Self {
        while self.advance(place) {}
        self.tabs[place] = Tab {
            items: mem::take(&mut self.tabs[place].items),
            ..Tab::default()
        };
        let tab = &mut self.tabs[place];
        let areas = Areas(
            &mut self.items,
            &mut tab.items,
            false,
            &mut self.is_persistent,
        );
        let recall = tab.synchroniser.open(&areas, None, None);
        self.act(place, recall)
    }

    /// A new tab in its place.
    pub fn open(&mut self, tab: usize) -> &mut Self {
        self.tabs[tab].items.clear();
        self.reload(tab)
    }

    pub fn follow(&mut self, tab: usize, fragment: &str) -> &mut Self {
        // The link is opened before the games have been read.
        let was_slow = mem::replace(&mut self.is_slow, true);
        self.open(tab).is_slow = was_slow;
        self.act(tab, Action::OpenLink(fragment.into()))
    }

    pub fn play(&mut self, tab: usize, moves: &str) -> &mut Self {
        for point in read_game(moves).unwrap().points() {
            self.act(tab, Action::Place(point));
        }
        self
    }

    pub fn import(&mut self, tab: usize, record: &str) -> &mut Self {
        self.act(
            tab,
            Action::Import(Source::record(record).into(), NoticeArea::Game),
        )
    }

    pub fn shows(&self, tab: usize) -> String {
        write_game(self.state(tab).position())
    }

    pub fn said(&self, tab: usize) -> &str {
        &self.state(tab).announcement().text
    }

    /// My games, from the latest.
    pub fn listed(&self, tab: usize) -> Vec<SavedGame> {
        self.state(tab).library().games().cloned().collect()
    }

    /// Their main lines.
    pub fn games(&self, tab: usize) -> Vec<String> {
        let line = |game: &SavedGame| game.session().map(|it| write_game(it.game()));
        (self
            .listed(tab)
            .iter()
            .map(|it| line(it).unwrap_or("damaged".into())))
        .collect()
    }

    /// From the oldest.
    pub fn stored(&self) -> impl Iterator<Item = SavedGame> {
        (self.records.iter()).map(|(&key, text)| SavedGame::stored(key, text.clone()))
    }

    /// Everything on the device, as one text.
    pub fn dump(&self) -> String {
        let items = self
            .tabs
            .iter()
            .flat_map(|tab| &tab.items)
            .chain(&self.items);
        let items = items.map(|(name, text)| format!("{name}={text}"));
        Vec::from_iter(items.chain(self.records.values().cloned())).join("\n")
    }

    fn reduce(&mut self, tab: usize, action: Action) {
        self.now = self.now.max(1 << 40) + 1;
        let state = &mut self.tabs[tab].state;
        *state = mem::take(state).at(self.now).reduce(action);
    }

    fn write(&mut self, writer: usize, changes: &Changes) {
        (self.records).retain(|key, _| !changes.clears && !changes.delete.contains(key));
        let put = changes
            .put
            .iter()
            .map(|game| (game.key(), game.text().into()));
        self.records.extend(put);
        for (place, tab) in self.tabs.iter_mut().enumerate() {
            if place != writer && !changes.clears && tab.state.keeps_games() {
                let first = changes.put.first().map(SavedGame::key);
                tab.transactions.push_back(Transaction::Read(first));
            }
        }
    }
}

/// Who played it, and its tree.
pub fn session_text(game: &SavedGame) -> &str {
    game.text().splitn(6, '\t').last().unwrap()
}
