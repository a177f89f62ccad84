use yew::prelude::*;

use crate::{
    coach::Finding,
    components::{
        controls::{Button, Glyph, Look},
        frame::{Sentence, StatusCard},
        handle::{Store, use_store},
        moves::SeverityMark,
    },
    records::properties::commentary,
    store::{Action, AnalyseAction, Analysing, ReviewAction, Sheet},
    text::t,
    words::Explanation,
};

/// The one card: a finding, a comment, or the engine's opinion.
#[component]
pub fn AnalyseCard() -> Html {
    let store = use_store();
    let Some(analysing) = store.activity().analysing() else {
        return Html::default();
    };
    if analysing.review.is_awaited() {
        let sentence = html! { <p id="sentence">{ t!(review_begun) }</p> };
        return html! { <StatusCard status={store.status()} {sentence} /> };
    }
    let (finding, is_on_a_line) = (analysing.finding(), store.line().is_some());
    let titled = finding.filter(|_| !is_on_a_line).map(|(_, it)| it);
    let status = titled.map_or_else(
        || store.status(),
        |it| t!(finding_title, number = it.number, severity = it.severity()),
    );
    let badge = titled.map(|it| html! { <SeverityMark severity={it.severity()} /> });
    let total = analysing.findings().len();
    let note = (finding.filter(|_| !is_on_a_line))
        .map(|(index, _)| AttrValue::from(t!(finding_place, number = index + 1, total)));
    let aside = match finding {
        Some((index, _)) => {
            let action = if is_on_a_line {
                ReviewAction::Select(index)
            } else {
                ReviewAction::ShowLine(index)
            };
            html! { <Button look={Look::Small} label={t!(show_line)} pressed={is_on_a_line} answering=true onclick={store.sender(action)} /> }
        }
        None => html! {
            <>
                { threat_button(&store, analysing) }
                // The way back to the main line has taken its place among the buttons.
                if is_on_a_line {
                    <Button look={Look::Icon} glyph={Glyph::More} label={t!(more_actions)} onclick={store.sender(Action::Open(Sheet::Actions))} />
                }
            </>
        },
    };
    html! { <StatusCard {status} {note} {badge} {aside} sentence={what_matters(&store, analysing)} /> }
}

fn what_matters(store: &Store, analysing: &Analysing) -> Html {
    let (tree, opinion) = (
        store.session().tree(),
        analysing.engine.sentence(store.settings()),
    );
    let standing = || {
        let review = (analysing.review.ready()).filter(|_| store.line().is_none())?;
        Some(
            review
                .standings
                .get(store.session().moves_shown())?
                .to_string(),
        )
    };
    let plain = match (analysing.finding(), commentary(tree, tree.cursor())) {
        _ if analysing.engine.is_on_the_threat(store.settings()) => {
            opinion.unwrap_or_else(|| t!(engine_thinking))
        }
        (Some((_, finding)), _) => {
            return html! { <Sentence tone={tone(finding)} words={Explanation::from(finding)} /> };
        }
        (_, Some(comment)) => {
            return html! { <p id="sentence" class="comment" tabindex="0">{ comment }</p> };
        }
        _ if store.position().is_over() => store.last_move_words(),
        _ => (opinion.or_else(standing)).unwrap_or_else(|| t!(analyse_empty)),
    };
    html! { <Sentence words={Explanation::from(plain)} /> }
}

pub fn threat_button(store: &Store, analysing: &Analysing) -> Html {
    html! {
        <Button
            look={Look::Small}
            label={t!(show_threat)}
            pressed={analysing.engine.is_on_the_threat(store.settings())}
            enabled={!store.position().is_over()}
            onclick={store.board_sender(AnalyseAction::Threat)}
        />
    }
}

/// Only a proof can be tried again.
pub fn tone(finding: &Finding) -> &'static str {
    if finding.challenge.is_some() {
        "proof"
    } else {
        "opinion"
    }
}
