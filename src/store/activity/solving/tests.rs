use super::Subject;
use crate::{
    coach::{Coach, Grade, Puzzle, Reason, Ruling, Topic, Win, parse_puzzles},
    engine::Strength,
    job::Answer,
    rules::{Point, Stone},
    store::{
        Action, Activity, Daily, LearnAction, NoticeArea, PuzzleChoice, PuzzleKind, SolveAction,
        State, Step, Stop, Switch, Tab,
        testing::{loaded, point},
    },
};

/// Black has an open three on row 8.
const POSITION: &str = "h8h9i8i9j8o1";

fn solving() -> State {
    let file = format!("fours {POSITION} g8f8k8\nhold h8a1i8a15j8 g8");
    let loading = loaded("a1b2").act(LearnAction::Puzzles);
    loading.act(Action::PuzzlesLoaded(parse_puzzles(&file).unwrap().into()))
}

#[test]
fn a_puzzle_is_solved_against_the_longest_defence_and_the_game_waits() {
    let state = solving().play("g8");
    assert_eq!(
        (state.position().moves().len(), state.solved().len()),
        (8, 0)
    );
    let five = ["f8", "k8"]
        .into_iter()
        .find(|&name| state.position().board()[point(name)].is_none());
    let state = state.play(five.unwrap());
    assert_eq!(
        (state.status().as_str(), state.solved().len()),
        ("Solved", 1)
    );
    assert_eq!(state.act(Action::Leave).shows(), "a1b2");
}

#[test]
fn a_wrong_move_is_refuted_and_taken_back() {
    let state = solving().play("o15").play_out();
    assert_eq!(
        (state.status().as_str(), state.position().moves().len()),
        ("Not that move", 8)
    );
    assert_eq!(state.act(Action::Undo).shows(), POSITION);
}

#[test]
fn the_right_point_is_played_straight_after_a_wrong_one() {
    let failed = solving().play("o15");
    assert!(
        failed
            .clone()
            .play("k8")
            .shows()
            .starts_with(&format!("{POSITION}k8"))
    );
    let chosen = failed
        .act(Action::Set(Switch::ConfirmMoves, true))
        .act(Action::Choose(point("k8")));
    assert_eq!(
        (chosen.shows().as_str(), chosen.unconfirmed()),
        (POSITION, Some(point("k8")))
    );
}

#[test]
fn undo_takes_back_one_right_move_at_a_time() {
    let mut puzzles = parse_puzzles(include_str!("../../../../content/puzzles.txt")).unwrap();
    puzzles.retain(|puzzle| puzzle.grade() == Grade::LongFours);
    let mut state = State::default()
        .act(LearnAction::Puzzles)
        .act(Action::PuzzlesLoaded(puzzles.into()));
    let mut earlier = Vec::new();
    for _ in 0..3 {
        earlier.push(state.shows());
        let right = Coach::new().hint(state.position()).unwrap().point;
        state = state.act(Action::Place(right));
    }
    while let Some(position) = earlier.pop() {
        state = state.act(Action::Undo);
        assert_eq!(state.shows(), position);
    }
    assert_eq!(state.act(Action::Undo).said(), "Nothing to undo.");
}

#[test]
fn a_taken_point_is_no_attempt() {
    let state = solving().play("h8");
    assert_eq!(
        (state.said(), state.awaits_a_person()),
        ("H8 is taken.", true)
    );
}

#[test]
fn a_solution_plays_from_the_start_and_does_not_count() {
    let state = solving()
        .play("k8")
        .act(SolveAction::ShowSolution)
        .play_out();
    assert_eq!(state.shows(), format!("{POSITION}g8f8k8"));
    assert_eq!(state.solved(), [0; 0]);
}

#[test]
fn a_solution_has_captions_and_takes_another_defence() {
    let file = "threes f8a1g8o1h6a15h7o15 h8h5e8d8i8";
    let state = (loaded("a1b2").act(LearnAction::Puzzles))
        .act(Action::PuzzlesLoaded(parse_puzzles(file).unwrap().into()))
        .act(SolveAction::ShowSolution)
        .play_out();
    let state = state
        .act(Action::Step(Step::First))
        .act(Action::Step(Step::Next));
    let words = "Move 1 of 5: Black H8. Double three: only one can be stopped. Choose a point to try another defence.";
    assert_eq!(state.said(), words);
    let state = state.play("e8");
    assert!(
        state
            .said()
            .starts_with("E8 loses by force: Black wins in 2 moves."),
        "{}",
        state.said()
    );
    let state = state.play_out();
    assert!(state.shows().starts_with("f8a1g8o1h6a15h7o15h8e8h"));
    assert_eq!(
        (state.position().winner(), state.status().as_str()),
        (Some(Stone::Black), "The solution")
    );
}

#[test]
fn a_stone_on_a_refutation_is_another_defence_only_once_the_player_steps_into_it() {
    let failed = solving()
        .act(SolveAction::ChoosePuzzle(PuzzleChoice::Kind(
            PuzzleKind::Defence,
        )))
        .play("o15")
        .play_out();
    let stepped = failed
        .clone()
        .act(Action::Step(Step::Previous))
        .act(Action::Step(Step::Previous));
    let tried = stepped.play("b2").play_out();
    assert!(tried.shows().contains("o15") && tried.position().winner() == Some(Stone::Black));
    assert!(!failed.play("b2").shows().contains("o15"));
}

fn ruled(attempt: Point, reason: Reason) -> Answer {
    Answer::Ruling(
        Ruling {
            side: Stone::Black,
            attempt: attempt.into(),
            reason,
            cause: None,
            is_idle: false,
            was_lost: false,
        }
        .into(),
    )
}

#[test]
fn an_illegal_ruling_is_reported_and_the_attempt_taken_back() {
    let judging = solving().reduce(Action::Place(point("g8")));
    let attempt = point("g8");
    for reason in [
        Reason::GainsTime { reply: point("h8") },
        Reason::Escapes { reply: attempt },
    ] {
        let state = judging.clone().answer(ruled(attempt, reason));
        assert!(state.blames_the_coach() && state.awaits_a_person());
        assert_eq!(state.shows(), POSITION);
    }
}

#[test]
fn a_move_that_is_not_proven_is_called_neither_right_nor_wrong() {
    let (attempt, reason) = (point("g8"), Reason::WinUnproven);
    let judging = solving().reduce(Action::Place(attempt));
    let state = judging.answer(ruled(attempt, reason));
    assert!(state.status() == "Not proven" && state.said().contains("whether G8 wins"));
    assert_eq!((state.solved().len(), state.shared.learning.run), (0, 0));
    assert_eq!(state.act(SolveAction::Retry).shows(), POSITION);
}

#[test]
fn puzzles_that_cannot_be_had_lead_back_to_learn() {
    let state = loaded("a1b2")
        .act(LearnAction::Puzzles)
        .act(Action::PuzzlesLoaded([].into()));
    assert_eq!(state.trail(), [Stop::Tab(Tab::Learn)]);
    assert!(state.notice(NoticeArea::Game).unwrap().contains("puzzles"));
}

fn shipped(way_in: LearnAction) -> State {
    let all = parse_puzzles(include_str!("../../../../content/puzzles.txt")).unwrap();
    State::default()
        .act(way_in)
        .act(Action::PuzzlesLoaded(all.into()))
}

impl State {
    fn puzzle(&self) -> Puzzle {
        if let Activity::Solving(solving) = self.activity()
            && let Subject::Puzzle(puzzles) = &solving.subject
        {
            return puzzles.current().clone();
        }
        panic!("no puzzle is open")
    }

    fn pick(self, choice: PuzzleChoice) -> Self {
        self.act(SolveAction::ChoosePuzzle(choice))
    }

    fn work_out(mut self) -> Self {
        let mut point = self.puzzle().challenge.solution[0];
        loop {
            self = self.act(Action::Place(point));
            if self.status() == "Solved" {
                return self;
            }
            point = Coach::new().hint(self.position()).unwrap().point;
        }
    }

    fn miss(self) -> Self {
        self.act(SolveAction::ShowSolution)
            .pick(PuzzleChoice::Onwards)
    }
}

#[test]
fn three_clean_solves_move_up_and_two_misses_move_down() {
    let mut state = shipped(LearnAction::Puzzles);
    let first = state.puzzle().difficulty;
    for _ in 0..3 {
        assert_eq!(state.puzzle().difficulty, first);
        state = state.work_out().pick(PuzzleChoice::Onwards);
    }
    let second = state.puzzle().difficulty;
    assert!(second > first);
    state = state.miss();
    assert_eq!(state.puzzle().difficulty, second);
    state = state.miss();
    assert_eq!(state.puzzle().difficulty, first);
    assert!(!state.solved().contains(&state.puzzle().id));
}

#[test]
fn solves_never_lower_the_difficulty_and_misses_never_raise_it() {
    let (low, high) = (Strength::from_number(1), Strength::from_number(13));
    let practising = |topic, strength: Option<Strength>| {
        shipped(LearnAction::Puzzles)
            .pick(PuzzleChoice::Difficulty(strength.unwrap()))
            .pick(PuzzleChoice::Kind(PuzzleKind::Topic(topic)))
    };
    let mut state = practising(Topic::OpenThree, high);
    assert!(Some(state.puzzle().difficulty) < high);
    for _ in 0..3 {
        state = state.work_out().pick(PuzzleChoice::Onwards);
    }
    assert_eq!(state.shared.progress.difficulty, high);
    let state = practising(Topic::Fours, low);
    assert!(Some(state.puzzle().difficulty) > low);
    assert_eq!(state.miss().miss().shared.progress.difficulty, low);
}

#[test]
fn skipping_goes_through_every_puzzle_of_a_kind_before_one_comes_again() {
    let all = parse_puzzles(include_str!("../../../../content/puzzles.txt")).unwrap();
    let mut state = shipped(LearnAction::Puzzles).pick(PuzzleChoice::Kind(PuzzleKind::Defence));
    let mut seen = Vec::new();
    for _ in all.iter().filter(|it| PuzzleKind::Defence.includes(it)) {
        assert!(!seen.contains(&state.puzzle().id));
        seen.push(state.puzzle().id);
        state = state.pick(PuzzleChoice::Onwards);
    }
    assert_ne!(seen.last(), Some(&state.puzzle().id));
}

#[test]
fn the_kind_follows_a_puzzle_that_was_picked_out() {
    let renju = PuzzleKind::Topic(Topic::Fouls);
    let chosen = shipped(LearnAction::Puzzles).pick(PuzzleChoice::Kind(renju));
    let linked = shipped(LearnAction::Puzzle(chosen.puzzle().id));
    assert!(renju.includes(&linked.pick(PuzzleChoice::Onwards).puzzle()));
    let daily = chosen.pick(PuzzleChoice::Daily(Daily::Hard));
    assert_eq!(daily.shared.learning.kind, PuzzleKind::Mixed);
}

#[test]
fn a_visit_elsewhere_fetches_nothing_and_does_not_make_an_attempt_clean() {
    let run_after_a_visit = |state: State| {
        let back = state.act(Action::Leave).act(LearnAction::Puzzles);
        let solved = back.work_out();
        solved.shared.learning.run
    };
    let start = || shipped(LearnAction::Puzzles);
    assert_eq!(run_after_a_visit(start()), 1);
    assert_eq!(run_after_a_visit(start().act(Action::Hint)), 0);
    assert_eq!(
        run_after_a_visit(start().pick(PuzzleChoice::Onwards).pick(PuzzleChoice::Back)),
        0
    );
}

#[test]
fn a_hinted_solve_counts_but_is_not_clean_and_a_skip_is_nothing() {
    let mut state = shipped(LearnAction::Puzzles);
    let first = state.puzzle().difficulty;
    for _ in 0..3 {
        state = state
            .act(Action::Hint)
            .work_out()
            .pick(PuzzleChoice::Onwards)
            .pick(PuzzleChoice::Onwards);
    }
    assert_eq!(
        (state.puzzle().difficulty, state.solved().len()),
        (first, 3)
    );
}

#[test]
fn a_hint_gives_the_idea_and_then_the_point_at_every_move() {
    let mut state = shipped(LearnAction::Practise(Topic::Fours));
    assert_eq!(state.puzzle().topic, Some(Topic::Fours));
    while state.status() != "Solved" {
        state = state.act(Action::Hint);
        let idea = state.said().to_owned();
        state = state.act(Action::Hint);
        let point = state.cursor();
        assert!(!idea.contains(&point.to_string()) && state.cell_name(point).ends_with("hint"));
        state = state.act(Action::Place(point));
    }
    let defence = state
        .pick(PuzzleChoice::Kind(PuzzleKind::Defence))
        .act(Action::Hint);
    assert!(defence.said().contains("threatens"), "{}", defence.said());
    let defence = defence.act(Action::Hint);
    assert_eq!(defence.cursor(), defence.puzzle().challenge.solution[0]);
}

#[test]
fn a_solution_that_is_copied_is_not_counted_even_after_a_visit_elsewhere() {
    let shown = solving().act(SolveAction::ShowSolution);
    assert!(
        shown.said().ends_with("G8 wins with an open four."),
        "{}",
        shown.said()
    );
    let copied = shown
        .pick(PuzzleChoice::Onwards)
        .pick(PuzzleChoice::Back)
        .work_out();
    assert!(copied.solved().is_empty() && copied.said().ends_with("it is not counted."));
}

#[test]
fn the_puzzles_of_the_day_change_with_the_day_and_leave_the_pace_alone() {
    let mut state = shipped(LearnAction::Puzzles);
    let (first, mut seen) = (state.puzzle().difficulty, Vec::new());
    for day in 0..30 {
        state = state.on(day).pick(PuzzleChoice::Daily(Daily::Easy));
        let easy = state.puzzle();
        assert!(state.said().contains("today's easy") && easy.grade() <= Grade::WinInThree);
        state = state
            .pick(PuzzleChoice::Daily(Daily::Hard))
            .act(SolveAction::ShowSolution);
        assert!(state.puzzle().difficulty > easy.difficulty);
        seen.extend([easy.id, state.puzzle().id]);
    }
    seen.sort_unstable();
    seen.dedup();
    assert_eq!(seen.len(), 60);
    assert_eq!(state.pick(PuzzleChoice::Onwards).puzzle().difficulty, first);
}

#[test]
fn a_link_opens_its_puzzle_and_an_unknown_one_says_so() {
    let renju = shipped(LearnAction::Practise(Topic::Fouls)).puzzle();
    let link = LearnAction::Puzzle(renju.id).fragment();
    for fragment in [link.clone(), link + "."] {
        assert_eq!(
            shipped(LearnAction::linked(&fragment).unwrap()).puzzle(),
            renju
        );
    }
    for fragment in ["puzzle-1", "puzzle-", "puzzle-99999999999999"] {
        let state = shipped(LearnAction::linked(fragment).unwrap());
        assert!(
            state.notice(NoticeArea::Game).unwrap().contains("not here") && state.awaits_a_person()
        );
    }
    assert_eq!(LearnAction::linked("how-to-play"), None);
}

#[test]
fn the_file_is_rated_in_order_and_serves_the_lessons_that_send_players_to_it() {
    let all = parse_puzzles(include_str!("../../../../content/puzzles.txt")).unwrap();
    let count = |kind: PuzzleKind| all.iter().filter(|it| kind.includes(it)).count();
    let renju = [Topic::Fouls, Topic::FoulTraps].map(|topic| count(PuzzleKind::Topic(topic)));
    assert!(count(PuzzleKind::Mixed) >= 900 && renju[0] + renju[1] >= 100);
    assert!(count(PuzzleKind::QuietWin) >= 150 && count(PuzzleKind::Defence) >= 237);
    assert!(all.is_sorted_by_key(|it| (!PuzzleKind::Mixed.includes(it), it.difficulty)));
    for topic in Topic::all() {
        assert!(count(PuzzleKind::Topic(topic)) >= 10, "{topic}");
    }
    for puzzle in &all {
        let challenge = &puzzle.challenge;
        let is_a_win = PuzzleKind::Mixed.includes(puzzle)
            && !matches!(puzzle.grade(), Grade::Defence | Grade::Quiet);
        let shape = Win::of(&challenge.position, &challenge.solution)
            .filter(|_| is_a_win)
            .map(|win| Topic::of_win(&challenge.position, &win));
        assert_eq!(shape.is_some(), is_a_win);
        assert!(puzzle.topic.is_some() && shape.is_none_or(|shape| puzzle.topic == Some(shape)));
    }
    let hardest = Strength::from_number(10).unwrap();
    assert_eq!(
        shipped(LearnAction::Puzzles)
            .pick(PuzzleChoice::Difficulty(hardest))
            .puzzle()
            .difficulty,
        hardest
    );
}
