//! Soosyrv-8 and Taraguchi-10, and the names of Renju's openings.

mod checker;
#[path = "../common/mod.rs"]
mod common;
mod names;

use checker::{Checker, checker, offset};
use common::{
    device::{A, Device},
    point,
};
use fastrand::Rng;
use gomoku::{
    engine::{Engine, Strength},
    records::{notation::read_game, write_sgf},
    rules::{Choice, Game, Opening, Rule, Size, Stage, Stone, System, Turn},
    store::{Action, Mode, NoticeArea, Start, State, Tab, Terms},
};

const SYSTEMS: [System; 2] = [System::Soosyrv, System::Taraguchi];

/// Near the centre, and the first stones mostly in its column, so that many positions are symmetrical.
fn any_action(rng: &mut Rng, checker: &Checker) -> Action {
    let reach = [0, 1, 2, 3, 5, 7][rng.usize(..6)];
    let mut line = || 7 - reach + rng.usize(..=2 * reach);
    let (column, row) = (line(), line());
    match rng.u8(..10) {
        0 => Action::Decide(Choice::Take(Stone::BOTH[rng.usize(..2)])),
        1 | 2 => Action::Decide(Choice::Declare([0, 1, 3, 8, 9, 10, 10][rng.usize(..7)])),
        3..9 if checker.stones.len() < 4 => Action::Place(Size::USUAL.point(7, row).unwrap()),
        _ => Action::Place(Size::USUAL.point(column, row).unwrap()),
    }
}

fn between_two(system: System) -> State {
    let state = State::default().reduce(Action::SetMode(Mode::TwoPlayers));
    state.reduce(Action::SetStart(Start::new(system, false)))
}

#[test]
fn random_openings_are_taken_and_refused_as_an_independent_checker_has_it() {
    let (mut rng, mut symmetrical, mut tens) = (Rng::with_seed(1), 0, 0);
    for system in SYSTEMS.repeat(100) {
        let (mut state, mut checker, mut earlier) =
            (between_two(system), checker(system), Vec::new());
        while !checker.is_over() {
            let session = state.session().clone();
            let is_first = session.stage().seat() == Some(gomoku::rules::Seat::First);
            assert_eq!(is_first, checker.first_acts());
            let action = any_action(&mut rng, &checker);
            state = state.reduce(action.clone());
            let is_taken = *state.session() != session;
            assert_eq!(is_taken, checker.act(&action), "{action:?} {session:?}");
            earlier.extend(is_taken.then(|| session.opening()));
            let notice = state.notice(NoticeArea::Game).unwrap_or_default();
            symmetrical += usize::from(notice.contains("symmetrical"));
        }
        let first = Stone::BOTH[usize::from(checker.is_swapped)];
        assert_eq!(state.session().stage(), Stage::Playing(Some(first)));
        tens += usize::from(checker.offers.len() == 10);

        let last = state.session().opening();
        for opening in earlier.iter().rev() {
            state = state.reduce(Action::Undo);
            assert_eq!(&state.session().opening(), opening);
            let filed = state.filed().unwrap();
            for session in [filed.session(), filed.summary()] {
                assert_eq!(&session.unwrap().opening(), opening);
            }
        }
        let redone = earlier.iter().fold(state, |it, _| it.reduce(Action::Redo));
        assert_eq!(redone.session().opening(), last);
    }
    assert!(symmetrical > 20 && tens > 10, "{symmetrical} {tens}");
}

#[test]
fn an_opening_travels_by_link_and_each_friend_has_only_their_own_turns() {
    let mut rng = Rng::with_seed(2);
    for system in SYSTEMS.repeat(15) {
        let keeps = rng.bool();
        let mut devices = [(); 2].map(|()| {
            if keeps {
                Device::keeping()
            } else {
                Device::default()
            }
        });
        let terms = Terms {
            by_link: true,
            rule: Rule::Renju,
            start: Start::new(system, false),
            ..devices[0].state(A).terms()
        };
        devices[0]
            .act(A, Action::SetMode(Mode::TwoPlayers))
            .act(A, Action::Begin(terms));
        let (mut checker, mut holder) = (checker(system), 0);
        while !checker.is_over() {
            let action = any_action(&mut rng, &checker);
            let before = devices[1 - holder].state(A).session().opening();
            if checker.act(&action) {
                if holder == 1 || !before.game.moves().is_empty() {
                    let idle = devices[1 - holder].act(A, action.clone());
                    assert_eq!(idle.state(A).session().opening(), before);
                }
                devices[holder].act(A, action);
            }
            let must_send = checker.first_acts() != (holder == 0);
            assert_eq!(
                devices[holder].state(A).session().is_ready_to_send(),
                must_send,
                "{}",
                devices[holder].state(A).link_to_send()
            );
            if must_send {
                let link = devices[holder].state(A).link_to_send();
                holder = 1 - holder;
                if !keeps {
                    devices[holder] = Device::default();
                }
                devices[holder].follow(A, &link);
            }
        }
        let session = devices[holder].state(A).session();
        assert_eq!(
            (session.game().moves().len(), session.player()),
            (5, Stone::White)
        );
    }
}

#[test]
fn a_link_whose_opening_breaks_the_rules_opens_as_plain_moves_or_not_at_all() {
    let opens = |fragment: &str| {
        let link = format!("renju:{fragment}&game=01a3f09c2e4b7d10");
        State::default()
            .reduce(Action::OpenLink(link))
            .session()
            .is_by_link()
    };
    assert!(opens("h8h9h10h7i8?soosyrv-8=white-2-black-i8-i9"));
    for broken in [
        "h8h9h10h7j8?soosyrv-8=white-2-black-i8-i9",
        "h8h9h10h7?soosyrv-8=white-2-black-i8-g8",
        "h8h9h10h7?soosyrv-8=white-9",
        "h8h9h10h7?soosyrv-8=",
        "h8h10?taraguchi-10=white",
        "h8?taraguchi-10=white-black",
    ] {
        assert!(!opens(broken), "{broken}");
    }
}

#[test]
fn the_record_keeps_the_moves_that_were_offered() {
    let entries = [
        "h8",
        "h9",
        "h10",
        "take white",
        "h7",
        "3",
        "take black",
        "i8",
        "g8",
    ];
    let enter = |state: State, entry: &str| {
        state.reduce(Action::Type(
            gomoku::store::Command::parse(entry, Default::default()).unwrap(),
        ))
    };
    let state = entries
        .into_iter()
        .fold(between_two(System::Soosyrv), enter);
    assert_eq!(
        state.notice(NoticeArea::Game),
        Some("G8 is symmetrical to I8: turned or mirrored, the position is the same.")
    );
    let state = ["i9", "a1", "i9"].into_iter().fold(state, enter);
    let sgf = write_sgf(state.session().tree(), "");
    assert!(
        sgf.contains("RU[soosyrv-8]") && sgf.contains(";B[ig]LB[ih:A][ao:B]"),
        "{sgf}"
    );
}

#[test]
fn whoever_made_the_offers_by_link_has_them_in_the_record_too() {
    let link = "renju:h8h9h10h7i9i8?soosyrv-8=white-2-black-i8-i9&game=01a3f09c2e4b7d10";
    let state = State::default().reduce(Action::OpenLink(link.into()));
    assert!(write_sgf(state.session().tree(), "").contains(";B[ig]LB[ih:A];W[ih]"));
}

#[test]
fn a_game_whose_undone_line_is_deleted_still_opens() {
    let entries = ["h8", "h9", "a1", "take white", "undo", "undo"];
    let enter = |state: State, entry: &str| {
        state.reduce(Action::Type(
            gomoku::store::Command::parse(entry, Default::default()).unwrap(),
        ))
    };
    let state = entries.into_iter().fold(between_two(System::Swap2), enter);
    let state = ["a1", "delete"]
        .into_iter()
        .fold(state.reduce(Action::Go(Tab::Analyse)), enter);
    assert_eq!(state.session().tree().size(), 2);
    assert_eq!(
        state.filed().unwrap().session().unwrap().opening(),
        state.session().opening()
    );
}

#[test]
fn the_computer_plays_lawful_and_varied_openings() {
    let (mut engine, mut games) = (Engine::new(), Vec::new());
    for (seed, system) in (0..).zip(SYSTEMS.repeat(4)) {
        let (mut opening, mut checker) = (
            Opening::new(system, Game::new(Rule::Renju)),
            checker(system),
        );
        while !checker.is_over() {
            let turns = engine.open(&opening, Strength::CLUB, seed, &|| false);
            assert!(!turns.is_empty());
            for turn in turns {
                opening.take(turn).unwrap();
                assert!(match turn {
                    Turn::Place(point) | Turn::Choose(Choice::Offer(point)) =>
                        checker.place(offset(point)),
                    Turn::Choose(choice) => checker.choose(choice),
                });
            }
        }
        if !games.contains(&opening.game) {
            games.push(opening.game);
        }
    }
    assert!(games.len() >= 6);
}

#[test]
fn the_computer_swaps_offers_and_keeps_by_the_position() {
    let decide = |system, moves: &str, choices: &[Choice]| {
        let (game, choices) = (
            read_game(&["renju:", moves].concat()).unwrap(),
            choices.into(),
        );
        Engine::new().open(
            &Opening {
                system,
                game,
                choices,
            },
            Strength::EXPERT,
            1,
            &|| false,
        )
    };
    let [black, white] = Stone::BOTH.map(Choice::Take);
    let soosyrv =
        |choices: &[Choice]| decide(System::Soosyrv, "h8h9i9a1", &[&[white], choices].concat());
    // White's fourth move is thrown away, so Black has many good fifths.
    assert_eq!(soosyrv(&[Choice::Declare(2)]), [Turn::Choose(black)]);
    let offers = soosyrv(&[Choice::Declare(2), black]);
    let is_near = |turn: &Turn| matches!(turn, Turn::Choose(Choice::Offer(it)) if it.column() > 3);
    assert!(offers.len() == 2 && offers.iter().all(is_near));
    let [good, bad] = ["g7", "o1"].map(|name| Choice::Offer(point(name)));
    assert_eq!(
        soosyrv(&[Choice::Declare(2), black, good, bad]),
        [Turn::Place(point("o1"))]
    );
    let ten = decide(System::Taraguchi, "h8h9i9e5", &[white, black, white]);
    assert_eq!(ten, [Turn::Choose(Choice::Declare(10))]);
}
