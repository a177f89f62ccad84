use yew::prelude::*;

use super::two_lines::TwoLines;
use crate::{
    coach::{Reason, Ruling},
    components::{
        controls::{Button, Glyph, Look, disc},
        frame::{Sentence, StatusCard},
        handle::{Store, use_store},
        moves::severity_mark,
    },
    records::properties::commentary,
    store::{Action, AnalyseAction, Analysing, ReviewAction, Sheet},
    text::t,
    words::{Explanation, summary},
};

/// The one card: what the coach says, a comment, or the engine's opinion.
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
    let (session, is_on_a_line) = (store.session(), store.line().is_some());
    let titled = analysing
        .finding()
        .filter(|_| !is_on_a_line && analysing.ruling().is_some());
    let status = match (titled, analysing.good_move(session)) {
        (Some(it), _) => t!(finding_title, number = it.number, severity = it.severity),
        (None, Some(good)) => t!(good_move_title, number = good.number),
        (None, None) => store.status(),
    };
    let badge = match titled {
        Some(it) => Some(severity_mark(it.severity)),
        None => (analysing.good_move(session)).map(|it| disc(it.side)),
    };
    let findings = analysing.findings();
    let note = titled.map(|it| {
        let (side, number) = (
            it.ruling.side,
            findings.partition_point(|other| other.number <= it.number),
        );
        AttrValue::from(match analysing.review.is_under_way() {
            true => t!(finding_so_far, side),
            false => t!(finding_place, side, number, total = findings.len()),
        })
    });
    let is_away = analysing.shows_a_rulings_line(session);
    let aside = html! {
        <>
            if let Some(ruling) = analysing.ruling() {
                if is_away || ruling.line().is_some() {
                    <Button look={Look::Small} label={t!(show_line)} pressed={is_away} answering=true onclick={store.sender(ReviewAction::ShowLine)} />
                }
            } else if is_on_a_line {
                <Button look={Look::Small} label={t!(why_not)} onclick={store.sender(AnalyseAction::WhyNot(None))} />
            } else {
                { threat_button(&store, analysing) }
            }
            if analysing.finding().is_none() && (is_on_a_line || !store.position().is_over()) {
                <Button look={Look::Icon} glyph={Glyph::More} label={t!(more_actions)} onclick={store.sender(Action::Open(Sheet::Actions))} />
            }
        </>
    };
    html! { <StatusCard {status} {note} {badge} {aside} sentence={what_matters(&store, analysing)}><TwoLines /></StatusCard> }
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
    let story = || {
        let review = (analysing.review.ready()).filter(|_| store.line().is_none())?;
        Some(summary(review, store.session().game()))
    };
    let plain = match (
        analysing.remark(store.session()),
        commentary(tree, tree.cursor()),
    ) {
        _ if analysing.engine.is_on_the_threat(store.settings()) => {
            opinion.unwrap_or_else(|| t!(engine_thinking))
        }
        // The record's own words come before a caption, or praise.
        (remark, Some(comment))
            if remark.is_none()
                || (analysing.ruling().is_none() && !analysing.awaits_a_point()) =>
        {
            return html! { <p id="sentence" class="comment" tabindex="0">{ comment }</p> };
        }
        (Some(words), _) => {
            return html! { <Sentence tone={analysing.ruling().map_or("", tone)} {words} /> };
        }
        _ if store.is_embedded() => store.last_move_words(),
        _ if store.position().is_over() => story().unwrap_or_else(|| store.last_move_words()),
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

/// A proof reads differently from an opinion.
pub fn tone(ruling: &Ruling) -> &'static str {
    match ruling.reason {
        Reason::LooksWorse { .. } | Reason::AsGood | Reason::Resists => "opinion",
        _ => "proof",
    }
}
