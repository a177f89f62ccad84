use crate::{
    engine::{Strength, light_move},
    job::Job,
    records::notation::write_tree,
    rules::Stone,
    store::{
        Action, AnalyseAction, NoticeArea, SetUpAction, State, Switch, Tab,
        testing::{LOST_AT_SIX, loaded, point},
    },
};

fn setting_up(state: State) -> State {
    state
        .act(Action::Go(Tab::Analyse))
        .act(AnalyseAction::SetUp)
}

#[test]
fn stones_are_placed_and_erased_by_points_and_by_words() {
    let state = State::default().act(Action::Set(Switch::ConfirmMoves, true));
    let state = setting_up(state).act(Action::Choose(point("h8")));
    let state = state.enter(&[
        "g7",
        "g7",
        "white stones",
        "a1",
        "black b1",
        "white c1",
        "erase c1",
        "side",
    ]);
    assert_eq!(state.shows(), "setup:b1h8-a1-w");
    assert_eq!(state.session().game(), State::default().session().game());
    assert_eq!(
        state.clone().enter(&["clear", "undo", "undo"]).shows(),
        "setup:b1h8-a1-b"
    );
    let state = state.enter(&["done"]);
    assert_eq!(state.session().game().turn(), Stone::White);
    assert_eq!(state.play("c3").shows(), "setup:b1h8-a1-w:c3");
}

#[test]
fn a_position_that_is_won_is_refused_with_its_five() {
    let state = setting_up(loaded(LOST_AT_SIX));
    let before = state.shows();
    let state = state.play("k8");
    assert_eq!(
        state.notice(NoticeArea::Game),
        Some("Refused, as that is already won: Black would have five, on G8, H8, I8, J8 and K8.")
    );
    assert_eq!(
        (state.shows(), state.cell_name(point("g8"))),
        (before, "G8, black, marked".into())
    );
}

#[test]
fn the_game_is_kept_whether_the_set_up_is_finished_or_not() {
    let state = setting_up(loaded("h8i9")).play("a1");
    let left = state.clone().act(Action::Go(Tab::Play));
    assert_eq!(
        write_tree(left.others()[0].session().unwrap().tree()),
        "setup:a1h8-i9-b"
    );
    assert_eq!(state.clone().act(Action::Leave).shows(), "h8i9");
    assert_eq!(
        state
            .act(SetUpAction::Done)
            .act(Action::RestorePrevious)
            .shows(),
        "h8i9"
    );
}

#[test]
fn handicap_stones_are_played_on_against_the_computer_and_saved() {
    let state = setting_up(State::default()).play("h8").play("i8");
    let state = state.act(Action::PlayComputerFromHere).play("j8");
    let Some(Job::Move(game, _)) = state.job() else {
        panic!("the computer does not answer");
    };
    let reply = light_move(&game, Strength::CASUAL, 1).unwrap();
    assert!([point("g8"), point("k8")].contains(&reply));
    let state = state
        .clone()
        .act(Action::AiMove(state.ticket(), reply))
        .act(Action::Undo)
        .act(Action::Undo);
    assert_eq!(state.shows(), "setup:h8i8--b");
    assert_eq!(state.next_page(None).shows(), "setup:h8i8--b");
}
