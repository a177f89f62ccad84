//! Tabs that share one storage, driven as the page drives them.

mod model;
mod recent_games;
mod tabs;

use super::{Saved, Synchroniser};
use crate::{
    job::{Answer, Job},
    records::{
        Format, Source,
        notation::{read_game, write_game},
    },
    rules::{Game, Point},
    store::{Action, Mode, NoticeArea, State},
};

#[derive(Default)]
struct Tab {
    state: State,
    synchroniser: Synchroniser,
    own_game: Option<String>,
}

#[derive(Default)]
struct Device {
    storage: Option<String>,
    tabs: [Tab; 3],
}

const A: usize = 0;
const B: usize = 1;

impl Device {
    /// Tab A has turned Remember on, for games between two players.
    fn remembering() -> Self {
        let mut device = Self::default();
        device
            .act(A, Action::SetMode(Mode::TwoPlayers))
            .act(A, Action::SetRemember(true));
        device
    }

    fn act(&mut self, tab: usize, action: impl Into<Action>) -> &mut Self {
        self.tabs[tab].reduce(action.into());
        let state = &self.tabs[tab].state;
        if let Some(Job::Import(source, rule)) = state.job() {
            let answer = Action::Answer(state.ticket(), Answer::Import(source.read_under(rule)));
            self.tabs[tab].reduce(answer);
        }
        self.hear(tab)
    }

    /// What a tab does after a change of its own, or on hearing of another's.
    fn hear(&mut self, tab: usize) -> &mut Self {
        let (tab, storage) = (&mut self.tabs[tab], &mut self.storage);
        tab.own_game = tab.state.saved().map(|saved| saved.own_game().into());
        let text = storage.clone();
        let write = &mut |text: &str| !storage.insert(text.into()).is_empty();
        for action in tab.synchroniser.round(&tab.state, text, write) {
            tab.reduce(action);
        }
        self
    }

    fn reload(&mut self, place: usize) -> &mut Self {
        let own_game = std::mem::take(&mut self.tabs[place]).own_game;
        let tab = &mut self.tabs[place];
        if let Some(text) = &self.storage {
            let recall = tab.synchroniser.open(text, own_game.as_deref());
            tab.reduce(recall);
        }
        self.hear(place)
    }

    fn open(&mut self, tab: usize) -> &mut Self {
        self.tabs[tab].own_game = None;
        self.reload(tab)
    }

    fn play(&mut self, tab: usize, moves: &str) -> &mut Self {
        for point in game(moves).points() {
            self.act(tab, Action::Place(point));
        }
        self
    }

    fn import(&mut self, tab: usize, record: &str) -> &mut Self {
        self.act(
            tab,
            Action::Import(Source::record(record), NoticeArea::Game),
        )
    }

    /// The game on a tab's board, then its recent ones.
    fn games(&self, tab: usize) -> Vec<String> {
        let state = &self.tabs[tab].state;
        let recent = state.recent().games.iter().map(|game| game.game());
        [state.session().game()]
            .into_iter()
            .chain(recent)
            .map(write_game)
            .collect()
    }

    fn saved(&self) -> Saved {
        self.storage.as_ref().unwrap().parse().unwrap()
    }

    /// Plays so many games of two moves in tab A, the last of which stays on the board.
    fn fill(&mut self, games: usize) -> &mut Self {
        for point in Point::all().take(games) {
            self.act(A, Action::NewGame)
                .act(A, Action::Place(point))
                .play(A, "o15");
        }
        self
    }
}

impl Tab {
    fn reduce(&mut self, action: Action) {
        self.state = std::mem::take(&mut self.state).reduce(action);
    }
}

fn game(moves: &str) -> Game {
    read_game(moves).unwrap()
}

fn collection(firsts: impl Iterator<Item = Point>) -> String {
    firsts
        .map(|point| {
            Format::Sgf
                .export(&Game::from_moves([point]).unwrap())
                .unwrap()
        })
        .collect()
}
