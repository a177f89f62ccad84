use yew::prelude::*;

use crate::{
    components::{
        controls::Button, exercise::HowSure, frame::LessonLink, handle::use_store,
        my_games::KeepGames,
    },
    store::{Action, Activity, Sheet},
    text::{sentences, t},
};

/// Where the mistake on the board is from, when it comes back, and the way to the others.
#[component]
pub fn MistakeWays() -> Html {
    let store = use_store();
    let (Activity::Solving(solving), Some(drill)) = (store.activity(), store.activity().drill())
    else {
        return Html::default();
    };
    let (mistake, exercise, day) = (&drill.mistake, &solving.exercise, store.day());
    let number = exercise.challenge().position.moves().len() + 1;
    let wait = (store.notebook().get(mistake.id)).and_then(|it| it.schedule.wait(day));
    let words = sentences!(
        t!(full_stop, clause = mistake.title(number)),
        wait.map_or(t!(mistake_learned), |days| t!(
            mistake_when,
            count = days as usize
        )),
    );
    // Until then, the lesson's name would give the idea away.
    let topic = (mistake.topic).filter(|_| exercise.is_solved() || exercise.is_revealed());
    html! {
        <>
            <div class="panel stack">
                <p id="mistake">{ words }</p>
                <div class="pairs">
                    <Button label={t!(mistake_dismiss)} onclick={store.board_sender(Action::Dismiss(mistake.id, true))} />
                    <Button label={t!(mistakes_see_all)} onclick={store.sender(Action::Open(Sheet::Mistakes))} />
                </div>
                if let Some(topic) = topic {
                    <p class="suggestion"><LessonLink {topic} words={t!(lesson_suggested, name = topic)} /></p>
                }
            </div>
            <div class="panel stack"><p class="note">{ t!(mistakes_kept_with_games) }</p><KeepGames /></div>
            <HowSure />
        </>
    }
}
