//! Other rules, and other starts.

use fastrand::Rng;

use crate::{
    engine::Strength,
    job::{Answer, Job},
    records::notation::write_tree,
    rules::{Choice, Point, Rule, Stage, Stone, System, Turn},
    store::{
        Action, ListAction, Mode, NoticeArea, Start, State, Switch, Tab,
        testing::{loaded, point},
    },
};

/// Black is to move, and H8 would make two open threes.
const TWO_TWOS: &str = "f8a1g8c1h6e1h7a3";

fn renju(moves: &str) -> State {
    loaded(moves).act(Action::SetRule(Rule::Renju))
}

fn swap2(computer_opens: bool) -> State {
    State::default().act(Action::SetStart(Start::new(System::Swap2, computer_opens)))
}

fn deal(state: State) -> State {
    assert!(matches!(state.job(), Some(Job::Opening(it, _)) if it.game.moves().is_empty()));
    let stones = ["a1", "b2", "c4"].map(|name| Turn::Place(point(name)));
    state.answer(Answer::Opening(stones.into()))
}

fn takes(side: Stone) -> Answer {
    Answer::Opening(vec![Turn::Choose(Choice::Take(side))])
}

fn adds([white, black]: [Point; 2]) -> Answer {
    Answer::Opening(vec![
        Turn::Choose(Choice::AddTwo),
        Turn::Place(white),
        Turn::Place(black),
    ])
}

fn reloaded(state: &State) -> State {
    state.next_page(None)
}

#[test]
fn a_foul_is_marked_on_blacks_turn_and_choosing_it_only_shows_why() {
    let state = renju(TWO_TWOS).act(Action::Set(Switch::ConfirmMoves, true));
    assert_eq!(
        state.cell_name(point("h8")),
        "H8, empty, forbidden for Black, double three"
    );
    for state in [state.clone(), state.act(Action::Go(Tab::Analyse))] {
        let refused = state.clone().act(Action::Choose(point("h8")));
        assert_eq!(refused.position(), state.position());
        assert_eq!(
            refused.notice(NoticeArea::Game),
            Some("H8 is forbidden. It would make a double three: F8 to H8 and H6 to H8.")
        );
        assert_eq!(
            refused.cell_name(point("f8")),
            "F8, black, part of the foul"
        );
        let whites = refused.play("o15");
        assert_eq!(
            ["f8", "h8"].map(|name| whites.cell_name(point(name))),
            ["F8, black", "H8, empty"]
        );
        assert_eq!(whites.play("h8").position().last_point(), Some(point("h8")));
    }
}

#[test]
fn a_game_that_ends_in_a_foul_says_so() {
    let state = renju(&[TWO_TWOS, "h8"].concat());
    assert_eq!(state.status(), "White wins");
    assert_eq!(
        state.session().meaning().unwrap(),
        "Black's H8 is a foul: a double three."
    );
}

#[test]
fn a_new_rule_begins_a_game_but_a_loaded_one_is_replayed_if_it_fits() {
    let state = State::default()
        .play("h8")
        .act(Action::SetRule(Rule::Standard));
    assert_eq!(state.shows(), "standard:");
    assert_eq!(
        reloaded(&state.clone().act(Action::SetMode(Mode::TwoPlayers))).shows(),
        "standard:"
    );
    assert_eq!(state.act(Action::RestorePrevious).shows(), "h8");

    assert_eq!(renju("h8i9").shows(), "renju:h8i9");
    let too_long = [TWO_TWOS, "h8o15"].concat();
    let state = renju(&too_long);
    assert!(state.shows() == "renju:" && state.said().contains("would have ended earlier"));
    assert_eq!(state.act(Action::RestorePrevious).shows(), too_long);
}

#[test]
fn a_change_of_rule_keeps_redo_and_a_links_turn_and_only_the_game_must_fit() {
    let linked = State::default().act(Action::OpenLink("h8i9".into()));
    let state = linked
        .act(Action::Undo)
        .act(Action::SetRule(Rule::Renju))
        .act(Action::Redo);
    assert!(state.play("a1").session().is_ready_to_send());
    let state = loaded(TWO_TWOS)
        .act(Action::Go(Tab::Analyse))
        .play("h8")
        .play("o15");
    let state = state.act(Action::SetRule(Rule::Renju));
    assert_eq!(
        write_tree(state.session().tree()),
        ["renju:", TWO_TWOS].concat()
    );
    assert!(state.said().contains("without its side lines"));
}

#[test]
fn an_even_opening_is_dealt_in_either_mode_and_never_taken_back() {
    let even = State::default().act(Action::SetStart(Start::EVEN));
    assert!(matches!(deal(even.clone()).job(), Some(Job::Move(..))));
    let state = deal(even.act(Action::SetMode(Mode::TwoPlayers)));
    assert_eq!(
        state.said(),
        "The opening: Black A1, White B2, Black C4. White to play."
    );
    assert!(!state.session().is_worth_keeping());
    let state = reloaded(&state.play("h8"));
    assert!(matches!(state.session().review_job(), Job::Review(.., 3)));
    let state = state.act(Action::Undo).act(Action::Undo);
    assert_eq!(
        (state.shows().as_str(), state.said()),
        ("a1b2c4", "Nothing to undo.")
    );
}

#[test]
fn a_person_opens_swap2_and_the_computer_chooses() {
    let state = swap2(false).play("h8").play("h9").play("a1");
    assert!(matches!(state.job(), Some(Job::Opening(..))));
    let took_black = state.clone().answer(takes(Stone::Black));
    assert_eq!(
        took_black.said(),
        "The computer takes Black. White to play. You have White, and the computer Black."
    );
    assert_eq!(took_black.act(Action::Undo).shows(), "h8h9");

    let added = state.answer(adds(["b1", "c1"].map(point)));
    assert_eq!(added.clone().play("d1").shows(), "h8h9a1b1c1");
    assert_eq!(added.clone().enter(&["add two"]).status(), "Pick a colour");
    assert!(matches!(
        added.enter(&["take black"]).job(),
        Some(Job::Move(..))
    ));
}

#[test]
fn the_computer_opens_swap2_and_undo_goes_back_through_the_choices() {
    let state = deal(swap2(true)).enter(&["add two", "h8", "h9"]);
    let mut state = state.answer(takes(Stone::Black)).play("i8");
    assert_eq!(state.session().player(), Stone::White);
    for (shown, status) in [
        ("a1b2c4h8h9", "White to play"),
        ("a1b2c4h8", "Black to play"),
        ("a1b2c4", "White to play"),
        ("a1b2c4", "Pick a colour"),
        ("a1b2c4", "Pick a colour"),
    ] {
        state = reloaded(&state).act(Action::Undo);
        assert_eq!([state.shows(), state.status()], [shown, status]);
    }
    assert_eq!(
        state.enter(&["take black"]).session().player(),
        Stone::Black
    );
}

#[test]
fn a_worker_that_fails_or_errs_leaves_a_game_to_play() {
    let fail = |state: State| state.clone().act(Action::WorkerFailed(state.ticket()));
    let short = Answer::Opening(vec![Turn::Place(point("h8"))]);
    for state in [fail(swap2(true)), swap2(true).answer(short)] {
        assert!(state.awaits_a_person() && state.said().contains("an ordinary game"));
    }
    let choosing = swap2(false).play("h8").play("h9").play("a1");
    let taken = adds(["b1", "h8"].map(point));
    for state in [fail(choosing.clone()), choosing.answer(taken)] {
        assert_eq!(state.shows(), "h8h9a1");
        assert!(matches!(state.job(), Some(Job::Move(..))));
    }
}

/// The model is the list of every turn at which a person was asked.
#[test]
fn undo_and_redo_return_to_each_of_a_persons_turns() {
    let turn = |state: &State| (state.shows(), state.session().stage());
    let mut rng = Rng::with_seed(2);
    for _ in 0..200 {
        let mut state = swap2(rng.bool()).act(Action::SetMode(
            [Mode::Computer, Mode::TwoPlayers][rng.usize(..2)],
        ));
        let mut turns = Vec::new();
        while turns.len() < 8 {
            let free: Vec<Point> = state
                .position()
                .board()
                .empty_points()
                .step_by(16)
                .collect();
            let [first, second] = [0, 1].map(|half| free[2 * rng.usize(..6) + half]);
            let choices = state.session().stage().choices();
            let choice = rng.choice(choices).copied();
            state = match (state.job(), choice) {
                (Some(Job::Opening(..)), None) => deal(state),
                (Some(Job::Opening(..)), Some(Choice::Take(side))) => state.answer(takes(side)),
                (Some(Job::Opening(..)), Some(_)) => state.answer(adds([first, second])),
                (Some(_), _) => state.clone().act(Action::AiMove(state.ticket(), first)),
                (None, _) => {
                    turns.push(turn(&state));
                    state.act(choice.map_or(Action::Place(first), Action::Decide))
                }
            };
        }
        let last = turn(&state);
        assert!(matches!(last.1, Stage::Playing(Some(_))));
        for expected in turns.iter().rev() {
            state = state.act(Action::Undo);
            assert_eq!(
                (&turn(&state), &turn(&reloaded(&state))),
                (expected, expected)
            );
        }
        assert!(!state.session().can_undo());
        for expected in turns.iter().skip(1).chain([&last]) {
            state = reloaded(&state).act(Action::Redo);
            assert_eq!(&turn(&state), expected);
        }
    }
}

#[test]
fn a_game_that_comes_back_brings_its_level_and_its_start() {
    let expert = State::default()
        .act(Action::SetStrength(Strength::EXPERT))
        .play("h8");
    let expert = expert.answer(Answer::Move(point("i9")));
    let start = Start::new(System::Swap2, false);
    let other = expert
        .act(Action::SetStart(start))
        .act(Action::SetStrength(Strength::CASUAL));
    let listed = other.others()[0].clone();
    for way_back in [Action::RestorePrevious, ListAction::Open(listed).into()] {
        let settings = other.clone().act(way_back).settings();
        assert_eq!(
            (settings.strength, settings.start),
            (Strength::EXPERT, Start::EMPTY)
        );
    }
}

#[test]
fn taking_back_a_choice_of_colour_ends_the_hint() {
    let state = swap2(false)
        .act(Action::SetMode(Mode::TwoPlayers))
        .play("h8")
        .play("h9")
        .play("a1");
    let hinted = state
        .clone()
        .act(Action::Decide(Choice::Take(Stone::White)))
        .act(Action::Hint)
        .act(Action::Hint);
    assert!(hinted.is_hinting());
    let undone = hinted.act(Action::Undo);
    assert!(!undone.is_hinting());
    assert_eq!(
        (undone.marks(), undone.session().meaning()),
        (state.marks(), state.session().meaning())
    );
}
