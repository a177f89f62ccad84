use yew::prelude::*;

use super::puzzle_pickers::PuzzlePickers;
use crate::{
    components::{
        browser::share_fragment,
        controls::{Button, Notice},
        exercise::HowSure,
        frame::LessonLink,
        handle::use_store,
    },
    store::{Action, Daily, LearnAction, NoticeArea, PuzzleChoice, Series, SolveAction},
    text::t,
};

/// Which puzzle this is, and the ways to the others.
#[component]
pub fn PuzzleWays() -> Html {
    let store = use_store();
    let Some((puzzles, attempt)) = store.activity().puzzle() else {
        return Html::default();
    };
    let choose = |choice| store.board_sender(SolveAction::ChoosePuzzle(choice));
    let skip = match puzzles.series().is_some_and(Series::is_on_the_last) {
        true => store.board_sender(SolveAction::Finish),
        false => choose(PuzzleChoice::Onwards),
    };
    let link = LearnAction::Puzzle(puzzles.current().id).fragment();
    let share = store.handler(move |store, _| {
        share_fragment(store, &link, NoticeArea::Sharing, t!(link_copied))
    });
    // Until then, the lesson's name would give the idea away.
    let topic = (puzzles.current().topic).filter(|_| attempt.is_solved() || attempt.is_revealed());
    html! {
        <>
            <div class="panel stack">
                <p id="puzzle">{ puzzles.caption(store.solved(), store.day()) }</p>
                <div class="pairs">
                    <Button label={t!(previous_puzzle)} enabled={puzzles.can_go_back()} onclick={choose(PuzzleChoice::Back)} />
                    <Button label={t!(next_puzzle)} onclick={skip} />
                    <Button label={t!(easy_of_the_day)} onclick={choose(PuzzleChoice::Daily(Daily::Easy))} />
                    <Button label={t!(hard_of_the_day)} onclick={choose(PuzzleChoice::Daily(Daily::Hard))} />
                    <Button label={t!(share_puzzle)} onclick={share} />
                    <Button label={t!(worksheet_toggle, is_on_it = store.is_on_the_worksheet())} onclick={store.sender(Action::ToggleProblem)} />
                </div>
                if store.sheet().is_none() { <Notice area={NoticeArea::Sharing} /> }
                <PuzzlePickers />
                if let Some(topic) = topic {
                    <p class="suggestion"><LessonLink {topic} words={t!(lesson_suggested, name = topic)} /></p>
                }
            </div>
            <HowSure />
        </>
    }
}
