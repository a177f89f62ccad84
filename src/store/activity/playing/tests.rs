use crate::{
    coach::Hint,
    engine::Level,
    job::{Advice, Job},
    store::{
        Action, NoticeArea, State, Switch,
        activity::testing::{loaded, point},
    },
};

fn reply(state: State, name: &str) -> State {
    let ticket = state.ticket();
    state.reduce(Action::AiMove(ticket, point(name)))
}

#[test]
fn a_hint_gives_the_idea_then_marks_the_point_until_the_position_changes() {
    let state = loaded("h8g8i8a1j8c1k8").act(Action::Hint);
    assert!(state.said().ends_with("Press Hint again for the point."));
    assert_eq!(state.cell_name(point("l8")), "L8, empty");
    let state = state.act(Action::Hint);
    assert_eq!(state.cell_name(point("l8")), "L8, empty, hint");
    for change in [Action::Undo, Action::View(2), Action::NewGame] {
        assert_eq!(state.clone().act(change).hint_text(), None);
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
    for level in [Level::Casual, Level::Master] {
        let thinking = State::default().act(Action::SetLevel(level)).place("h8");
        let state = reply(thinking.clone(), "h8");
        assert!(matches!(state.job(), Some(Job::Move(_, Level::Casual))));
        assert_ne!(state.ticket(), thinking.ticket());
        assert!(state.notice(NoticeArea::Game).is_some());
    }
}

#[test]
fn an_illegal_hint_is_reported() {
    let hint = Hint {
        idea: String::new(),
        point: point("h8"),
    };
    assert!(
        loaded("h8")
            .reduce(Action::Hint)
            .advise(Advice::Hint(hint))
            .blames_the_coach()
    );
}

#[test]
fn a_reply_leaves_a_player_who_is_looking_back_there() {
    let state = reply(State::default().place("h8").act(Action::View(0)), "i9");
    assert_eq!([state.shows(), state.status()], ["", "Move 0 of 2"]);
}

#[test]
fn redo_retraces_each_undo_until_a_move_is_played() {
    let thinking = reply(State::default().place("h8"), "i9").place("g7");
    let state = thinking
        .act(Action::Undo)
        .act(Action::Undo)
        .act(Action::Redo);
    assert_eq!(state.shows(), "h8i9");
    assert_eq!(state.clone().act(Action::Redo).shows(), "h8i9g7");
    assert!(!state.act(Action::Undo).place("h8").session().can_redo());
}
