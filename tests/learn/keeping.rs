use gomoku::store::{Action, LearnAction, SolveAction, State, Synchroniser};

use crate::{
    LOST,
    common::device::{A, B, Device},
    next_answer, points, turn,
};

fn lose(device: &mut Device, tab: usize, moves: &str) {
    device.act(tab, Action::NewGame);
    for point in points(moves) {
        device.act(tab, turn(device.state(tab), point));
    }
    device.act(tab, next_answer(device.state(tab)).unwrap());
    assert!(count(device.state(tab)) > 0);
}

fn count(state: &State) -> usize {
    state.notebook().all().len()
}

#[test]
fn by_default_no_move_is_stored_and_only_the_kinds_of_mistake_outlive_the_page() {
    let mut device = Device::default();
    lose(&mut device, A, LOST);
    let (advice, kept) = (device.state(A).advice(), count(device.state(A)));
    assert!(
        !device.dump().contains("h8") && !device.dump().contains("mistake"),
        "{}",
        device.dump()
    );
    assert_eq!(count(device.hear(A).state(A)), kept);
    device.reload(A);
    assert_eq!(
        (count(device.state(A)), device.state(A).advice()),
        (0, advice)
    );
}

#[test]
fn they_are_kept_exactly_while_games_are() {
    let mut device = Device::default();
    lose(&mut device, A, LOST);
    device
        .act(A, Action::Keep(true))
        .act(A, LearnAction::Mistakes)
        .act(A, SolveAction::ShowSolution);
    let notebook = device.state(A).notebook().clone();
    assert_eq!(*device.reload(A).state(A).notebook(), notebook);
    assert!(
        device.state(A).requests().is_empty(),
        "the game is not reviewed again"
    );

    device.act(A, Action::Keep(false));
    assert!(!device.dump().contains("h8") && *device.state(A).notebook() == notebook);
    assert_eq!(
        *device
            .act(A, Action::Keep(true))
            .open(B)
            .state(B)
            .notebook(),
        notebook
    );
}

#[test]
fn two_tabs_pool_their_mistakes_and_hear_of_a_dismissal() {
    let mut device = Device::default();
    lose(&mut device, A, LOST);
    lose(device.open(B), B, "h8h9j7i9i7j9a1k9a3g9");
    let both = count(device.state(A)) + count(device.state(B));
    device.act(A, Action::Keep(true)).hear(B).hear(B).hear(A);
    assert_eq!(device.state(A).notebook(), device.state(B).notebook());
    assert_eq!(count(device.state(A)), both);

    let id = device.state(A).notebook().all()[0].id;
    device.act(A, Action::Dismiss(id, true)).hear(B).hear(A);
    assert!(
        [A, B]
            .iter()
            .all(|&tab| device.state(tab).notebook().get(id).unwrap().is_dismissed)
    );
    device.act(B, Action::Keep(false)).hear(A).hear(A);
    assert!(!device.dump().contains("mistake"));
}

#[test]
fn a_backup_a_change_of_language_and_an_undone_erasing_bring_them_whole() {
    let mut device = Device::default();
    lose(&mut device, A, LOST);
    let state = device.state(A).clone();
    let mut other = Device::default();
    other.import(A, &state.backup());
    assert_eq!(
        (other.state(A).notebook(), other.state(A).tallies()),
        (state.notebook(), state.tallies())
    );

    let recall = Synchroniser::default().open(&Empty, state.handover(), None);
    assert_eq!(State::default().reduce(recall).notebook(), state.notebook());

    device.act(A, Action::Erase);
    assert!(
        count(device.state(A)) == 0 && device.dump().is_empty(),
        "{}",
        device.dump()
    );
    assert_eq!(
        device.act(A, Action::UndoErase).state(A).notebook(),
        state.notebook()
    );
}

#[test]
fn a_damaged_item_costs_only_itself() {
    let mut device = Device::default();
    lose(&mut device, A, LOST);
    device.act(A, Action::Keep(true));
    let (items, mut rng) = (device.items.clone(), fastrand::Rng::with_seed(1));
    for _ in 0..300 {
        device.items = items.clone();
        for (name, text) in &mut device.items {
            if name.contains("mistake") || name.contains("reviewed") {
                let at = rng.usize(..text.len());
                text.replace_range(
                    at..=at,
                    rng.choice(["", ",", " ", "9", "4294967295", "é"]).unwrap(),
                );
            }
        }
        device.open(B);
        for _ in 0..count(device.state(B)) {
            device
                .act(B, LearnAction::Mistakes)
                .act(B, SolveAction::ShowSolution);
        }
        assert_eq!(
            (
                device.state(B).notebook().due(0).len(),
                device.games(B).len()
            ),
            (0, 1)
        );
    }
}

struct Empty;

impl gomoku::store::Storage for Empty {
    fn names(&self) -> Vec<String> {
        Vec::new()
    }

    fn get(&self, _: gomoku::store::Scope, _: &str) -> Option<String> {
        None
    }

    fn set(&mut self, _: gomoku::store::Scope, _: &str, _: Option<&str>) -> bool {
        false
    }

    fn persist(&mut self) {}
}
