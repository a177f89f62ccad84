use yew::prelude::*;

use crate::{
    components::{board::Thumbnail, controls::Button, handle::use_store, style::style},
    store::LearnAction,
    text::t,
};

/// The lesson to begin, or to go on with.
#[component]
pub fn NextLesson() -> Html {
    let store = use_store();
    let (bookmark, part) = (store.next_lesson(), store.next_part());
    let label = if bookmark.part > 0 {
        t!(go_on)
    } else {
        t!(start_lesson)
    };
    html! {
        <section class={STYLE}>
            <div>
                <p>{ t!(up_next, number = bookmark.topic as usize + 1) }</p>
                <h3>{ bookmark.topic.to_string() }</h3>
                <Button {label} onclick={store.sender(LearnAction::Lessons)} />
            </div>
            <Thumbnail
                position={part.map(|it| it.challenge.position.clone())}
                rings={part.map(|it| it.marks.clone()).unwrap_or_default()}
            />
        </section>
    }
}

style!(
    "NextLesson",
    r#"
    --focus: var(--on-accent);
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 14px 14px 14px 16px;
    border: 1px solid transparent;
    border-radius: 18px;
    background: var(--accent);
    color: var(--on-accent);

    div { flex: 1 1 0; min-width: 0; }
    p { font-size: 0.8125rem; }
    h3 { margin-block: 2px 12px; font: bold 1.375rem/1.15 var(--serif); }
    button.plain, button.plain:hover:not([aria-disabled]) { padding-inline: 18px; background: var(--on-accent); color: var(--accent); font-weight: 600; }
    "#
);
