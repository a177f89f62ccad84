use yew::prelude::*;

use super::{best_moves::BestMoves, explorer::Explorer};
use crate::{
    components::{
        controls::{Button, Glyph, Look, Notice},
        frame::LessonLink,
        handle::use_store,
        moves::MoveList,
        style::style,
    },
    store::{Action, NoticeArea, Sheet},
    text::t,
};

/// The best moves, and the game's tree with its tools.
#[component]
pub fn Workings() -> Html {
    let store = use_store();
    let Some(analysing) = store.activity().analysing() else {
        return Html::default();
    };
    html! {
        <div class="more Workings">
            if let Some(topic) = analysing.lesson(store.session()) {
                <p class="suggestion panel"><LessonLink {topic} words={t!(lesson_suggested, name = topic)} /></p>
            }
            <BestMoves />
            <section class="tree panel">
                <div class="tools">
                    <h3>{ t!(move_list) }</h3>
                    <Button look={Look::Icon} glyph={Glyph::Undo} label={t!(undo)} enabled={analysing.can_undo()} repeating=true onclick={store.sender(Action::Undo)} />
                    <Button look={Look::Icon} glyph={Glyph::More} label={t!(more_actions)} onclick={store.sender(Action::Open(Sheet::Actions))} />
                </div>
                <Notice area={NoticeArea::Lines} />
                <MoveList />
            </section>
            <Explorer />
        </div>
    }
}

style!(
    "Workings",
    r#"
    display: flex;
    flex-direction: column;
    gap: 10px;

    .tree { display: flex; flex: 1 1 auto; flex-direction: column; gap: 4px; padding: 4px 8px 8px; }
    .tools { display: flex; align-items: center; }
    .tools h3 { flex: 1 1 auto; padding-left: 8px; }
    .tree > p { padding-inline: 8px; }
    ol.move-list { flex: 1 0 10rem; max-height: none; }
    @media (min-width: 1180px) and (min-height: 540px) { .suggestion { order: 1; } }
    "#
);
