use super::{Analysing, ReviewState};
use crate::{
    coach::{Coach, Reason, Review, Reviewer},
    job::{Answer, Job, Purpose},
    rules::Stone,
    store::{
        Action, Activity, AnalyseAction, ReviewAction, SolveAction, State, Step, Tab,
        testing::{LOST_AT_SIX, loaded, point},
    },
};

fn analysing(state: &State) -> &Analysing {
    let Activity::Analysing(analysing) = state.activity() else {
        panic!("the board is not being analysed");
    };
    analysing
}

/// At White's losing move, the sixth.
pub(super) fn reviewed() -> State {
    loaded(LOST_AT_SIX).act(ReviewAction::Open)
}

fn sentence(state: &State) -> String {
    analysing(state)
        .remark(state.session())
        .unwrap()
        .to_string()
}

#[test]
fn a_forced_line_plays_out_numbered_and_the_game_stays_whole() {
    let state = reviewed();
    let state = state.act(ReviewAction::ShowLine);
    assert_eq!(state.status(), "A line from move 7");
    let state = state.play_out();
    let last = state.position().last_point().unwrap();
    assert!(
        state
            .cell_name(last)
            .ends_with("last move, winning line, move 3")
    );
    assert_eq!(state.position().winner(), Some(Stone::Black));
    assert_eq!(state.act(Action::Leave).shows(), LOST_AT_SIX);
}

#[test]
fn a_review_opens_on_the_move_that_lost_and_marks_it() {
    let state = reviewed();
    assert_eq!(state.shows(), "h8h9i8i7j8o1");
    assert_eq!(state.cell_name(point("o1")), "O1, white, last move, marked");
    assert_eq!(state.cell_name(point("i8")), "I8, black, in a marked line");
    let words = "O1 does nothing, and loses by force. It leaves Black's open three unblocked.";
    assert_eq!(sentence(&state), words);
    assert!(
        state
            .said()
            .contains(&format!("{words} Marked: Black's H8, I8 and J8."))
    );
}

#[test]
fn a_step_pauses_a_line_and_stays_in_it() {
    let state = reviewed();
    let state = state
        .act(ReviewAction::ShowLine)
        .act(Action::Step(Step::Next))
        .act(Action::AdvanceLine);
    assert_eq!(
        (
            state.position().moves().len(),
            state.line().unwrap().is_playing()
        ),
        (8, false)
    );
    let state = state.act(Action::Step(Step::First));
    assert_eq!(state.shows(), "h8h9i8i7j8o1");
    assert_eq!(
        state.clone().act(Action::Step(Step::Previous)).shows(),
        "h8h9i8i7j8"
    );
    assert!(state.act(Action::Step(Step::Last)).position().is_over());
}

#[test]
fn a_review_is_kept_until_the_game_changes() {
    let away = reviewed().act(Action::Go(Tab::Learn));
    assert_eq!(away.clone().reduce(ReviewAction::Open.into()).job(), None);
    let changed = away.act(Action::Leave).act(Action::Undo);
    assert!(matches!(
        changed.reduce(ReviewAction::Open.into()).job(),
        Some(Job::Review(..))
    ));
}

#[test]
fn nothing_in_a_review_changes_the_game() {
    let state = reviewed();
    let actions = [
        Action::View(3),
        Action::Place(point("c3")),
        Action::Undo,
        Action::Redo,
        Action::Hint,
    ];
    let state = actions.into_iter().fold(state, State::act);
    assert_eq!(state.shows(), "h8h9i8");
    assert_eq!(state.act(Action::Leave).shows(), LOST_AT_SIX);
}

#[test]
fn a_turning_point_is_tried_again_and_leads_back_to_its_review() {
    let state = reviewed();
    let state = state.act(ReviewAction::TryAgain(6));
    assert_eq!(
        [state.shows(), state.status()],
        ["h8h9i8i7j8", "White to play"]
    );
    let state = state.play("k8");
    assert_eq!(state.status(), "Solved");
    let state = state.act(Action::Leave);
    assert!(analysing(&state).finding().is_some());
    assert_eq!(state.act(Action::Leave).tab(), Tab::Play);
}

#[test]
fn a_review_shows_its_progress_and_a_late_one_is_dropped() {
    let waiting = loaded(LOST_AT_SIX)
        .reduce(ReviewAction::Open.into())
        .answer(Answer::Progress(40));
    assert!(matches!(
        analysing(&waiting).review,
        ReviewState::Running { percent: 40, .. }
    ));
    let late = Action::Answer(waiting.ticket(), Answer::Progress(90).into());
    assert_eq!(waiting.act(Action::Leave).reduce(late).tab(), Tab::Play);
}

#[test]
fn a_failed_worker_or_an_illegal_line_is_reported() {
    let waiting = loaded(LOST_AT_SIX).reduce(ReviewAction::Open.into());
    let failure = Action::WorkerFailed(waiting.ticket());
    assert!(waiting.clone().reduce(failure).blames_the_coach());

    let mut review = Coach::new().review(waiting.position(), None);
    for finding in review.findings.iter_mut().map(std::rc::Rc::make_mut) {
        std::rc::Rc::make_mut(&mut finding.ruling).reason = Reason::LooksWorse {
            line: vec![point("h8")],
            looks_lost: false,
        };
    }
    let state = waiting
        .answer(Answer::Review(review.into()))
        .act(ReviewAction::ShowLine);
    assert!(state.blames_the_coach() && state.line().is_none());
}

#[test]
fn a_review_opens_before_it_is_complete_and_survives_try_again() {
    let waiting = loaded("h8e11g7f6h9h6h11h10h7i7f10g5j8g6i6g8e7f7f4e8h5g4k8e6d6f8j7l9i8l8k6g10l5")
        .reduce(ReviewAction::Open.into());
    let (mut coach, mut reviewer) = (
        Coach::new(),
        Reviewer::new(waiting.position().clone(), None),
    );
    let reviews = std::iter::repeat_with(|| coach.carry_on(&mut reviewer)).flatten();
    let early = reviews.take(1).next().unwrap();
    let headline = early.headline.unwrap();
    let hear = |state: State, review: Review| {
        let ticket = state.request(Purpose::Review).unwrap().ticket;
        state.reduce(Action::Answer(ticket, Answer::Review(review.into()).into()))
    };
    let state = hear(waiting, early.clone());
    assert_eq!(
        (
            state.session().moves_shown(),
            analysing(&state).findings().len()
        ),
        (headline, 1)
    );

    let state = state
        .reduce(ReviewAction::TryAgain(headline).into())
        .reduce(Action::Leave);
    let whole = Coach::new().review(state.session().game(), None);
    let state = hear(hear(state, early), whole);
    assert!(analysing(&state).findings().len() > 1 && state.request(Purpose::Review).is_none());
    assert_eq!(analysing(&state).finding().unwrap().number, headline);
}

#[test]
fn a_verdict_that_changes_while_it_is_shown_is_said_again() {
    let waiting = loaded(LOST_AT_SIX).reduce(ReviewAction::Open.into());
    let whole = Coach::new().review(waiting.position(), None);
    let hear = |state: State, percent, swing| {
        let mut review = Review {
            percent,
            ..whole.clone()
        };
        for finding in &mut review.findings {
            std::rc::Rc::make_mut(finding).swing = swing;
        }
        let ticket = state.request(Purpose::Review).unwrap().ticket;
        state.reduce(Action::Answer(ticket, Answer::Review(review.into()).into()))
    };
    let same = hear(hear(waiting, 50, [50, 26]), 60, [50, 26]);
    assert!(same.said().starts_with("The review is ready") && same.said().contains("26%"));
    let changed = hear(same, 70, [50, 21]);
    assert!(changed.said().starts_with("Move 6") && changed.said().contains("21%"));
}

#[test]
fn a_win_with_no_mistake_opens_on_a_good_move() {
    let state = loaded("setup:f8g8h6h7-g7f9i6j10-b:h8h9e8d8i8").reduce(ReviewAction::Open.into());
    let review = Coach::new().review(state.position(), Some(Stone::Black));
    let ticket = state.request(Purpose::Review).unwrap().ticket;
    let state = state.reduce(Action::Answer(ticket, Answer::Review(review.into()).into()));
    assert_eq!(
        sentence(&state),
        "Black's H8, move 1, was good: it made a double three."
    );
    assert!(state.said().contains("Black made five at move 5."));
}

#[test]
fn try_again_repeats_the_review_on_the_move_played_and_calls_a_lost_solution_lost() {
    let state = reviewed()
        .act(ReviewAction::TryAgain(6))
        .reduce(Action::Place(point("o1")));
    assert!(state.job().is_none() && state.said().starts_with("O1 does nothing"));

    let state = loaded("h8a1i8o1j8a15k8o15l8").act(ReviewAction::Open);
    let state = state
        .act(ReviewAction::TryAgain(6))
        .act(SolveAction::ShowSolution);
    assert!(
        state.said().contains("8 only lasts longer"),
        "{}",
        state.said()
    );
}

#[test]
fn why_not_here_is_asked_before_the_point_after_it_or_by_a_word() {
    let (start, ask) = (reviewed().act(Action::View(5)), AnalyseAction::WhyNot(None));
    let ways = [
        start.clone().act(ask).play("j10"),
        start.clone().play("j10").act(ask),
        start.clone().enter(&["why j10"]),
        start.clone().enter(&["j10", "why"]),
    ];
    for state in ways {
        assert!(sentence(&state).starts_with("J10 loses by force: Black wins in 2 moves."));
        let line = state.act(ReviewAction::ShowLine).play_out();
        assert_eq!(line.position().winner(), Some(Stone::Black));
        let back = line.act(ReviewAction::ShowLine);
        assert!(back.shows().ends_with("j10") && sentence(&back).starts_with("J10 loses"));
        assert_eq!(back.act(Action::Leave).shows(), LOST_AT_SIX);
    }
    assert!(
        sentence(&start.clone().enter(&["why g8"])).starts_with("G8 looks as good as any move")
    );
    // A second press takes the question back.
    assert!(
        start
            .act(ask)
            .act(ask)
            .play("j9")
            .request(Purpose::Ruling)
            .is_none()
    );
}

#[test]
fn each_step_of_a_line_has_a_caption_and_another_defence_is_refuted() {
    let state = loaded("setup:e8f8g8h6h7-d8g7f9i6j10-w:a1h8i8")
        .act(ReviewAction::Open)
        .act(ReviewAction::ShowLine);
    assert_eq!(
        sentence(&state),
        "Black H8. Four-three: only one can be stopped."
    );
    let state = state.act(Action::Step(Step::Next));
    assert_eq!(sentence(&state), "White I8. It blocks.");
    let state = state.act(Action::Step(Step::Previous));
    assert!(sentence(&state).ends_with("Choose a point to try another defence."));
    let state = state.play("h9");
    assert!(
        state
            .said()
            .starts_with("H9 loses by force: Black wins in 1 move."),
        "{}",
        state.said()
    );
    assert_eq!(analysing(&state).finding().unwrap().number, 1);
    assert!(state.play_out().shows().ends_with("h8h9i8"));
}

#[test]
fn the_players_own_line_has_no_captions_and_a_refused_question_stays_closed() {
    let own = reviewed().enter(&["g8", "a1", "f8", "previous", "previous"]);
    assert_eq!(analysing(&own).remark(own.session()), None);
    assert!(
        own.reduce(Action::Place(point("b1")))
            .request(Purpose::Ruling)
            .is_none()
    );

    for state in [
        reviewed().enter(&["why h8"]),
        reviewed().act(Action::View(9)).enter(&["why a1"]),
    ] {
        assert!(!analysing(&state).awaits_a_point());
    }
}

#[test]
fn a_step_takes_back_a_defence_that_is_being_weighed() {
    let state = reviewed()
        .act(ReviewAction::ShowLine)
        .enter(&["next", "previous"]);
    let asked = state.reduce(Action::Place(point("a1")));
    assert!(asked.request(Purpose::Ruling).is_some());
    assert!(
        asked
            .reduce(Action::Step(Step::Previous))
            .request(Purpose::Ruling)
            .is_none()
    );
}
