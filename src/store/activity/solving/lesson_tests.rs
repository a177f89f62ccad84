use crate::{
    coach::{
        Challenge, Topic,
        lesson::{Lesson, Part, Remark},
    },
    engine::Attack,
    records::notation::read_game,
    store::{
        Action, LearnAction, NoticeArea, ReviewAction, SolveAction, State, Stop, Tab,
        testing::{LOST_AT_SIX, loaded, point},
    },
};

/// Every lesson is a win from an open three, and then the same position as advice.
fn lessons() -> Action {
    let position = read_game("setup:g8h8i8-g9h9h10-b").unwrap();
    let remark = |names: &str, is_right, text: &str| Remark {
        points: names.split(' ').map(point).collect(),
        is_right,
        answer: None,
        text: text.into(),
    };
    let win = Challenge::win(
        position,
        Attack::Fours,
        ["f8", "e8", "j8"].map(point).into(),
    );
    let part = |is_advice: bool| Part {
        task: "Task.".into(),
        challenge: win.clone(),
        best: vec![point("f8")],
        is_advice,
        marks: vec![point("f8")],
        bands: Vec::new(),
        hint: "Idea.".into(),
        remarks: vec![
            remark("f8 j8", true, "Right."),
            remark("e8", false, "A gap."),
        ],
        other: "Other.".into(),
        solved: (!is_advice).then(|| "Done.".into()),
    };
    let lesson = |topic| Lesson {
        topic,
        parts: vec![part(false).into(), part(true).into()],
    };
    Action::LessonsLoaded(Topic::all().map(lesson).collect())
}

fn studying() -> State {
    loaded("a1b2").act(LearnAction::Lessons).act(lessons())
}

#[test]
fn a_newcomer_gets_the_first_lesson_and_each_move_its_own_answer() {
    let state = studying();
    assert_eq!(state.said(), "Making five, 1 of 2. Task.");
    assert_eq!(state.cell_name(point("f8")), "F8, empty, marked");
    let state = state.play("e8");
    assert!(
        state.said().starts_with(
            "A gap. Marked: Black's E8, G8, H8 and I8. What follows: Black E8, White F8"
        ),
        "{}",
        state.said()
    );
    let state = state.play("a1");
    assert!(state.said().starts_with("Other.") && state.status() == "Not that move");
    let state = state.play("j8");
    assert!(
        state.said().starts_with("Right. White answers ")
            && state
                .said()
                .ends_with("win in 1 move. Marked: Black's G8, H8 and I8.")
    );
    let state = state.act(Action::Hint).act(Action::Hint);
    let state = state.clone().act(Action::Place(state.cursor()));
    assert_eq!(
        (state.said(), state.status().as_str()),
        ("Done.", "Well done")
    );
    assert!(state.progress().lessons.is_empty());
    assert_eq!(state.act(Action::Leave).shows(), "a1b2");
}

#[test]
fn advice_and_a_first_hint_need_no_coach_and_the_last_position_finishes_the_lesson() {
    let state = studying().act(SolveAction::Part(1)).reduce(Action::Hint);
    assert_eq!(
        (state.said(), state.job()),
        ("Idea. Press Hint again for the point.", None)
    );
    let state = state.reduce(Action::Place(point("e8")));
    assert_eq!(
        (state.status().as_str(), state.job()),
        ("Try another", None)
    );
    let state = state.reduce(Action::Place(point("j8")));
    assert_eq!(
        (state.said(), &state.progress().lessons[..]),
        ("Right. Marked: Black's G8, H8 and I8.", &[Topic::Five][..])
    );
    assert_eq!(state.cell_name(point("f8")), "F8, empty, marked");
    let next = "Blocking a four, 1 of 2. Task.";
    assert_eq!(
        state.act(Action::Leave).act(LearnAction::Lessons).said(),
        next
    );
}

#[test]
fn the_board_is_cropped_to_the_stones_and_grows_to_hold_a_move_or_the_cursor() {
    let state = loaded("a1b2")
        .act(Action::MoveCursor(point("a1")))
        .act(LearnAction::Lessons)
        .act(lessons());
    let crop = state.crop();
    assert!(crop.lines == 7 && ["e8", "j8", "h10"].iter().all(|it| crop.holds(point(it))));
    assert_eq!(state.clone().play("f8").crop(), crop);
    for away in [
        state.clone().play("b2"),
        state.clone().act(Action::MoveCursor(point("b2"))),
    ] {
        assert!(away.crop().holds(point("b2")) && away.crop().holds(point("j9")));
        let back = away
            .clone()
            .act(SolveAction::Retry)
            .act(Action::MoveCursor(point("f8")));
        assert_eq!(back.crop(), away.crop());
    }
    assert_eq!(state.act(Action::Go(Tab::Play)).crop().lines, 15);
}

#[test]
fn a_look_at_a_lesson_that_is_done_leaves_the_next_one_next() {
    let done = studying().act(SolveAction::Part(1)).play("f8");
    let back = done
        .act(LearnAction::Lesson(Topic::Five))
        .act(Action::Leave);
    assert!(back.said().starts_with("Learn. Up next: Blocking a four."));
}

#[test]
fn a_solution_that_was_shown_does_not_finish_a_lesson() {
    let state = studying()
        .act(SolveAction::Part(1))
        .act(SolveAction::ShowSolution);
    assert!(state.progress().lessons.is_empty());
}

#[test]
fn a_term_is_looked_up_and_the_hint_or_the_review_is_found_as_it_was_left() {
    let look_up = |state: State| {
        state
            .act(LearnAction::LookUp(Topic::OpenThree))
            .act(lessons())
    };
    let hinted = loaded("h8h9i8a1j8").act(Action::Hint);
    let away = look_up(hinted.clone());
    assert!(away.tab() == Tab::Learn && away.status().starts_with("The open three"));
    assert!(away.act(Action::Leave).is_hinting());

    let reviewed = loaded(LOST_AT_SIX).act(ReviewAction::Open);
    assert!(reviewed.said().ends_with(". Lesson: The open three."));
    for back in [Action::Leave, Action::Go(Tab::Analyse)] {
        let state = look_up(reviewed.clone()).act(back);
        assert_eq!(
            (state.tab(), state.shows()),
            (Tab::Analyse, reviewed.shows())
        );
    }
    assert_eq!(
        look_up(reviewed).act(Action::Go(Tab::Play)).shows(),
        LOST_AT_SIX
    );
}

#[test]
fn lessons_that_cannot_be_had_lead_back() {
    let state = loaded("a1b2")
        .act(LearnAction::Lessons)
        .act(Action::LessonsLoaded([].into()));
    assert_eq!(state.trail(), [Stop::Tab(Tab::Learn)]);
    assert!(state.notice(NoticeArea::Game).unwrap().contains("lessons"));
}
