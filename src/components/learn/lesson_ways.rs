use yew::prelude::*;

use super::lesson_path::LessonPath;
use crate::{
    components::{controls::Button, handle::use_store},
    store::{Activity, Bookmark, LearnAction, SolveAction, Subject},
    text::t,
};

/// The ways to a lesson's other positions, to its puzzles and to the other lessons.
#[component]
pub fn LessonWays() -> Html {
    let store = use_store();
    let Activity::Solving(solving) = store.activity() else {
        return Html::default();
    };
    let Subject::Lesson(tutor) = &solving.subject else {
        return Html::default();
    };
    let Bookmark { topic, part } = tutor.bookmark;
    let go_to = |part| store.board_sender(SolveAction::Part(part));
    html! {
        <>
            <div class="pairs">
                <Button label={t!(previous_part)} enabled={part > 0} onclick={go_to(part.saturating_sub(1))} />
                <Button label={t!(next_part)} enabled={!tutor.is_on_the_last_part()} onclick={go_to((part + 1).min(tutor.parts - 1))} />
                <Button label={t!(practise)} onclick={store.board_sender(LearnAction::Practise(topic))} />
            </div>
            <LessonPath />
        </>
    }
}
