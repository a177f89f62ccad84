use yew::prelude::*;

use super::card::tone;
use crate::{
    coach::Finding,
    components::{
        exercise::HowSure, handle::use_store, moves::severity_mark, my_games::WhoseSide,
        style::style,
    },
    store::ReviewAction,
    text::{sentences, t},
    words::summary,
};

/// The whole review in words: each finding, and how the game went.
#[component]
pub fn Findings() -> Html {
    let store = use_store();
    let Some(analysing) = store.activity().analysing() else {
        return Html::default();
    };
    let Some(review) = analysing.review.ready() else {
        return Html::default();
    };
    let current = analysing.finding().map(|it| it.number);
    let entry = |finding: &Finding| {
        html! {
            <li><button
                type="button"
                data-tone={tone(&finding.ruling)}
                aria-current={(current == Some(finding.number)).then_some("true")}
                onclick={store.board_sender(ReviewAction::Select(finding.number))}
            >{ severity_mark(finding.severity) }{ finding.to_string() }</button></li>
        }
    };
    let story = summary(review, store.session().game());
    html! {
        <div class="extra stack">
            <section class="panel stack Findings">
                <h3>{ t!(findings) }</h3>
                <p id="summary">{ sentences!(story, store.session().ending_words()) }</p>
                if review.findings.is_empty() {
                    <p class="note">{ t!(no_findings) }</p>
                } else {
                    <ul class="findings" aria-label={t!(findings)}>{ for review.findings.iter().map(AsRef::as_ref).map(entry) }</ul>
                }
                <WhoseSide />
            </section>
            <HowSure />
        </div>
    }
}

style!(
    "Findings",
    r#"
    button { display: flex; gap: 8px; width: 100%; padding: 8px; border: 1px solid transparent; border-radius: 12px; font-size: 0.875rem; line-height: 1.35; text-align: left; }
    [data-tone=opinion] { font-style: var(--slant); }
    [aria-current] { border-color: var(--accent); background: var(--tint); }
    ul { margin-inline: -8px; }
    "#
);
