use std::collections::HashSet;

use gomoku::{
    coach::Topic,
    job::{Job, Purpose},
    records::{Source, notation::write_game},
    rules::{Point, Size, Stone},
    store::{Action, LearnAction, NoticeArea, ReviewAction, SolveAction, State, Tab, read_record},
};

use crate::{LOST, TODAY, act, fresh, played, points, reviewed, said, solve};

fn due(state: &State) -> usize {
    state.notebook().due(state.day()).len()
}

/// With only the ignored three in it.
fn one_mistake() -> State {
    let state = reviewed(fresh(), LOST);
    let others = state
        .notebook()
        .all()
        .iter()
        .filter(|it| it.topic != Some(Topic::OpenThree));
    let others = Vec::from_iter(others.map(|it| Action::Dismiss(it.id, true)));
    let state = others.into_iter().fold(state, State::reduce);
    assert_eq!(due(&state), 1);
    state
}

fn as_text(moves: impl IntoIterator<Item = Point>) -> String {
    moves
        .into_iter()
        .map(|it| it.to_string().to_lowercase())
        .collect()
}

#[test]
fn a_finished_game_is_reviewed_in_silence_while_the_next_goes_on() {
    let over = played(fresh(), LOST);
    let review = over.requests()[0].clone();
    assert!(matches!(*review.job, Job::Review(_, Some(Stone::Black), 0)));

    let next = over
        .reduce(Action::NewGame)
        .reduce(Action::Place(Point::CENTRE));
    let purposes = Vec::from_iter(next.requests().iter().map(|it| it.job.purpose()));
    assert_eq!(
        (&next.requests()[0], &purposes[1..]),
        (&review, &[Purpose::Turn][..])
    );
    let heard = act(next.clone(), Action::NewDay);
    assert_eq!(heard.announcement(), next.announcement());
    assert!(due(&heard) > 0 && !heard.awaits_mistakes());

    let failed = next.clone().reduce(Action::WorkerFailed(review.ticket));
    assert_eq!(
        (failed.notice(NoticeArea::Game), failed.announcement()),
        (None, next.announcement())
    );
    assert_eq!(failed.requests().len(), 1);
}

#[test]
fn review_shares_the_quiet_one_and_another_games_goes_first() {
    let over = played(fresh(), LOST);
    let ticket = over.requests()[0].ticket;
    assert_eq!(
        over.clone().reduce(ReviewAction::Open.into()).requests()[0].ticket,
        ticket
    );
    let ready = reviewed(fresh(), LOST).reduce(ReviewAction::Open.into());
    assert!(said(&ready).starts_with("The review is ready."));

    let other = played(over, "h8h9").reduce(Action::Go(Tab::Analyse));
    let is_short = |job: &Job| matches!(job, Job::Review(game, ..) if game.moves().len() == 2);
    assert!(other.requests().iter().any(|it| is_short(&it.job)));
    assert!(due(&act(other, Action::NewDay)) > 0);
}

#[test]
fn an_exercise_says_whose_game_it_was_and_gives_the_reason_afterwards() {
    let open = act(one_mistake(), LearnAction::Mistakes);
    assert_eq!(write_game(open.position()), "h8h9g7i9h6j9");
    assert_eq!(
        said(&open),
        "Position 1 of 1. Against Casual, you played A1. Black to play. Find a better move."
    );
    for done in [
        solve(open.clone()),
        act(open.clone(), SolveAction::ShowSolution),
    ] {
        let words = said(&done).split_once("In the game: A1").unwrap().1;
        assert!(
            words.contains("leaves White's open three unblocked"),
            "{words}"
        );
    }
    // Either end will do for whoever did not block at all.
    for (name, status) in [
        ("a1", "Not that move"),
        ("b14", "Not that move"),
        ("g9", "Solved"),
        ("k9", "Solved"),
    ] {
        assert_eq!(
            act(open.clone(), Action::Place(points(name)[0])).status(),
            status
        );
    }
}

#[test]
fn an_exercise_comes_back_at_growing_intervals_turned_and_then_retires() {
    let (mut state, mut days, mut boards) = (one_mistake(), Vec::new(), HashSet::new());
    for day in 0..400 {
        state = state.on(TODAY + day);
        if due(&state) > 0 {
            state = act(state, LearnAction::Mistakes);
            days.push(day);
            boards.insert(write_game(state.position()));
            state = solve(state);
            assert_eq!(due(&state), 0);
        }
    }
    assert_eq!((days, boards.len()), (vec![0, 1, 7, 22], 4));
}

#[test]
fn a_miss_a_hint_or_the_same_mistake_in_another_game_starts_it_over() {
    let mut state = one_mistake();
    for day in [0, 1] {
        state = solve(act(state.on(TODAY + day), LearnAction::Mistakes));
    }
    let open = act(state.clone().on(TODAY + 7), LearnAction::Mistakes);
    let corner = Action::Place(points("b14")[0]);
    for spoil in [Action::Hint, corner, SolveAction::ShowSolution.into()] {
        let solved = solve(act(act(open.clone(), spoil), SolveAction::Retry));
        assert_eq!(
            [7, 8].map(|day| due(&solved.clone().on(TODAY + day))),
            [0, 1]
        );
    }
    assert_eq!(due(&state.clone().on(TODAY + 2)), 0);
    assert_eq!(due(&reviewed(state.on(TODAY + 2), LOST)), 1);
}

#[test]
fn the_same_shape_elsewhere_on_the_board_is_the_same_exercise() {
    let count = |state: &State| {
        let all = state.notebook().all().iter();
        all.filter(|it| it.topic == Some(Topic::OpenThree)).count()
    };
    let moved = points(LOST)
        .into_iter()
        .map(|it| Size::USUAL.point(it.row(), it.column() + 1).unwrap());
    let state = reviewed(reviewed(fresh(), LOST), &as_text(moved));
    assert_eq!((count(&state), state.tallies().len()), (1, 2));
}

#[test]
fn a_days_set_is_five_and_one_that_is_dismissed_can_be_put_back() {
    let mut state = fresh();
    for third in ["g7", "i7", "g8", "i8", "j7", "j8", "f7", "f8", "i10"] {
        state = reviewed(state, &format!("h8h9{third}i9h7j9a1k9a3g9"));
    }
    assert!(state.notebook().all().len() > 6 && due(&state) == 5);
    let open = act(state, LearnAction::Mistakes);
    let id = open.notebook().due(TODAY)[0].id;
    let next = act(open.clone(), Action::Dismiss(id, true));
    assert!(
        said(&next).starts_with("Dismissed. Position 1 of 5.")
            && next.position() != open.position()
    );
    state = act(next, Action::Dismiss(id, false));
    assert_eq!(state.notebook().due(TODAY)[0].id, id);

    for left in (0..5).rev() {
        state = act(act(state, LearnAction::Mistakes), SolveAction::ShowSolution);
        assert_eq!(due(&state), left);
    }
    assert!(said(&act(state.clone(), LearnAction::Mistakes)).starts_with("Learn."));
    assert_eq!(due(&state.on(TODAY + 1)), 5);
}

#[test]
fn an_imported_game_joins_once_the_player_says_which_side_was_theirs() {
    let moves = points(LOST)
        .into_iter()
        .zip("BW".chars().cycle())
        .map(|(it, side)| {
            let letter = |line| char::from(b'a' + line as u8);
            format!(
                ";{side}[{}{}]",
                letter(it.column()),
                letter(it.row_from_top())
            )
        });
    let source = Source::record(format!(
        "(;GM[4]SZ[15]PB[Lee]PW[Qi, <b>]{})",
        String::from_iter(moves)
    ));
    let state = fresh().reduce(Action::Import(source.clone().into(), NoticeArea::Game));
    let read = gomoku::job::Answer::Import(read_record(
        &source,
        Default::default(),
        &gomoku::records::PlainHost,
    ));
    let ticket = state.requests()[0].ticket;
    let state = act(state, Action::Answer(ticket, read.into()));
    assert!(state.asks_whose_side() && state.tallies().is_empty() && due(&state) == 0);

    let black = act(state, Action::ClaimSide(Stone::Black));
    let count = due(&black);
    assert!(
        said(&act(black.clone(), LearnAction::Mistakes)).contains("Against Qi, <b>, you played")
    );
    let white = act(black, Action::ClaimSide(Stone::White));
    let is_whites = |it: &&gomoku::store::Mistake| {
        it.as_set_on(TODAY).unwrap().0.position.turn() == Stone::White
    };
    assert!(white.notebook().due(TODAY).iter().all(is_whites));
    assert_eq!(
        (white.claimed_side(), white.tallies().len()),
        (Some(Stone::White), 1)
    );
    assert_eq!(due(&act(white, Action::ClaimSide(Stone::Black))), count);
}

#[test]
fn moves_that_were_given_are_not_the_players_mistakes() {
    let given = points("h8h9g7i9h6j9a1k9").into_iter().map(Action::Place);
    let state = given.fold(
        fresh().reduce(Action::SetMode(gomoku::store::Mode::TwoPlayers)),
        State::reduce,
    );
    let state = state
        .reduce(Action::PlayComputerFromHere)
        .reduce(Action::Place(points("g9")[0]));
    let five = crate::turn(&state, points("l9")[0]);
    let state = act(state, five);
    assert!(state.tallies().len() == 1 && due(&state) == 0);
    assert!(state.filed().unwrap().text().contains(" given=8"));
}
