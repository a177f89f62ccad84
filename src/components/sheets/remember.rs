use yew::prelude::*;

use crate::{
    components::{
        browser::set_remember,
        controls::{Notice, Toggle},
        handle::use_store,
    },
    store::{Memory, NoticeArea},
    text::t,
};

#[derive(PartialEq, Properties)]
pub struct RememberProps {
    pub label: AttrValue,
}

/// The one switch that stores anything. Learn offers it too, where the progress is made.
#[component]
pub fn Remember(RememberProps { label }: &RememberProps) -> Html {
    let store = use_store();
    let words = match store.memory() {
        Memory::Unreadable => t!(remember_note_unreadable),
        _ => t!(remember_note),
    };
    html! {
        <>
            <Toggle {label} checked={store.memory() == Memory::On} onchange={store.handler(set_remember)} />
            <p class="note">{ words }</p>
            <Notice area={NoticeArea::Settings} />
        </>
    }
}
