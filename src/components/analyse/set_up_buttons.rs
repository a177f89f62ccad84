use yew::prelude::*;

use crate::{
    components::{
        controls::{Button, Look, Segment, Segmented},
        handle::use_store,
        style::style,
    },
    rules::Stone,
    store::{Action, Activity, SetUpAction},
    text::t,
};

/// What a chosen point gets, Done, and the rarer buttons beneath.
#[component]
pub fn SetUpButtons() -> Html {
    let store = use_store();
    let Activity::SettingUp(setting_up) = store.activity() else {
        return Html::default();
    };
    let tool = |tool: Option<Stone>| {
        let label = tool.map_or_else(|| t!(tool_erase), |side| side.to_string());
        Segment::new(
            label,
            setting_up.tool == tool,
            store.sender(SetUpAction::Tool(tool)),
        )
    };
    let segments = Vec::from([Some(Stone::Black), Some(Stone::White), None].map(tool));
    html! {
        <>
            <div class="buttons SetUpButtons">
                <Segmented group="tool" name={t!(tool_choice)} {segments} />
                <Button look={Look::Main} label={t!(set_up_done)} onclick={store.sender(SetUpAction::Done)} />
            </div>
            <div class="more stack">
                <div class="pairs">
                    <Button label={t!(undo)} enabled={setting_up.can_undo()} repeating=true onclick={store.sender(Action::Undo)} />
                    <Button label={t!(clear_board)} onclick={store.sender(SetUpAction::Clear)} />
                    <Button label={t!(play_computer_from_here)} onclick={store.sender(Action::PlayComputerFromHere)} />
                </div>
                <p class="note">{ t!(set_up_typing) }</p>
            </div>
        </>
    }
}

style!(
    "SetUpButtons",
    r#"
    .segmented { flex: 3 1 13rem; }
    button { flex: 1 1 5rem; }
    "#
);
