//! Random steps in three tabs, checked against a model.

use fastrand::Rng;

use super::{B, Device, collection};
use crate::{
    records::{Source, notation::write_game},
    rules::{Game, Node, Point},
    store::{Action, Mode, NoticeArea, RecentAction, Saved, SavedGame, recent::MOST_GAMES},
};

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
                        Action::OpenLink(write_game(&other))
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
