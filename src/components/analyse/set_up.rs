use yew::prelude::*;

use super::buttons::play_on;
use crate::{
    components::{
        controls::{Button, note, radio, row},
        handle::Store,
        navigation::heading,
        screen::Screen,
        status_area::sentence,
    },
    rules::Stone,
    store::{Action, SetUpAction, SettingUp},
    text::t,
};

pub fn screen(store: &Store, setting_up: &SettingUp) -> Screen {
    let button = |label, action: SetUpAction| Button::new(label, store.sender(action));
    let tool = |tool: Option<Stone>| {
        let label = tool.map_or_else(|| t!(tool_erase), |side| side.to_string());
        radio(
            "tool",
            label,
            setting_up.tool == tool,
            store.sender(SetUpAction::Tool(tool)),
        )
    };
    let undo = Button::new(t!(undo), store.sender(Action::Undo));
    let others = vec![
        undo.enabled(setting_up.can_undo()).repeating(),
        button(t!(clear_board), SetUpAction::Clear),
        play_on(store),
    ];
    Screen {
        head: heading(
            store,
            t!(set_up_heading),
            [t!(set_up_cancel), t!(set_up_cancel)],
        ),
        aside: button(t!(change_side), SetUpAction::ChangeSide)
            .repeating()
            .into(),
        sentence: sentence("", setting_up.sentence()),
        buttons: html! {
            <>
                <div class="segmented" role="radiogroup" aria-label={t!(tool_choice)}>
                    { for [Some(Stone::Black), Some(Stone::White), None].map(tool) }
                </div>
                { Html::from(button(t!(set_up_done), SetUpAction::Done).main(true)) }
            </>
        },
        more: html! { <>{ row("pairs", others) }{ note(t!(set_up_typing)) }</> },
    }
}
