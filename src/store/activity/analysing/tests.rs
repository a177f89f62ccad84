use super::review_tests::reviewed;
use crate::{
    coach::{Candidate, Opinion, Prospect, Thinking, analyser::Analyser},
    job::{Answer, Job, Purpose},
    records::notation::{read_game, write_game, write_tree},
    rules::{Size, Tree},
    store::{
        Action, AnalyseAction, Mode, NoticeArea, State, Step, Switch, Tab,
        testing::{LOST_AT_SIX, loaded, point},
    },
};

/// In Analyse with the engine off, after so many moves.
fn analysing(moves: &str, shown: usize) -> State {
    let state = loaded(moves).act(Action::Set(Switch::EngineOff, true));
    state.act(Action::View(shown)).act(Action::Go(Tab::Analyse))
}

fn tree(state: &State) -> String {
    write_tree(state.session().tree())
}

/// Each candidate is its line and its prospect.
fn opinion(candidates: &[(&str, Prospect)], thinking: Thinking) -> Answer {
    let candidate = |&(line, prospect): &(&str, Prospect)| {
        let mut line = line.split(' ').map(point);
        Candidate {
            point: line.next().unwrap(),
            rest: line.collect(),
            prospect,
        }
    };
    let candidates = candidates.iter().map(candidate).collect();
    Answer::Opinion(Opinion {
        candidates,
        depth: 9,
        time: if thinking == Thinking::Paused {
            12_500
        } else {
            500
        },
        thinking,
    })
}

/// After H8, with the review done and the engine on.
fn thinking() -> State {
    analysing("h8a1", 1).act(Action::Set(Switch::EngineOff, false))
}

fn seconds(state: &State) -> Option<u16> {
    match *state.request(Purpose::Opinion)?.job {
        Job::Analyse(.., seconds) => Some(seconds),
        _ => None,
    }
}

#[test]
fn playing_anywhere_starts_a_side_line_and_the_game_stays_whole() {
    let state = analysing("a1b1c1", 1);
    assert_eq!(state.status(), "Move 1 of 3");
    let state = state.play("b2");
    assert_eq!(
        state.said(),
        "Side line. Move 1 of 1: White B2. Also tried here: B1."
    );
    let state = state.enter(&["c2", "previous", "c3", "previous", "previous"]);
    assert_eq!(
        [state.shows(), state.status()],
        ["a1", "A line from move 2"]
    );
    assert_eq!(
        state.clone().act(Action::Step(Step::Last)).shows(),
        "a1b2c3"
    );
    let state = state.enter(&["b1", "next", "d1"]);
    assert_eq!(tree(&state), "a1b1c1,3:d1,1:b2c2,2:c3");
    assert_eq!(state.act(Action::Leave).shows(), "a1b1c1");
}

#[test]
fn keys_walk_the_tree_and_one_returns_to_the_game() {
    let mut state = analysing("a1b1c1", 1).enter(&["b2", "c2", "game", "b3", "game"]);
    for (entry, shown) in [
        ("next", "a1b1"),
        ("other", "a1b2"),
        ("next", "a1b2c2"),
        ("other", "a1b2c2"),
        ("previous", "a1b2"),
        ("other back", "a1b1"),
        ("other back", "a1b3"),
        ("game", "a1"),
    ] {
        state = state.enter(&[entry]);
        assert_eq!(state.shows(), shown, "{entry}");
    }
}

#[test]
fn a_line_is_made_main_or_deleted_and_undo_takes_either_back() {
    let state = analysing("a1b1c1", 1).enter(&["b2", "c2", "previous", "c3"]);
    let whole = tree(&state);
    for (entries, changed, shown) in [
        (&["make main"][..], "a1b2c3,2:c2,1:b1c1", "a1b2c3"),
        (&["previous", "make main"], "a1b2c3,2:c2,1:b1c1", "a1b2"),
        (&["delete"], "a1b1c1,1:b2c2", "a1b2"),
        (&["previous", "delete"], "a1b1c1", "a1"),
        (&["previous", "previous", "delete"], "a1b1c1", "a1"),
    ] {
        let after = state.clone().enter(entries);
        assert_eq!(
            [tree(&after), after.shows()],
            [changed, shown],
            "{entries:?}"
        );
        assert_eq!(tree(&after.act(Action::Undo)), whole);
    }
    let state = state.enter(&["game", "delete"]);
    assert_eq!(
        (tree(&state), state.said()),
        (whole, "This is the main line.")
    );
}

#[test]
fn a_line_made_main_is_no_win_against_the_computer() {
    let state = loaded("a1b1")
        .act(Action::PlayComputerFromHere)
        .act(Action::Go(Tab::Analyse));
    let state = state.enter(&["c1", "make main"]);
    let told = "This is now the main line. The game is now between two players.";
    assert_eq!(state.notice(NoticeArea::Lines), Some(told));
    let again = state.clone().enter(&["d1", "make main"]);
    assert!(!again.said().contains("two players"));
    let state = state.act(Action::Leave);
    assert_eq!(
        (state.session().mode(), state.job()),
        (Mode::TwoPlayers, None)
    );
}

#[test]
fn the_computer_is_played_from_a_side_line() {
    for (shown, expected) in [(1, "a1d4,1:b1c1"), (3, "a1b1c1d4")] {
        let state = analysing("a1b1c1", shown)
            .play("d4")
            .act(Action::PlayComputerFromHere);
        assert_eq!((state.tab(), tree(&state)), (Tab::Play, expected.into()));
        assert!(state.session().mode() == Mode::Computer && state.awaits_a_person());
        assert_eq!(state.act(Action::RestorePrevious).shows(), "a1b1c1");
    }
}

#[test]
fn a_full_tree_takes_no_more_moves_and_says_so() {
    let mut state = analysing("o15", 0);
    let tree = state.shared.session.tree_mut();
    for first in Size::USUAL.points().take(45) {
        for second in Size::USUAL.points() {
            tree.rewind(0);
            if tree.play(first).and(tree.play(second)).is_ok() {
                for third in Size::USUAL.points() {
                    tree.play(third).ok();
                    tree.rewind(2);
                }
            }
        }
    }
    tree.rewind(0);
    assert!(tree.size() >= Tree::MOST_MOVES);
    let state = state.play("a1").play("h8").play("h9").play("i8");
    assert!(state.notice(NoticeArea::Game).unwrap().contains("at most"));
    assert_eq!(state.shows(), "a1h8h9");
    assert_eq!(state.handover_with(false), None);
    let game = state.act(Action::PlayComputerFromHere);
    assert_eq!(game.session().tree().size(), 3);
}

#[test]
fn an_opinion_is_marked_in_silence_and_said_when_asked_for() {
    let answer = opinion(
        &[
            ("g7 g8 f8", Prospect::Chance(30)),
            ("i9", Prospect::LosesIn(7)),
        ],
        Thinking::Deepening,
    );
    let state = thinking();
    let (ticket, before) = (state.ticket(), state.announcement().clone());
    let state = state.answer(answer.clone()).answer(answer.clone());
    assert_eq!((state.ticket(), state.announcement()), (ticket, &before));
    assert_eq!(
        state.cell_name(point("i9")),
        "I9, empty, second best, loses in at most 7"
    );
    let words = "Black looks better. Best for White: G7 (30%), I9 (loses in at most 7).";
    assert_eq!(state.clone().enter(&["best"]).said(), words);
    let rough = Opinion {
        time: 20,
        thinking: Thinking::Deepening,
        ..Opinion::quick(thinking().position())
    };
    let early = thinking().enter(&["best"]).answer(Answer::Opinion(rough));
    assert_eq!(early.said(), "Thinking…");
    assert_eq!(early.answer(answer).said(), words);

    let state = state.act(AnalyseAction::Follow(point("g7")));
    assert_eq!([state.shows(), tree(&state)], ["h8g7", "h8a1,1:g7g8f8"]);
    assert_eq!(state.cell_name(point("i9")), "I9, empty");
}

#[test]
fn the_engine_rests_when_done_hidden_or_off_and_goes_deeper_on_request() {
    assert_eq!(seconds(&thinking()), Some(10));
    let hidden = thinking().act(Action::SetHidden(true));
    assert_eq!(hidden.job(), None);
    assert_eq!(seconds(&hidden.act(Action::SetHidden(false))), Some(10));
    assert_eq!(analysing("h8a1", 1).job(), None);
    let paused = thinking().answer(opinion(&[("g7", Prospect::Chance(30))], Thinking::Paused));
    assert_eq!(paused.job(), None);
    let deeper = paused.act(AnalyseAction::Deeper);
    assert_eq!(seconds(&deeper), Some(42));
    assert_eq!(seconds(&deeper.act(Action::Step(Step::Next))), Some(10));
}

#[test]
fn a_threat_is_the_opinion_after_a_pass() {
    let state = thinking().act(AnalyseAction::Threat);
    assert_eq!(
        state.job(),
        Some(Job::Analyse(state.position().passed().unwrap(), 3, 10))
    );
    let state = state.answer(opinion(&[("g7", Prospect::WinsIn(4))], Thinking::Settled));
    assert_eq!(
        state.said(),
        "If left alone, Black wins in 4 moves, starting at G7."
    );
    assert_eq!(state.cell_name(point("g7")), "G7, empty, threat, wins in 4");
}

#[test]
fn a_step_asks_for_another_opinion_and_leaves_the_review_running() {
    let state = loaded("h8a1").reduce(Action::Go(Tab::Analyse));
    let stepped = state.clone().reduce(Action::Step(Step::Previous));
    let tickets = |purpose| [&state, &stepped].map(|it| it.request(purpose).unwrap().ticket);
    let ([review, later_review], [opinion, later_opinion]) =
        (tickets(Purpose::Review), tickets(Purpose::Opinion));
    assert!(review == later_review && opinion != later_opinion);
    assert_eq!(stepped.reduce(Action::Leave).requests(), []);
}

#[test]
fn a_finding_put_to_the_player_hides_the_engine_until_a_step() {
    let state = reviewed();
    assert_eq!(state.job(), None);
    assert!(seconds(&state.clone().act(Action::Hint)).is_some());
    assert!(seconds(&state.act(Action::Step(Step::Previous))).is_some());
}

#[test]
fn an_opinion_that_fails_or_cannot_be_played_is_reported_once() {
    let failed = thinking().act(Action::WorkerFailed(thinking().ticket()));
    let illegal = thinking().answer(opinion(
        &[("g7 h8", Prospect::Chance(30))],
        Thinking::Deepening,
    ));
    for state in [failed, illegal] {
        assert!(state.blames_the_coach());
        let state = state.act(Action::Step(Step::Next));
        assert_eq!(state.job(), None);
        assert!(seconds(&state.act(AnalyseAction::BestMoves)).is_some());
    }
}

#[test]
fn a_few_moves_that_lose_are_no_proof_that_all_do() {
    let state = thinking().answer(opinion(
        &[("g7", Prospect::LosesIn(4))],
        Thinking::Deepening,
    ));
    assert!(state.enter(&["best"]).said().starts_with("Best for White"));
}

#[test]
fn asking_again_wakes_an_engine_that_is_off_and_a_review_that_failed() {
    let threat = thinking()
        .act(AnalyseAction::Threat)
        .answer(opinion(&[("g7", Prospect::Chance(90))], Thinking::Paused));
    let off = threat.act(Action::Set(Switch::EngineOff, true));
    for action in [AnalyseAction::Deeper, AnalyseAction::Threat] {
        assert_eq!(
            off.clone().act(action).cell_name(point("g7")),
            "G7, empty, threat, 90%"
        );
    }
    let state = loaded(LOST_AT_SIX).reduce(Action::Go(Tab::Analyse));
    let failed = state.clone().reduce(Action::WorkerFailed(state.ticket()));
    assert_eq!(failed.requests(), []);
    let asked = failed.reduce(AnalyseAction::BestMoves.into());
    assert!(asked.request(Purpose::Review).is_some());
}

#[test]
fn a_line_that_is_the_games_own_is_not_made_main() {
    let state = thinking().act(Action::View(0));
    let state = state.answer(opinion(
        &[("h8 a1", Prospect::Chance(90))],
        Thinking::Paused,
    ));
    let state = state
        .act(AnalyseAction::Follow(point("h8")))
        .enter(&["make main"]);
    assert_eq!(state.said(), "This is the main line.");
}

#[test]
fn a_cancelled_set_up_leaves_the_analysis_as_it_was() {
    let state = analysing("a1b1", 1)
        .enter(&["b2", "delete", "c3", "set up", "h8"])
        .act(Action::Leave);
    assert_eq!(state.shows(), "a1c3");
    assert_eq!(tree(&state.enter(&["undo", "undo"])), "a1b1,1:b2");
}

#[test]
fn a_win_by_a_forbidden_block_is_called_that() {
    let game = read_game("renju:setup:f8g8h6h7l12-i9j10k11-w").unwrap();
    let state = State::default().act(Action::OpenLink(write_game(&game)));
    let state = state.act(Action::Go(Tab::Analyse)).enter(&["best"]);
    let opinion = Analyser::default().opinion_after(&game, 50_000);
    let ticket = state.request(Purpose::Opinion).unwrap().ticket;
    let state = state.reduce(Action::Answer(ticket, Answer::Opinion(opinion).into()));
    assert!(
        state
            .said()
            .starts_with("Best for White: G7 (wins in 2). It ends in a forbidden block"),
        "{}",
        state.said()
    );
}
