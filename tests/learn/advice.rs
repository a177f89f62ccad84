use std::time::Duration;

use gomoku::{
    coach::Topic,
    engine::{Engine, Strength},
    store::{
        Action, Advice, Bookmark, LearnAction, PuzzleChoice, PuzzleKind, SolveAction, State, Tab,
        Task, Why,
    },
};

use crate::{LOST, act, fresh, reviewed, said, solve};

const ONWARDS: SolveAction = SolveAction::ChoosePuzzle(PuzzleChoice::Onwards);

fn lesson(topic: Topic, why: Why) -> Advice {
    let task = Task::Lesson(Bookmark::start_of(topic));
    Advice { task, why }
}

fn practise(state: State, topic: Topic) -> State {
    let mut state = act(state, LearnAction::Practise(topic));
    for (number, next) in (1..).zip([ONWARDS, ONWARDS, SolveAction::Finish]) {
        assert!(
            said(&state).starts_with(&format!("Position {number} of 3.")),
            "{}",
            said(&state)
        );
        assert_eq!(state.status().contains("defend"), number != 2);
        state = act(solve(state), next);
    }
    state
}

#[test]
fn a_lost_game_leads_to_its_lesson_then_its_mistakes_then_another_game() {
    assert_eq!(fresh().advice(), lesson(Topic::Five, Why::NextInOrder));
    let lost = act(reviewed(fresh(), LOST), Action::Go(Tab::Learn));
    assert_eq!(
        said(&lost),
        "Learn. Up next: The open three. It came up in your last game."
    );
    let twice = reviewed(lost, LOST);
    assert_eq!(
        twice.advice(),
        lesson(Topic::OpenThree, Why::InGames { count: 2, total: 2 })
    );

    let mut state = practise(twice, Topic::OpenThree);
    assert_eq!(state.advice().task, Task::Mistakes);
    while state.advice().task == Task::Mistakes {
        state = solve(act(state, LearnAction::Mistakes));
    }
    let (task, why) = (Task::Game(Strength::from_number(3).unwrap()), Why::Studied);
    assert_eq!(state.advice(), Advice { task, why });
}

#[test]
fn two_missed_puzzles_of_a_kind_speak_for_its_lesson_until_one_is_solved() {
    let kind = PuzzleChoice::Kind(PuzzleKind::Topic(Topic::FourThree));
    let state = act(
        act(fresh(), LearnAction::Puzzles),
        SolveAction::ChoosePuzzle(kind),
    );
    let miss = |state| {
        act(
            act(act(state, Action::Hint), SolveAction::ShowSolution),
            ONWARDS,
        )
    };
    let once = miss(state);
    assert_eq!(once.advice().why, Why::NextInOrder);
    let twice = miss(once);
    assert_eq!(
        twice.advice(),
        lesson(Topic::FourThree, Why::PuzzlesMissed(2))
    );
    assert_eq!(solve(twice).advice().why, Why::NextInOrder);
}

/// The step that "Find your step" gives to one of the computer's.
fn placed(player: Strength, seed: u64) -> u8 {
    let (mut state, mut engine) = (act(fresh(), LearnAction::Placement), Engine::new());
    for next in [ONWARDS, ONWARDS, ONWARDS, ONWARDS, SolveAction::Finish] {
        while state.status().contains(" to ") {
            let point = engine.choose(state.position(), player, seed, &Duration::default);
            state = act(state, Action::Place(point.unwrap()));
        }
        state = act(state, next);
    }
    let Advice {
        task: Task::Game(step),
        why: Why::Placed,
    } = state.advice()
    else {
        panic!("{:?}", state.advice());
    };
    step.number()
}

#[test]
fn five_positions_place_a_player_within_three_steps() {
    for player in [
        Strength::BEGINNER,
        Strength::CASUAL,
        Strength::CLUB,
        Strength::EXPERT,
    ] {
        let steps = [1, 2].map(|seed| placed(player, seed));
        assert!(
            steps.iter().all(|step| step.abs_diff(player.number()) <= 3),
            "{player}: {steps:?}"
        );
    }
}

#[test]
fn the_recommended_game_does_not_replace_one_under_way() {
    let mut state = practise(reviewed(reviewed(fresh(), LOST), LOST), Topic::OpenThree);
    while state.advice().task == Task::Mistakes {
        state = solve(act(state, LearnAction::Mistakes));
    }
    assert_eq!(crate::played(state, "h8h9").advice().task, Task::Resume);
}
