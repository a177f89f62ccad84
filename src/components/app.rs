use yew::prelude::*;

use super::{
    analyse::{
        AnalyseButtons, AnalyseCard, Annotator, Findings, Graph, SetUpButtons, SetUpHead, Workings,
    },
    board::Board,
    browser::use_browser,
    exercise::{ExerciseButtons, ExerciseHead, HowSure},
    frame::{Announcer, Heading, HiddenEntry, TopBar},
    handle::{Store, use_new_store},
    learn::{Home, LessonWays, MistakeWays, PuzzleWays},
    my_games::{KeepOffer, Unsaved},
    play::{PlayButtons, PlayHead, PlayMoves, PlayStatus},
    sheets::Sheets,
};
use crate::{
    rules::Rule,
    store::{Activity, Subject},
    text::t,
};

/// The store, and what each activity puts before the board and after it. `styles/layout.css` places the parts.
/// The first render must be the empty game, or hydration fails; the rest arrives in effects.
#[component]
pub fn App() -> Html {
    let store = use_new_store();
    use_browser(&store);
    let (before, after) = match store.activity() {
        Activity::Playing(_) => (
            html! { <><PlayHead /><PlayStatus /></> },
            html! { <><PlayButtons /><KeepOffer /><PlayMoves /></> },
        ),
        Activity::Home(_) => (html! { <Home /> }, Html::default()),
        Activity::Analysing(it) if it.pen.is_some() => (
            html! { <Heading title={t!(annotate)} back={t!(back_to_analysis)} /> },
            html! { <><Annotator /><Workings /></> },
        ),
        Activity::Analysing(_) => {
            let title = match store.position().rule() {
                Rule::Freestyle => t!(tab_analyse),
                name => t!(analyse_under, name),
            };
            (
                html! { <><Heading {title} /><AnalyseCard /></> },
                html! { <><Graph /><AnalyseButtons /><Workings /><Findings /></> },
            )
        }
        Activity::SettingUp(_) => (html! { <SetUpHead /> }, html! { <SetUpButtons /> }),
        Activity::Loading(_) => (html! { <ExerciseHead /> }, Html::default()),
        Activity::Solving(solving) => {
            let ways = match solving.subject {
                Subject::Finding(_) | Subject::Problem => html! { <HowSure /> },
                Subject::Puzzle(_) => html! { <PuzzleWays /> },
                Subject::Mistake(_) => html! { <MistakeWays /> },
                Subject::Lesson(_) => html! { <LessonWays /> },
            };
            (
                html! { <ExerciseHead /> },
                html! { <><ExerciseButtons /><div class="more stack">{ ways }</div></> },
            )
        }
    };
    let has_a_board = !matches!(store.activity(), Activity::Home(_));
    html! {
        <ContextProvider<Store> context={store.clone()}>
            if store.is_unsaved() { <Unsaved /> }
            <TopBar />
            { before }
            <Board />
            { after }
            if has_a_board { <HiddenEntry /> }
            <Sheets />
            <Announcer />
        </ContextProvider<Store>>
    }
}
