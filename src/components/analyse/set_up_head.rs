use yew::prelude::*;

use crate::{
    components::{
        controls::{Button, Look},
        frame::{Heading, StatusCard},
        handle::use_store,
    },
    store::{Activity, SetUpAction},
    text::t,
};

#[component]
pub fn SetUpHead() -> Html {
    let store = use_store();
    let Activity::SettingUp(setting_up) = store.activity() else {
        return Html::default();
    };
    let aside = html! { <Button look={Look::Small} label={t!(change_side)} repeating=true onclick={store.sender(SetUpAction::ChangeSide)} /> };
    let sentence = html! { <p id="sentence">{ setting_up.sentence() }</p> };
    html! {
        <>
            <Heading title={t!(set_up_heading)} back={t!(set_up_cancel)} />
            <StatusCard status={store.status()} {aside} {sentence} />
        </>
    }
}
