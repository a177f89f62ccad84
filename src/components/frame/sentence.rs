use yew::prelude::*;

use super::LessonLink;
use crate::{coach::Topic, words::Explanation};

#[derive(PartialEq, Properties)]
pub struct SentenceProps {
    pub words: Explanation,
    /// Its class.
    #[prop_or_default]
    pub tone: &'static str,
}

/// The sentence that matters now. Each of the coach's terms in it leads to its lesson.
#[component]
pub fn Sentence(SentenceProps { words, tone }: &SentenceProps) -> Html {
    let piece = |(words, topic): (&str, Option<Topic>)| match topic {
        Some(topic) => html! { <LessonLink {topic} words={words.to_owned()} /> },
        None => Html::from(words),
    };
    html! { <p id="sentence" class={*tone}>{ for words.pieces().into_iter().map(piece) }</p> }
}
