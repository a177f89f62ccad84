use yew::prelude::*;

use crate::{
    coach::Topic,
    components::{
        controls::{Glyph, icon},
        handle::use_store,
        style::style,
    },
    store::LearnAction,
    text::{clauses, t},
};

/// Every lesson in order, joined by a line. One that is done has a tick.
#[component]
pub fn LessonPath() -> Html {
    let store = use_store();
    let done = &store.progress().lessons;
    let current = (store.activity().lesson()).unwrap_or_else(|| store.suggested_lesson());
    let entry = |topic: Topic| {
        let is_done = done.contains(&topic);
        html! {
            <li><button
                type="button"
                data-done={is_done.then_some("")}
                aria-label={is_done.then(|| clauses([topic.to_string(), t!(lesson_done)]))}
                aria-current={(topic == current.topic).then_some("true")}
                onclick={store.board_sender(LearnAction::Lesson(topic))}
            >
                <i aria-hidden="true">if is_done { { icon(Glyph::Tick) } } else { { topic as usize + 1 } }</i>
                { topic.to_string() }
            </button></li>
        }
    };
    html! {
        <section class="panel LessonPath">
            <h3>{ t!(lessons) }</h3>
            <span class="note">{ t!(lessons_done, number = done.len(), total = Topic::all().count()) }</span>
            <ol class="lessons" aria-label={t!(lessons)}>{ for Topic::all().map(entry) }</ol>
        </section>
    }
}

style!(
    "LessonPath",
    r#"
    h3 { display: inline; margin-right: 8px; }
    ol { margin-top: 6px; }
    button { position: relative; display: flex; align-items: center; gap: 12px; width: 100%; min-height: var(--target); outline-offset: -2px; line-height: 1.15; text-align: left; }
    button::before { content: ""; position: absolute; inset: 0 auto 0 15px; border-left: 2px solid var(--line); }
    li:first-child button::before { top: 50%; }
    li:last-child button::before { bottom: 50%; }
    i {
        position: relative;
        display: grid;
        flex: none;
        place-items: center;
        width: 32px;
        height: 32px;
        border: 2.5px solid var(--sunken);
        border-radius: 50%;
        background: var(--sunken);
        color: var(--quiet);
        font-size: 13px;
        font-style: normal;
        font-weight: 600;
    }
    [data-done]::before { border-color: var(--accent); }
    [data-done] i { border-color: var(--accent); background: var(--accent); color: var(--on-accent); }
    [aria-current] { font-weight: 600; }
    [aria-current]:not([data-done]) i { border-color: var(--accent); background: var(--raised); color: var(--accent); }
    @media (hover: hover) { button:hover { color: var(--accent); } }
    @media (min-width: 1180px) and (min-height: 540px) { --target: 2.25rem; }
    "#
);
