//! Which of the shipped puzzles comes next, and what counts as solving one.

use super::{Subject, tests::solving};
use crate::{
    coach::{Coach, Grade, Puzzle, Topic, Win, parse_puzzles},
    engine::Strength,
    store::{
        Action, Activity, Daily, LearnAction, NoticeArea, PuzzleChoice, PuzzleKind, SolveAction,
        State,
    },
};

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
