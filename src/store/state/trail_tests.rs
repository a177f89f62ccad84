//! The trail that Back and Forward follow, and the route to another language.

use crate::{
    coach::{Topic, parse_puzzles},
    engine::Strength,
    rules::{Rule, Stone},
    store::{
        Action, AnalyseAction, Daily, LearnAction, NoticeArea, ReviewAction, Sheet, SolveAction,
        State, Stop, Tab, Terms,
        testing::{LOST_AT_SIX, loaded},
    },
};

fn puzzles() -> Action {
    let all = parse_puzzles(include_str!("../../../content/puzzles.txt")).unwrap();
    Action::PuzzlesLoaded(all.into())
}

fn reviewed() -> State {
    loaded(LOST_AT_SIX).act(puzzles()).act(ReviewAction::Open)
}

fn trying_again() -> State {
    reviewed().act(ReviewAction::TryAgain(6))
}

fn in_a_puzzle() -> State {
    reviewed().act(LearnAction::Daily(Daily::Easy))
}

/// One of each kind, and some with a sheet over them.
fn screens() -> Vec<State> {
    let plain = [
        loaded(LOST_AT_SIX).act(puzzles()),
        reviewed(),
        trying_again(),
        reviewed().act(AnalyseAction::SetUp),
        reviewed().act(Action::Go(Tab::Learn)),
        in_a_puzzle(),
        in_a_puzzle().act(LearnAction::LookUp(Topic::Fours)),
        trying_again().act(LearnAction::LookUp(Topic::OpenThree)),
    ];
    let covered = plain.clone().map(|it| it.act(Action::Open(Sheet::Menu)));
    plain.into_iter().chain(covered).collect()
}

#[test]
fn back_does_what_the_screens_own_way_back_does() {
    for state in screens() {
        let trail = state.trail();
        let Some((last, before @ [_, ..])) = trail.split_last() else {
            continue;
        };
        let own = match last {
            Stop::Sheet(_) => Action::CloseSheet,
            _ => Action::Leave,
        };
        let (left, back) = (
            state.clone().act(own),
            state.act(Action::Visit(before.into())),
        );
        assert_eq!((left.trail(), back.trail()), (before.into(), before.into()));
        assert_eq!((back.shows(), back.said()), (left.shows(), left.said()));
    }
}

#[test]
fn any_trail_can_be_visited_from_any_other() {
    // The review is kept, so Try again can be found again.
    let screens = screens();
    let reviewed = screens.iter().filter(|it| it.shared.last_review.is_some());
    for from in reviewed {
        for trail in screens.iter().map(State::trail) {
            assert_eq!(
                from.clone().act(Action::Visit(trail.clone())).trail(),
                trail
            );
        }
    }
}

#[test]
fn a_trail_that_no_longer_leads_anywhere_is_followed_as_far_as_it_does() {
    let gone = Action::Visit(trying_again().trail());
    assert_eq!(
        State::default().act(gone).trail(),
        [Stop::Tab(Tab::Analyse)]
    );
}

#[test]
fn another_language_opens_at_the_same_place_and_position() {
    let solution = |state: &State| {
        state
            .activity()
            .puzzle()
            .unwrap()
            .0
            .current()
            .challenge
            .solution[0]
    };
    let states = [
        loaded(LOST_AT_SIX).act(Action::View(3)),
        reviewed(),
        reviewed().act(Action::View(2)).play("a15").play("b15"),
        trying_again().play("k9"),
        trying_again().play("g8"),
        trying_again().act(SolveAction::ShowSolution),
        reviewed().act(AnalyseAction::SetUp).play("c3"),
        reviewed().act(Action::Go(Tab::Learn)),
        in_a_puzzle().act(Action::Place(solution(&in_a_puzzle()))),
    ];
    for state in states {
        let mut other = state.next_page(Some(state.route().unwrap()));
        // Each round answers what the one before has asked for.
        for _ in 0..4 {
            other = other.act(puzzles());
        }
        let seen = |it: &State| (it.trail(), it.shows(), it.status());
        assert_eq!(seen(&other), seen(&state));
    }
    assert_eq!(loaded(LOST_AT_SIX).route(), None);
}

#[test]
fn a_player_who_acts_meanwhile_is_not_taken_along_the_route() {
    let waiting = loaded(LOST_AT_SIX).next_page(trying_again().route());
    let state = waiting.reduce(Action::View(1)).act(puzzles());
    assert_eq!((state.trail().len(), state.shows().as_str()), (1, "h8"));
}

#[test]
fn an_import_leaves_its_sheet_only_when_it_succeeds() {
    let import = |text: &str| {
        let source = crate::records::Source::record(text);
        let state = State::default().act(Action::Open(Sheet::Import));
        let state = state.act(Action::Import(source.into(), NoticeArea::Sharing));
        (state.sheet(), state.notice(NoticeArea::Game).is_some())
    };
    assert_eq!(import("h8 h8"), (Some(Sheet::Import), false));
    assert_eq!(import("h8 i9"), (None, true));
    assert_eq!(
        import("(;GM[4];B[aa])(;GM[4];B[bb])"),
        (Some(Sheet::MyGames), false)
    );
}

#[test]
fn the_game_sheet_begins_a_game_on_its_terms_and_keeps_one_only_where_it_can() {
    let state = State::default().play("h8");
    let stronger = Terms {
        strength: Strength::CLUB,
        ..state.terms()
    };
    let other = Terms {
        player: Stone::White,
        rule: Rule::Renju,
        ..stronger
    };
    let keeps = [state.terms(), stronger, other].map(|terms| state.can_keep_the_game(terms));
    assert_eq!(keeps, [false, true, false]);
    let begun = state.act(Action::Begin(other));
    assert_eq!(begun.terms(), other);
    assert!(begun.session().computer_to_move() && begun.can_restore());

    let record = loaded("h8i9");
    assert!(record.can_keep_the_game(Terms {
        rule: Rule::Renju,
        ..record.terms()
    }));
}

#[test]
fn back_from_a_set_up_keeps_it_in_my_games() {
    let setting_up = State::default()
        .act(Action::Go(Tab::Analyse))
        .act(AnalyseAction::SetUp);
    let back = setting_up
        .play("c3")
        .act(Action::Visit(vec![Stop::Tab(Tab::Analyse)]));
    assert_eq!(back.others().len(), 1);
}

#[test]
fn how_to_play_is_a_stop_until_the_player_goes_back_or_plays_on() {
    let reading = in_a_puzzle().act(Action::Help);
    assert_eq!(reading.trail(), [Stop::Tab(Tab::Play), Stop::Help]);
    for action in [Action::Visit(vec![Stop::Tab(Tab::Play)]), Action::Undo] {
        assert_eq!(reading.clone().act(action).trail(), [Stop::Tab(Tab::Play)]);
    }
}

#[test]
fn a_notice_under_a_sheet_outlasts_it_and_the_sheets_own_does_not() {
    for close in [
        Action::CloseSheet,
        Action::Visit(vec![Stop::Tab(Tab::Play)]),
    ] {
        for (area, stays) in [(NoticeArea::Game, true), (NoticeArea::Sharing, false)] {
            let state = State::default().act(Action::Open(Sheet::Share));
            let state = state
                .act(Action::Notify(area, "Failed.".into()))
                .act(close.clone());
            assert_eq!((state.sheet(), state.notice(area).is_some()), (None, stays));
        }
    }
}

#[test]
fn a_file_that_comes_after_all_ends_its_notice() {
    let waiting = State::default().act(LearnAction::Puzzles);
    let failed = waiting.act(Action::PuzzlesLoaded([].into()));
    assert!(failed.offers_reload(NoticeArea::Game));
    assert_eq!(failed.act(puzzles()).notice(NoticeArea::Game), None);
}
