//! Random steps in three tabs, with failed writes, damaged records and interleaved transactions.

use fastrand::Rng;
use gomoku::{
    records::{
        Source,
        notation::{read_tree, write_game},
    },
    rules::{Game, Node, Point, Size, Tree},
    store::{Action, ListAction, Mode, NoticeArea, SavedGame, State},
};

use crate::{
    collection,
    common::device::{B, Device, TABS, session_text},
    games,
};

/// Every position that a person's move has made. One is struck off only with a game that was
/// deleted or damaged, or with a tab that was closed while it showed that it was not saved.
#[derive(Default)]
struct Model {
    made: Vec<Vec<Point>>,
    /// How many were struck off for each of those reasons.
    struck: [usize; 3],
}

impl Model {
    fn strike(&mut self, reason: usize, games: impl Iterator<Item = SavedGame>) {
        let (trees, before) = (trees(games), self.made.len());
        self.made.retain(|moves| !holds(&trees, moves));
        self.struck[reason] += before - self.made.len();
    }
}

fn trees(games: impl Iterator<Item = SavedGame>) -> Vec<Tree> {
    let sound = games.filter(|game| game.facets().is_some());
    sound
        .map(|game| read_tree(session_text(&game).split_once(',').unwrap().1).unwrap())
        .collect()
}

fn holds(trees: &[Tree], moves: &[Point]) -> bool {
    trees
        .iter()
        .any(|tree| tree.follow(Node::ROOT, moves).is_some())
}

fn any_action(state: &State, rng: &mut Rng) -> Action {
    let mut point = || {
        Size::USUAL
            .point(rng.usize(4..11), rng.usize(4..11))
            .unwrap()
    };
    let (point, other) = (
        point(),
        Game::from_moves([point(), Size::USUAL.first()]).unwrap(),
    );
    let import = |record| Action::Import(Source::record(record).into(), NoticeArea::Game);
    match (
        rng.u32(0..100),
        rng.choice(state.library().games()).cloned(),
    ) {
        (0..4, _) => Action::NewGame,
        (4..7, _) => Action::SetMode([Mode::Computer, Mode::TwoPlayers][rng.usize(0..2)]),
        (7..12, _) => Action::Undo,
        (12..14, _) => Action::Redo,
        (14..16, _) => Action::View(rng.usize(0..6)),
        (16..20, _) => Action::PlayFromHere,
        (20..22, _) => Action::PlayComputerFromHere,
        (22..25, _) => Action::RestorePrevious,
        (25..30, Some(game)) => ListAction::Open(game).into(),
        (30..32, Some(game)) => ListAction::Delete([game].into()).into(),
        (32..34, Some(game)) if game.facets().is_some() => {
            ListAction::Rename(game, point.to_string()).into()
        }
        (34, _) => import(collection(games(300).skip(rng.usize(..290)).take(3))),
        (35, _) => import(state.backup()),
        (36..38, _) => import(write_game(&other)),
        (38..40, _) => Action::OpenLink(write_game(&other)),
        _ if !state.requests().is_empty() => Action::AiMove(state.requests()[0].ticket, point),
        _ => Action::Place(point),
    }
}

fn step(device: &mut Device, model: &mut Model, rng: &mut Rng) {
    let tab = rng.usize(..TABS);
    let state = device.state(tab).clone();
    match rng.u32(0..200) {
        0..3 => device.is_full = true,
        3..15 => device.is_full = false,
        15 => {
            let game = rng.choice(Vec::from_iter(device.stored()));
            if let Some(game) = &game {
                device
                    .records
                    .insert(game.key(), game.text().replacen('\t', "?", 1));
            }
            model.strike(1, game.into_iter());
        }
        kind @ 16..22 => {
            while device.advance(tab) || device.deliver(tab) {}
            if device.state(tab).is_unsaved() {
                let unsaved = device.state(tab).library().changes().unwrap();
                model.strike(2, unsaved.put.iter().cloned());
            }
            if kind < 20 {
                device.reload(tab)
            } else {
                device.open(tab)
            };
        }
        22..70 => drop(device.advance(tab)),
        70..120 => drop(device.deliver(tab)),
        _ => {
            let action = any_action(&state, rng);
            if let Action::List(ListAction::Delete(games)) = &action {
                model.strike(0, games.iter().cloned());
            }
            let is_a_persons = matches!(action, Action::Place(_));
            let game = device.act(tab, action).state(tab).session().game();
            if is_a_persons && game != state.session().game() {
                model.made.push(game.points());
            }
        }
    }
}

#[test]
fn no_steps_in_three_tabs_lose_a_game() {
    let mut struck = [0; 3];
    for seed in 0..12 {
        let (mut rng, mut device) = (Rng::with_seed(seed), Device::keeping());
        let mut model = Model::default();
        device.open(B).open(2).is_slow = true;
        for round in 0..30 {
            for _ in 0..100 {
                step(&mut device, &mut model, &mut rng);
            }
            // What a tab could not write goes with its next change, and shows until then.
            device.settle();
            let unsaved = (0..TABS)
                .map(|tab| device.state(tab))
                .filter(|it| it.is_unsaved());
            let unsaved = unsaved.flat_map(|it| it.library().games().cloned());
            let kept = trees(device.stored().chain(unsaved));
            for moves in &model.made {
                assert!(
                    holds(&kept, moves),
                    "seed {seed}, round {round}: lost {moves:?}"
                );
            }
            for tab in (0..TABS).filter(|&tab| !device.state(tab).is_unsaved()) {
                let listed = device.listed(tab).into_iter().rev().map(|it| it.key());
                assert!(
                    listed.eq(device.records.keys().copied()),
                    "seed {seed}, round {round}"
                );
            }
        }
        assert!(model.made.len() > 100, "{}", model.made.len());
        struck = [0, 1, 2].map(|reason| struck[reason] + model.struck[reason]);
    }
    assert!(struck.iter().all(|&count| count > 10), "{struck:?}");
}
