//! Tabs that share one storage, driven as the page drives them.

use fastrand::Rng;

use super::{Saved, Synchroniser};
use crate::{
    engine::Strength,
    job::{Answer, Job},
    records::{
        Format, Source,
        notation::{read_game, write_game},
    },
    rules::{Game, Node, Point},
    store::{
        Action, Memory, Mode, NoticeArea, RecentAction, SavedGame, State, Switch,
        recent::MOST_GAMES,
    },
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

#[test]
fn turning_remember_on_in_a_second_tab_keeps_what_the_first_stored() {
    let mut device = Device::remembering();
    device
        .act(A, Action::SetStrength(Strength::EXPERT))
        .play(A, "h8i9g7");
    device.act(B, Action::SetRemember(true)).open(A);
    assert_eq!(device.games(A), ["h8i9g7"]);
    assert_eq!(device.tabs[A].state.settings().strength, Strength::EXPERT);
}

#[test]
fn a_game_played_on_in_two_tabs_becomes_two_and_each_tab_reloads_its_own() {
    let mut device = Device::remembering();
    device
        .play(A, "h8i9")
        .open(B)
        .play(A, "g7f6")
        .play(B, "a1")
        .reload(A)
        .reload(B);
    assert_eq!(device.games(A), ["h8i9g7f6", "h8i9a1"]);
    assert_eq!(device.games(B), ["h8i9a1", "h8i9g7f6"]);
}

#[test]
fn a_game_by_link_takes_one_place_and_the_players_own_stays() {
    let mut device = Device::remembering();
    device.play(A, "h8i9").open(B);
    for (link, answer) in [("a1", "b1"), ("a1b1c1", "d1"), ("a1b1c1d1e1", "f1")] {
        device
            .open(B)
            .act(B, Action::OpenLink(link.into()))
            .play(B, answer);
        assert!(device.reload(B).tabs[B].state.session().is_ready_to_send());
    }
    assert_eq!(device.open(B).games(B), ["a1b1c1d1e1f1", "h8i9"]);
}

#[test]
fn tabs_share_each_setting_and_every_solved_puzzle() {
    let mut device = Device::remembering();
    device.open(B).tabs[A].state.shared.progress.solved.push(7);
    device
        .act(A, Action::Set(Switch::ConfirmMoves, true))
        .act(B, Action::Set(Switch::ShowThreats, true))
        .hear(A);
    for tab in &device.tabs[..2] {
        let switches = [Switch::ConfirmMoves, Switch::ShowThreats]
            .map(|switch| tab.state.settings().is_on(switch));
        assert_eq!((switches, tab.state.solved()), ([true; 2], &[7][..]));
    }
}

#[test]
fn tabs_keep_the_best_of_each_others_progress() {
    use crate::{coach::Topic, engine::Strength};
    let mut device = Device::remembering();
    device.open(B);
    for (tab, step, topic) in [(A, 7, Topic::Five), (B, 2, Topic::Fours)] {
        let progress = &mut device.tabs[tab].state.shared.progress;
        (progress.beaten, progress.lessons) = (Strength::from_number(step), vec![topic]);
    }
    device.tabs[A].state.shared.progress.difficulty = Strength::from_number(3);
    device
        .act(A, Action::NewGame)
        .act(B, Action::Set(Switch::Sound, true))
        .hear(A);
    for tab in &device.tabs[..2] {
        let progress = tab.state.progress();
        assert_eq!(
            [progress.beaten, progress.difficulty],
            [7, 3].map(Strength::from_number)
        );
        assert_eq!(progress.lessons, [Topic::Five, Topic::Fours]);
    }
}

#[test]
fn turning_remember_off_in_one_tab_stops_the_others() {
    let mut device = Device::remembering();
    device.open(B).storage = None;
    device.act(A, Action::SetRemember(false)).play(B, "h8");
    assert_eq!(
        (device.tabs[B].state.memory(), device.storage),
        (Memory::Off, None)
    );
}

#[test]
fn playing_from_an_earlier_move_keeps_the_whole_game() {
    for mut device in [Device::default(), Device::remembering()] {
        device
            .import(A, "h8i9g7f6")
            .act(A, Action::View(1))
            .act(A, Action::PlayFromHere)
            .play(A, "a1");
        assert_eq!(device.games(A), ["h8a1", "h8i9g7f6"]);
    }
}

#[test]
fn playing_on_in_a_loaded_game_after_undo_keeps_the_whole_game() {
    let mut device = Device::default();
    device
        .import(A, "h8i9g7")
        .act(A, Action::Undo)
        .act(A, Action::Undo)
        .play(A, "a1b2");
    assert_eq!(device.games(A), ["h8a1b2", "h8i9g7"]);
}

#[test]
fn importing_the_same_file_again_changes_nothing_and_says_the_same() {
    let mut device = Device::remembering();
    device
        .play(A, "h8i9")
        .act(A, Action::Undo)
        .act(A, Action::NewGame)
        .play(A, "g7f6")
        .act(A, Action::Undo);
    let own = device.tabs[A].state.export_games();
    assert_eq!(device.import(A, &own).games(A), ["g7", "h8"]);
    let file = collection(Point::all().take(60));
    let games = device.import(A, &file).games(A);
    assert_eq!(device.import(A, &file).games(A), games);
    assert!(
        device.tabs[A]
            .state
            .announcement()
            .text
            .contains("11 games did not fit")
    );
}

#[test]
fn side_lines_and_redo_are_stored_and_exported() {
    let mut device = Device::remembering();
    device
        .play(A, "h8i9g7")
        .act(A, Action::Undo)
        .act(A, Action::Undo)
        .play(A, "a1b2")
        .act(A, Action::Undo);
    device.act(A, Action::NewGame).play(A, "c3").open(A);
    assert_eq!(
        device.saved().recent.games[0].text(),
        "two-players black 0 played 1,h8a1,2:b2,1:i9g7"
    );

    let mut other = Device::default();
    other.import(A, &device.tabs[A].state.export_games());
    assert_eq!(other.games(A), ["c3", "h8a1"]);
    assert_eq!(
        other.tabs[A].state.recent().games[0].text(),
        device.saved().recent.games[0].text()
    );
}

#[test]
fn the_last_fifty_are_listed_and_fit_on_another_device() {
    let mut device = Device::remembering();
    let games = device.fill(60).open(A).games(A);
    assert_eq!(
        (games.len(), &*games[0], &*games[MOST_GAMES]),
        (51, "o4o15", "j1o15")
    );
    let export = device.tabs[A].state.export_games();
    assert_eq!(Device::default().import(A, &export).games(A), games);
    assert_eq!(device.import(A, &export).games(A), games);
}

#[test]
fn an_import_pushes_out_no_game_that_was_played_and_says_what_did_not_fit() {
    let mut device = Device::remembering();
    let played = device.fill(45).games(A);
    device.import(A, &collection(Point::all().skip(100).take(10)));
    assert!(
        device.tabs[A]
            .state
            .announcement()
            .text
            .contains("4 games did not fit")
    );
    // Earlier imports make way, and so does the one on the board.
    device
        .import(A, &collection(Point::all().skip(120).take(3)))
        .import(A, "h8i9")
        .import(A, "h8i10");
    let games = device.act(A, Action::NewGame).open(A).games(A);
    assert!(played.iter().all(|game| games.contains(game)) && games.len() == 51);

    let played = device.fill(60).games(A);
    let games = device
        .import(A, "h8i9")
        .act(A, Action::OpenLink("h8".into()))
        .open(A)
        .games(A);
    assert_eq!(games[1..], played);
}

#[test]
fn a_record_with_no_moves_leaves_the_game() {
    let mut device = Device::remembering();
    assert_eq!(device.play(A, "h8").import(A, "(;SZ[15])").games(A), ["h8"]);
    assert!(
        device.tabs[A]
            .state
            .announcement()
            .text
            .contains("no moves")
    );
}

#[test]
fn a_deleted_game_goes_from_every_tab_and_can_be_put_back() {
    let mut device = Device::remembering();
    let doomed = device.fill(3).open(B).saved().recent.games[0].clone();
    assert_eq!(
        device.act(A, RecentAction::Delete(doomed)).hear(B).games(B),
        ["c1o15", "a1o15"]
    );
    assert_eq!(
        device.act(A, RecentAction::PutBack).hear(B).games(B),
        ["c1o15", "b1o15", "a1o15"]
    );
}

/// Whether `game`, or one of its side lines, starts with `moves`.
fn holds(game: &SavedGame, moves: &[Point]) -> bool {
    game.tree().follow(Node::ROOT, moves).is_some()
}

/// The model is a list of every position that a person's move has made. One may leave it only with
/// a game that was deleted, or that was the oldest of a full list.
#[test]
fn no_steps_in_three_tabs_lose_a_game() {
    let (mut deleted, mut fell_off) = (0, 0);
    for seed in 0..4 {
        let (mut rng, mut device) = (Rng::with_seed(seed), Device::remembering());
        device.open(B).open(2);
        let mut made: Vec<Vec<Point>> = Vec::new();
        for step in 0..1500 {
            let tab = rng.usize(0..3);
            let state = device.tabs[tab].state.clone();
            let before = device.saved();
            let mut point = || Point::new(rng.usize(4..11), rng.usize(4..11)).unwrap();
            let (point, other) = (point(), Game::from_moves([point(), Point::FIRST]).unwrap());
            let listed = rng.choice(&state.recent().games).cloned();
            let (mut may_lose, mut is_import) = (Vec::new(), false);
            let action = match (rng.u32(0..100), listed) {
                (0..4, _) => Action::NewGame,
                (4..7, _) => Action::SetMode([Mode::Computer, Mode::TwoPlayers][rng.usize(0..2)]),
                (7..12, _) => Action::Undo,
                (12..14, _) => Action::Redo,
                (14..18, _) => Action::View(rng.usize(0..6)),
                (18..21, _) => Action::PlayFromHere,
                (21..23, _) => Action::PlayComputerFromHere,
                (23..26, _) => Action::RestorePrevious,
                (26..29, Some(game)) => RecentAction::Open(game).into(),
                (29, Some(game)) => {
                    may_lose.push(game.clone());
                    deleted += 1;
                    RecentAction::Delete(game).into()
                }
                (kind @ 30..37, _) => {
                    is_import = true;
                    let record = match kind {
                        30 => {
                            collection(Point::all().skip(rng.usize(0..200)).take(rng.usize(2..20)))
                        }
                        _ => write_game(&other),
                    };
                    if kind < 34 {
                        Action::Import(Source::record(record), NoticeArea::Game)
                    } else {
                        Action::OpenLink(crate::records::notation::write_game(&other))
                    }
                }
                (kind @ 37..50, _) => {
                    match kind {
                        37..40 => device.reload(tab),
                        40..42 => device.open(tab),
                        _ => device.hear(tab),
                    };
                    Action::MoveCursor(point)
                }
                _ if state.job().is_some() => Action::AiMove(state.ticket(), point),
                _ => Action::Place(point),
            };
            let is_a_persons = matches!(action, Action::Place(_));
            device.act(tab, action);
            let game = device.tabs[tab].state.session().game();
            if is_a_persons && game != state.session().game() {
                made.push(game.points());
            }

            let after = device.saved();
            let played = |saved: &Saved| -> Vec<SavedGame> {
                saved
                    .games()
                    .filter(|game| !game.is_only_imported())
                    .cloned()
                    .collect()
            };
            let (was, is) = (played(&before), played(&after));
            let stale: Vec<SavedGame> = state
                .recent()
                .games
                .iter()
                .filter(|game| !game.is_only_imported())
                .cloned()
                .collect();
            // A game that another tab has deleted or pushed out comes back when it leaves this board.
            let own = SavedGame::new(state.session().clone());
            let comes_back = state.session().players().have_played
                && !was.iter().any(|game| game.has_lines_of(&own));
            if is.len() >= MOST_GAMES && (!is_import || comes_back) {
                may_lose.extend(
                    was.iter()
                        .rev()
                        .take(2)
                        .chain(stale.iter().rev().take(2))
                        .cloned(),
                );
            }
            made.retain(|moves| {
                let is_kept = is.iter().any(|game| holds(game, moves));
                assert!(
                    is_kept || may_lose.iter().any(|game| holds(game, moves)),
                    "seed {seed}, step {step}: lost {moves:?}"
                );
                fell_off += usize::from(!is_kept);
                is_kept
            });
            assert!(
                after.recent.games.len() <= MOST_GAMES + 2,
                "seed {seed}, step {step}"
            );
            assert_eq!(after.to_string(), *device.storage.as_ref().unwrap());
        }
        for tab in 0..3 {
            let listed = device.hear(tab).games(tab);
            assert!(
                device
                    .saved()
                    .games()
                    .all(|game| listed.contains(&write_game(game.game())))
            );
        }
    }
    assert!(deleted > 20 && fell_off > 200, "{deleted} {fell_off}");
}
