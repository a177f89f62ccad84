use yew::prelude::*;

use crate::{coach::Topic, components::handle::use_store, store::LearnAction};

#[derive(PartialEq, Properties)]
pub struct LessonLinkProps {
    pub topic: Topic,
    pub words: AttrValue,
}

/// A link and not a button, which could not run on from one line to the next.
#[component]
pub fn LessonLink(LessonLinkProps { topic, words }: &LessonLinkProps) -> Html {
    let action = LearnAction::LookUp(*topic);
    let look_up = (use_store().sender(action)).reform(|click: MouseEvent| click.prevent_default());
    html! { <a href={format!("#{}", action.fragment())} onclick={look_up}>{ words.clone() }</a> }
}
