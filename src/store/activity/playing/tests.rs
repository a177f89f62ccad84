use crate::{
    coach::{Hint, Idea},
    engine::Strength,
    job::{Answer, Job},
    rules::Stone,
    store::{
        Action, Mode, NoticeArea, State, Switch,
        testing::{loaded, point},
    },
};

fn reply(state: State, name: &str) -> State {
    let ticket = state.ticket();
    state.reduce(Action::AiMove(ticket, point(name)))
}

#[test]
fn a_hint_gives_the_idea_then_marks_the_point_until_the_position_changes() {
    let state = loaded("h8g8i8a1j8c1k8").act(Action::Hint);
    assert!(
        state
            .said()
            .ends_with("Press Hint again for the point. Marked: Black's H8, I8, J8 and K8.")
    );
    assert_eq!(state.cell_name(point("l8")), "L8, empty");
    let state = state.act(Action::Hint);
    assert_eq!(state.cell_name(point("l8")), "L8, empty, hint");
    for change in [Action::Undo, Action::View(2), Action::NewGame] {
        assert!(!state.clone().act(change).is_hinting());
    }
}

#[test]
fn every_mark_is_spoken_in_its_cell() {
    let switches = [
        Switch::MoveNumbers,
        Switch::ShowThreats,
        Switch::ConfirmMoves,
    ];
    let state = switches
        .map(|switch| Action::Set(switch, true))
        .into_iter()
        .fold(loaded("h8a1i8a2j8a3o15a4"), State::act);
    let state = state.act(Action::Choose(point("a5")));
    assert_eq!(
        ["a4", "a5", "g8"].map(|name| state.cell_name(point(name))),
        [
            "A4, white, last move, move 8",
            "A5, empty, makes five for White, chosen",
            "G8, empty, makes an open four for Black",
        ]
    );
}

#[test]
fn an_illegal_reply_is_reported_and_asked_for_again() {
    for level in [Strength::CASUAL, Strength::MASTER] {
        let thinking = State::default().act(Action::SetStrength(level)).play("h8");
        let state = reply(thinking.clone(), "h8");
        assert!(matches!(state.job(), Some(Job::Move(_, Strength::CASUAL))));
        assert_ne!(state.ticket(), thinking.ticket());
        assert!(state.notice(NoticeArea::Game).is_some());
    }
}

#[test]
fn an_illegal_hint_is_reported() {
    let hint = Hint {
        side: Stone::White,
        idea: Idea::NewLine,
        bands: Vec::new(),
        fouls: 0,
        point: point("h8"),
    };
    assert!(
        loaded("h8")
            .reduce(Action::Hint)
            .answer(Answer::Hint(hint))
            .blames_the_coach()
    );
}

#[test]
fn a_reply_leaves_a_player_who_is_looking_back_there() {
    let state = reply(State::default().play("h8").act(Action::View(0)), "i9");
    assert_eq!([state.shows(), state.status()], ["", "Move 0 of 2"]);
}

#[test]
fn redo_retraces_each_undo_until_a_move_is_played() {
    let thinking = reply(State::default().play("h8"), "i9").play("g7");
    let state = thinking
        .act(Action::Undo)
        .act(Action::Undo)
        .act(Action::Redo);
    assert_eq!(state.shows(), "h8i9");
    assert_eq!(state.clone().act(Action::Redo).shows(), "h8i9g7");
    assert!(!state.act(Action::Undo).play("h8").session().can_redo());
}

/// Plays each point for whoever is to move.
fn play(state: State, names: &str) -> State {
    names
        .split(' ')
        .fold(state, |state, name| match state.job() {
            Some(_) => reply(state, name),
            None => state.play(name),
        })
}

const BLACK_WINS: &str = "a1 a2 b1 b2 c1 c2 d1 d2 e1";

#[test]
fn a_win_names_the_weakest_level_that_played_and_a_loss_is_told_kindly() {
    let begun = play(
        State::default().act(Action::SetStrength(Strength::CLUB)),
        "a1 a2",
    );
    let won = play(
        begun.act(Action::SetStrength(Strength::MASTER)),
        "b1 b2 c1 c2 d1 d2 e1",
    );
    assert_eq!(
        won.said(),
        "Black E1. Black wins. You beat Club in 5 moves. Keep your games on this device?"
    );
    let lost = play(State::default(), "o15 a1 o13 b1 o11 c1 o9 d1 o7 e1");
    assert!(lost.session().is_lost_to_the_computer() && lost.said().contains("Good game"));
}

#[test]
fn two_players_have_a_running_score_that_undo_and_restore_keep_true() {
    let first = play(
        State::default().act(Action::SetMode(Mode::TwoPlayers)),
        BLACK_WINS,
    );
    let second = play(first.act(Action::NewGame), &format!("o15 {BLACK_WINS}"));
    let score = |state: &State| state.session().meaning().unwrap();
    assert_eq!(score(&second), "The score is Black 1, White 1.");
    assert_eq!(
        score(&second.clone().act(Action::Undo)),
        "The score is Black 1, White 0."
    );
    assert_eq!(
        score(
            &second
                .clone()
                .act(Action::NewGame)
                .act(Action::RestorePrevious)
        ),
        score(&second)
    );
}

#[test]
fn a_link_asks_for_one_move_and_then_for_it_to_be_sent() {
    let state = State::default().act(Action::OpenLink("h8".into()));
    assert_eq!(
        state.said(),
        "Loaded a game of 1 move. Your move, as White. Rule: Freestyle."
    );
    let answered = state.play("i9");
    assert!(answered.session().is_ready_to_send());
    assert!(
        !answered
            .clone()
            .act(Action::Undo)
            .session()
            .is_ready_to_send()
    );
    assert!(!answered.play("g7").session().is_ready_to_send());
}

#[test]
fn undo_while_looking_back_only_returns_to_the_last_move() {
    let state = loaded("h8i9g7").act(Action::View(1)).act(Action::Undo);
    assert_eq!(state.shows(), "h8i9g7");
}

#[test]
fn a_notice_goes_with_the_players_next_action() {
    let state = loaded("h8i9g7").act(Action::MoveCursor(point("a1")));
    assert!(state.notice(NoticeArea::Game).is_some());
    for action in [
        Action::Undo,
        Action::View(1),
        Action::Hint,
        Action::SetStrength(Strength::CLUB),
    ] {
        assert_eq!(state.clone().act(action).notice(NoticeArea::Game), None);
    }
}

#[test]
fn casual_stands_in_for_one_move_and_the_level_is_kept() {
    let thinking = State::default()
        .act(Action::SetStrength(Strength::MASTER))
        .play("h8");
    let failure = Action::WorkerFailed(thinking.ticket());
    let next = reply(thinking.reduce(failure), "i9").play("g7");
    assert!(matches!(next.job(), Some(Job::Move(_, Strength::MASTER))));
}

#[test]
fn playing_from_an_earlier_move_keeps_the_weakest_level_and_the_score() {
    let again = |state: State| play(state.act(Action::View(8)).act(Action::PlayFromHere), "e1");
    let easy = play(
        State::default().act(Action::SetStrength(Strength::BEGINNER)),
        BLACK_WINS,
    );
    assert!(
        again(easy.act(Action::SetStrength(Strength::MASTER)))
            .said()
            .contains("beat Beginner")
    );
    let first = play(
        State::default().act(Action::SetMode(Mode::TwoPlayers)),
        BLACK_WINS,
    );
    assert!(
        again(play(first.act(Action::NewGame), BLACK_WINS))
            .said()
            .contains("Black 2, White 0")
    );
}
