use yew::prelude::*;

use crate::{
    components::{
        controls::{Button, Look},
        handle::use_store,
        play::LadderBars,
        style::style,
    },
    engine::Strength,
    store::LearnAction,
    text::t,
};

/// Where the player is on the ladder, and a way to find out.
#[component]
pub fn Standing() -> Html {
    let store = use_store();
    let words = match store.progress().beaten {
        Some(name) => t!(
            ladder_beaten,
            name,
            number = name.number(),
            total = Strength::all().count()
        ),
        None => t!(ladder_none),
    };
    html! {
        <section class="panel Standing">
            <div>
                <h3>{ t!(ladder) }</h3>
                <p id="standing" class="note">{ words }</p>
                <Button look={Look::Link} label={t!(placement)} onclick={store.board_sender(LearnAction::Placement)} />
            </div>
            <LadderBars />
        </section>
    }
}

style!(
    "Standing",
    r#"
    display: flex;
    align-items: center;
    gap: 12px;

    & > div { flex: 1 1 0; min-width: 0; }
    button[data-look=link] { margin: 0 0 -8px -9px; text-align: left; }
    .ladder { display: flex; flex: 0 0 42%; }
    "#
);
