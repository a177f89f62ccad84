use yew::prelude::*;

use super::LessonLink;
use crate::{
    coach::Topic,
    components::{browser::dom, watch::use_watch},
    words::Explanation,
};

#[derive(PartialEq, Properties)]
pub struct SentenceProps {
    pub words: Explanation,
    /// What it is, for its style.
    #[prop_or_default]
    pub tone: &'static str,
}

/// The sentence that matters now. Each of the coach's terms in it leads to its lesson.
#[component]
pub fn Sentence(SentenceProps { words, tone }: &SentenceProps) -> Html {
    // With large text, Hint may be a long way below it.
    let element = use_node_ref();
    let hint = (*tone == "hint").then(|| words.to_string());
    let sentence = element.clone();
    use_watch(hint, move |hint| {
        if let (Some(element), Some(_)) = (sentence.cast(), hint) {
            dom::bring_into_view(&element);
        }
    });
    let piece = |(words, topic): (&str, Option<Topic>)| match topic {
        Some(topic) => html! { <LessonLink {topic} words={words.to_owned()} /> },
        None => Html::from(words),
    };
    html! { <p id="sentence" ref={element} data-tone={*tone}>{ for words.pieces().into_iter().map(piece) }</p> }
}
