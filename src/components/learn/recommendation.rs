use yew::prelude::*;

use crate::{
    components::{board::Thumbnail, controls::Button, handle::use_store, style::style},
    store::{Action, Advice, Bookmark, LearnAction, Tab, Task},
    text::t,
};

/// The one thing to do next, and why.
#[component]
pub fn Recommendation() -> Html {
    let store = use_store();
    let Advice { task, why } = store.advice();
    let (kind, label, action) = match task {
        Task::Lesson(Bookmark { topic, part }) => (
            t!(up_next_lesson, number = topic as usize + 1),
            if part > 0 {
                t!(go_on)
            } else {
                t!(start_lesson)
            },
            LearnAction::Lesson(topic).into(),
        ),
        Task::Practice(topic) => (
            t!(up_next),
            t!(practise),
            LearnAction::Practise(topic).into(),
        ),
        Task::Mistakes => (
            t!(up_next),
            t!(mistakes_start),
            LearnAction::Mistakes.into(),
        ),
        Task::Resume => (t!(up_next), t!(go_on), Action::Go(Tab::Play)),
        Task::Game(step) => (t!(up_next), t!(start_game), Action::PlayAt(step)),
    };
    let part = match task {
        Task::Lesson(bookmark) => Some(store.part(bookmark)),
        Task::Practice(topic) => Some(store.part(Bookmark::start_of(topic))),
        Task::Mistakes | Task::Game(_) | Task::Resume => None,
    };
    // It would change under the finger as the review comes.
    let waiting = store.awaits_mistakes().then(|| t!(review_begun));
    html! {
        <section class="Recommendation" data-waiting={waiting}>
            <div>
                <p>{ kind }</p>
                <h3>{ task.to_string() }</h3>
                <p id="why">{ why.to_string() }</p>
                <Button {label} onclick={store.board_sender(action)} />
            </div>
            if let Some(part) = part {
                <Thumbnail
                    position={part.map(|it| it.challenge.position.clone())}
                    rings={part.map(|it| it.marks.clone()).unwrap_or_default()}
                />
            }
        </section>
    }
}

style!(
    "Recommendation",
    r#"
    --focus: var(--on-accent);
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 12px 14px 14px 16px;
    border: 1px solid transparent;
    border-radius: 18px;
    background: var(--accent);
    color: var(--on-accent);

    &[data-waiting] { position: relative; }
    &[data-waiting] > * { visibility: hidden; }
    &[data-waiting]::after { content: attr(data-waiting); position: absolute; }
    div { flex: 1 1 0; min-width: 0; }
    p { font-size: 0.8125rem; line-height: 1.3; }
    h3 { margin-block: 2px; font: bold 1.375rem/1.15 var(--serif); }
    button[data-look=plain], button[data-look=plain]:hover:not([aria-disabled]) { margin-top: 10px; padding-inline: 18px; background: var(--on-accent); color: var(--accent); font-weight: 600; }
    "#
);
