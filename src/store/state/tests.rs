//! What must hold after any action, in any activity.

use fastrand::Rng;

use crate::{
    coach::{Opinion, Topic, parse_puzzles},
    engine::{Engine, Strength},
    job::{Answer, Job, Purpose, Ticket},
    records::Source,
    rules::{Choice, Point, Rule, Size, Stone, System},
    store::{
        Action, Activity, AnalyseAction, Edit, LearnAction, Mode, NoticeArea, PuzzleChoice,
        Request, ReviewAction, SetUpAction, Sheet, SolveAction, Start, State, Step, Stop, Switch,
        Tab,
        testing::{self, LOST_AT_SIX, loaded},
    },
};

fn any_point(rng: &mut Rng) -> Point {
    Size::USUAL
        .point(rng.usize(5..10), rng.usize(5..10))
        .unwrap()
}

fn any_action(rng: &mut Rng) -> Action {
    let (point, yes) = (any_point(rng), rng.bool());
    let puzzles = parse_puzzles("fours h8a1i8a15j8o1 g8f8k8\nhold h8a1i8a15j8 g8").unwrap();
    let actions = [
        Action::Place(point),
        Action::Place(point),
        Action::Undo,
        Action::Redo,
        Action::Hint,
        Action::Step(Step::Previous),
        Action::Step(Step::Last),
        Action::View(rng.usize(..4)),
        Action::AdvanceLine,
        Action::Decide(Choice::Take(Stone::Black)),
        AnalyseAction::Threat.into(),
        AnalyseAction::Deeper.into(),
        AnalyseAction::Follow(point).into(),
        AnalyseAction::MainLine.into(),
        AnalyseAction::MakeMain.into(),
        AnalyseAction::Delete.into(),
        AnalyseAction::SetUp.into(),
        AnalyseAction::EditSetUp.into(),
        AnalyseAction::Annotate.into(),
        AnalyseAction::Reorder { is_upwards: yes }.into(),
        Action::Edit(Edit::Comment("Good".into()).into()),
        Action::ToggleProblem,
        Action::Open(Sheet::Paper),
        ReviewAction::Open.into(),
        ReviewAction::ShowLine.into(),
        ReviewAction::Compare(1).into(),
        AnalyseAction::WhyNot(None).into(),
        ReviewAction::TryAgain(6).into(),
        SetUpAction::Done.into(),
        SolveAction::Retry.into(),
        SolveAction::ShowSolution.into(),
        SolveAction::ChoosePuzzle(PuzzleChoice::Onwards).into(),
        Action::Go(Tab::ALL[rng.usize(..3)]),
        LearnAction::Puzzles.into(),
        LearnAction::Placement.into(),
        LearnAction::Mistakes.into(),
        SolveAction::Finish.into(),
        Action::ClaimSide(Stone::BOTH[usize::from(yes)]),
        LearnAction::LookUp(Topic::Five).into(),
        Action::Leave,
        Action::Open(Sheet::Import),
        Action::Visit(vec![Stop::Tab(Tab::Analyse), Stop::TryAgain(6)]),
        Action::Visit(vec![Stop::Tab(Tab::Learn), Stop::Puzzles]),
        Action::SetMode([Mode::Computer, Mode::TwoPlayers][usize::from(yes)]),
        Action::PlayAs(Stone::BOTH[usize::from(yes)]),
        Action::SetRule(Rule::ALL[rng.usize(..3)]),
        Action::SetStart(Start::new(System::ALL[rng.usize(..5)], yes)),
        Action::PlayFromHere,
        Action::PlayComputerFromHere,
        Action::RestorePrevious,
        Action::Import(Source::record(LOST_AT_SIX).into(), NoticeArea::Sharing),
        Action::Set(Switch::EngineOff, yes),
        Action::SetStrength(Strength::LEVELS[rng.usize(..5)]),
        Action::LessonsLoaded([].into()),
        Action::PuzzlesLoaded(puzzles.into()),
        Action::SetHidden(yes),
    ];
    rng.choice(actions).unwrap()
}

/// An answer, which may be illegal, or else a failure. The coach is asked only what is quick.
fn any_answer(Request { ticket, job }: &Request, rng: &mut Rng) -> Action {
    let answer = match &**job {
        _ if rng.u8(..5) == 0 => None,
        Job::Move(..) => Some(Answer::Move(any_point(rng))),
        Job::Opening(opening, step) => Some(Answer::Opening(Engine::new().open(
            opening,
            *step,
            0,
            &|| true,
        ))),
        Job::Analyse(game, ..) => Some(Answer::Opinion(Opinion::quick(game))),
        Job::Review(game, ..) if game.moves().len() == 9 => testing::answer(job),
        Job::Import(..) | Job::Publish(_) | Job::Pose(_) | Job::Clue(_) | Job::Judge(..) => {
            testing::answer(job)
        }
        Job::Review(..) | Job::Blame(..) | Job::Question(..) | Job::Hint(_) => None,
    };
    answer.map_or(Action::WorkerFailed(*ticket), |it| {
        Action::Answer(*ticket, it.into())
    })
}

#[test]
fn every_action_asks_for_what_is_waited_for_and_cancels_the_rest() {
    let (mut rng, mut seen) = (Rng::with_seed(1), [false; 6]);
    for _ in 0..40 {
        let mut state = loaded(LOST_AT_SIX);
        for _ in 0..60 {
            let action = match rng.choice(state.requests()) {
                Some(request) if rng.bool() => any_answer(request, &mut rng),
                _ => any_action(&mut rng),
            };
            state = state.reduce(action.clone());

            let mut afresh = state.clone();
            afresh.switch_to(state.activity.clone());
            afresh.shared.requests.cancel(Purpose::Review);
            afresh.ask_for_a_review();
            let jobs = |state: &State| {
                let mut jobs =
                    Vec::from_iter(state.requests().iter().map(|it| Job::clone(&it.job)));
                jobs.sort_by_key(|job| job.purpose() as u8);
                jobs
            };
            assert_eq!(jobs(&state), jobs(&afresh), "{action:?}");
            seen[match state.activity {
                Activity::Playing(_) => 0,
                Activity::Analysing(_) => 1,
                Activity::SettingUp(_) => 2,
                Activity::Solving(_) => 3,
                Activity::Loading(_) => 4,
                Activity::Home(_) => 5,
            }] = true;
        }
    }
    assert_eq!(seen, [true; 6]);
}

#[test]
fn an_answer_with_no_open_ticket_changes_nothing() {
    let thinking = State::default().reduce(Action::Place(Point::CENTRE));
    let unknown = Ticket::default();
    for late in [
        Action::AiMove(unknown, Size::USUAL.first()),
        Action::WorkerFailed(unknown),
    ] {
        let after = thinking.clone().reduce(late);
        assert_eq!(format!("{after:?}"), format!("{thinking:?}"));
    }
}

#[test]
fn an_action_of_another_activity_is_answered() {
    let actions: [Action; 5] = [
        AnalyseAction::Delete.into(),
        ReviewAction::TryAgain(6).into(),
        SetUpAction::Done.into(),
        SolveAction::Retry.into(),
        SolveAction::Part(1).into(),
    ];
    for action in actions {
        assert!(
            loaded("h8")
                .reduce(action)
                .said()
                .starts_with("That does nothing here.")
        );
    }
}
