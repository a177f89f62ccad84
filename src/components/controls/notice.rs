use yew::prelude::*;

use super::{Button, Look};
use crate::{
    components::{
        browser::{dom, reload},
        handle::use_store,
        style::style,
        watch::use_watch,
    },
    store::{Action, NoticeArea},
    text::t,
};

#[derive(PartialEq, Properties)]
pub struct NoticeProps {
    pub area: NoticeArea,
    /// Whether it stands in for the sentence under the status, and so has no box of its own.
    #[prop_or_default]
    pub is_the_sentence: bool,
}

/// The notice that belongs at `area`, with what it offers. The live region has already said it.
#[component]
pub fn Notice(
    &NoticeProps {
        area,
        is_the_sentence,
    }: &NoticeProps,
) -> Html {
    let (store, element) = (use_store(), use_node_ref());
    let (text, said) = (store.notice(area), store.announcement());
    // Even one that repeats the last is brought into view.
    let given = text.map(|text| {
        (
            text.to_owned(),
            said.text.starts_with(text).then_some(said.serial),
        )
    });
    let shown = use_mut_ref(|| None);
    let notice = element.clone();
    use_watch(given, move |given| {
        let before = shown.replace(given.as_ref().map(|(text, _)| text.clone()));
        if let (Some((text, serial)), Some(element)) = (given, notice.cast())
            && (serial.is_some() || before.as_ref() != Some(text))
        {
            if is_the_sentence {
                dom::scroll_to_top();
            }
            dom::bring_into_view(&element);
        }
    });
    let Some(text) = text else {
        return Html::default();
    };
    let look = Look::Link;
    // It is worded to be heard alone, but here the status is beside it.
    let status = t!(full_stop, clause = store.status());
    let words = match text
        .split_once(&status)
        .filter(|_| is_the_sentence && text != status)
    {
        Some((before, after)) => {
            html! { <>{ before }<span hidden=true>{ &status }</span>{ after }</> }
        }
        None => Html::from(text),
    };
    html! {
        <div ref={element} class="Notice" data-look={if is_the_sentence { "bare" } else { "boxed" }}>
            <p id={is_the_sentence.then_some("sentence")} class="notice">{ words }</p>
            for &name in store.rules_offered(area) {
                <Button {look} part="rule" label={t!(use_rule, name)} onclick={store.sender(Action::CorrectRule(name))} />
            }
            if let Some((label, action)) = store.follow_up(area).cloned() {
                <Button {look} {label} onclick={store.sender(action)} />
            }
            if store.offers_reload(area) {
                <Button {look} label={t!(reload)} onclick={store.handler(|store, _| reload(store))} />
            }
        </div>
    }
}

style!(
    "Notice",
    r#"
    scroll-margin: 12px;
    overflow-wrap: anywhere;

    &[data-look=boxed] { padding: 8px 12px; border-radius: 12px; background: var(--glow); font-size: 0.875rem; line-height: 1.35; }
    &[data-look=boxed] button { margin-left: -8px; text-decoration: underline; }
    &[data-look=bare] { display: inline; }
    &[data-look=bare] p { background: var(--glow); }
    "#
);
