mod common;

use common::{drawn_game, game, point, points};
use gomoku::{
    engine::Strength,
    job::{Job, Ticket},
    records::notation::write_game,
    rules::{Game, Point, Size, Stone},
    store::{Action, Mode, NoticeArea, State, Switch},
};

fn run(state: State, actions: impl IntoIterator<Item = Action>) -> State {
    actions.into_iter().fold(state, State::reduce)
}

/// Plays each point for whoever is to move, person or computer.
fn play(state: State, names: &str) -> State {
    points(names).into_iter().fold(state, |state, point| {
        let action = match job(&state) {
            Some(_) => Action::AiMove(ticket(&state), point),
            None => Action::Place(point),
        };
        state.reduce(action)
    })
}

/// The store asks for no more than one thing in these tests.
fn job(state: &State) -> Option<Job> {
    Some(Job::clone(&state.requests().first()?.job))
}

fn ticket(state: &State) -> Ticket {
    (state.requests().first()).map_or(Ticket::default(), |it| it.ticket)
}

fn moves(state: &State) -> Vec<Point> {
    state.session().game().points()
}

#[test]
fn undo_takes_the_pair_and_redo_restores_the_same_reply() {
    let state = play(State::default(), "h8 i9 g7 f6").reduce(Action::Undo);
    assert_eq!(moves(&state), points("h8 i9"));
    let state = state.reduce(Action::Redo);
    assert_eq!(moves(&state), points("h8 i9 g7 f6"));
    assert_eq!(job(&state), None);
}

#[test]
fn undo_works_after_the_computer_has_won() {
    let state = play(State::default(), "a1 h8 a3 h9 a5 h10 a7 h11 a9 h12");
    assert_eq!(state.status(), "White wins");
    let state = state.reduce(Action::Undo);
    assert_eq!(
        (moves(&state).len(), state.status().as_str()),
        (8, "Black to play")
    );
}

#[test]
fn undo_never_removes_the_computers_opening_stone() {
    let state = play(
        State::default().reduce(Action::PlayAs(Stone::White)),
        "h8 i9 g7",
    );
    assert_eq!(
        moves(&run(state, [Action::Undo, Action::Undo])),
        points("h8")
    );
}

#[test]
fn a_late_reply_is_dropped_even_if_the_position_has_come_back() {
    for interruption in [Action::Undo, Action::NewGame] {
        let thinking = play(State::default(), "h8");
        let late = Action::AiMove(ticket(&thinking), point("i9"));
        let state = play(thinking.reduce(interruption), "h8").reduce(late);
        assert_eq!(moves(&state), points("h8"));
    }
}

#[test]
fn a_new_level_keeps_the_game_and_a_failed_worker_means_casual() {
    let state = play(State::default(), "h8").reduce(Action::SetStrength(Strength::MASTER));
    assert_eq!(job(&state), Some(Job::Move(game("h8"), Strength::MASTER)));
    let failure = Action::WorkerFailed(ticket(&state));
    let state = state.reduce(failure);
    assert_eq!(job(&state), Some(Job::Move(game("h8"), Strength::CASUAL)));
    assert!(state.notice(NoticeArea::Game).unwrap().contains("Casual"));
}

#[test]
fn a_full_board_is_a_draw() {
    assert_eq!(
        State::default()
            .reduce(Action::OpenLink(write_game(&drawn_game())))
            .status(),
        "Draw"
    );
}

#[test]
fn the_computers_opening_does_not_end_the_offer_to_restore() {
    let state = play(State::default(), "a1 b2").reduce(Action::PlayAs(Stone::White));
    let state = run(
        play(state, "h8"),
        [Action::NewGame, Action::RestorePrevious],
    );
    assert_eq!(moves(&state), points("a1 b2"));
    assert_eq!(state.session().player(), Stone::Black);
}

#[test]
fn a_move_is_confirmed_only_on_the_same_point() {
    let choose = |name| Action::Choose(point(name));
    let state = run(
        State::default(),
        [
            Action::Set(Switch::ConfirmMoves, true),
            choose("a1"),
            choose("h8"),
        ],
    );
    assert_eq!(
        (moves(&state).len(), state.unconfirmed()),
        (0, Some(point("h8")))
    );
    let state = state.reduce(choose("h8"));
    assert_eq!((moves(&state), state.unconfirmed()), (points("h8"), None));
}

#[test]
fn looking_back_loses_nothing_until_play_from_here() {
    let state = run(
        State::default(),
        [
            Action::OpenLink("h8i9g7".into()),
            Action::View(1),
            Action::Place(point("a1")),
        ],
    );
    assert_eq!(
        (state.position().clone(), state.session().game()),
        (game("h8"), &game("h8i9g7"))
    );
    let state = state.reduce(Action::PlayComputerFromHere);
    assert_eq!(
        (moves(&state), state.session().player()),
        (points("h8"), Stone::White)
    );
    assert_eq!(
        state.reduce(Action::RestorePrevious).position().clone(),
        game("h8i9g7")
    );
}

#[test]
fn no_change_of_game_loses_moves() {
    let state = run(
        play(State::default(), "a1 b2"),
        [
            Action::OpenLink("h8i9g7".into()),
            Action::RestorePrevious,
            Action::RestorePrevious,
        ],
    );
    assert_eq!(state.position().clone(), game("h8i9g7"));
    let state = run(
        state,
        [
            Action::Undo,
            Action::PlayComputerFromHere,
            Action::RestorePrevious,
            Action::Redo,
        ],
    );
    assert_eq!(state.position().clone(), game("h8i9g7"));
}

/// A plain list of moves and the rules as the manual gives them, replayed afresh at every step.
#[test]
fn any_actions_match_a_fresh_replay() {
    let mut games_ended = 0;
    for seed in 0..60 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut state = State::default();
        let (mut list, mut mode, mut player) = (Vec::new(), Mode::Computer, Stone::Black);
        let mut stale = None;
        for _ in 0..400 {
            let point = Size::USUAL.point(rng.usize(0..6), rng.usize(0..6)).unwrap();
            let legal = Game::from_moves(list.iter().copied().chain([point])).is_ok();
            let by_person =
                |index: usize| mode == Mode::TwoPlayers || Stone::BOTH[index % 2] == player;
            let current = ticket(&state);
            let action = match rng.u32(0..200) {
                0 => {
                    list.clear();
                    Action::NewGame
                }
                1 => {
                    mode = if mode == Mode::Computer {
                        Mode::TwoPlayers
                    } else {
                        Mode::Computer
                    };
                    list.clear();
                    Action::SetMode(mode)
                }
                2 => {
                    (mode, player) = (Mode::Computer, player.opponent());
                    list.clear();
                    Action::PlayAs(player)
                }
                3..12 => {
                    list.truncate(
                        (0..list.len())
                            .rfind(|&index| by_person(index))
                            .unwrap_or(list.len()),
                    );
                    Action::Undo
                }
                12..30 if stale.is_some() => Action::AiMove(stale.unwrap(), point),
                30..110 => {
                    list.extend((legal && !by_person(list.len())).then_some(point));
                    Action::AiMove(current, point)
                }
                _ => {
                    list.extend((legal && by_person(list.len())).then_some(point));
                    Action::Place(point)
                }
            };
            state = state.reduce(action);
            stale = if ticket(&state) == current {
                stale
            } else {
                Some(current)
            };
            assert_eq!(
                state.position().clone(),
                Game::from_moves(list.clone()).unwrap(),
                "seed {seed}"
            );
            games_ended += usize::from(state.position().clone().is_over());
        }
    }
    assert!(games_ended > 0);
}
