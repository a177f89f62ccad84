use yew::prelude::*;

use super::ladder::Ladder;
use crate::{
    components::{
        controls::{Button, Look, Segment, Segmented, TextField},
        handle::use_store,
        style::style,
    },
    rules::{Game, Rule, Size, Stone, System},
    store::{Action, LONGEST_NAME, Mode, Start, Terms},
    text::t,
};

/// The terms of the next game. Nothing changes until a button at its foot is pressed.
#[component]
pub fn GameSheet() -> Html {
    let store = use_store();
    let (draft, redraw) = (use_mut_ref(|| store.terms()), use_force_update());
    let (terms, is_alone) = (*draft.borrow(), store.session().mode() == Mode::Computer);
    let choose = Callback::from(move |terms: Terms| {
        draft.replace(terms.settled());
        redraw.force_update();
    });
    let segment =
        |label, other: Terms| Segment::new(label, other == terms, choose.reform(move |_| other));
    let system = terms.start.system();

    let colours = Stone::BOTH.map(|player| Segment {
        side: Some(player),
        ..segment(player.to_string(), Terms { player, ..terms })
    });
    let places = [(t!(on_this_device), false), (t!(by_link), true)]
        .map(|(label, by_link)| segment(label, Terms { by_link, ..terms }));
    let set_name = store.handler(|store, name| store.send(Action::SetName(name)));
    let rules = Rule::ALL.map(|rule| segment(rule.to_string(), Terms { rule, ..terms }));
    let starts = System::ALL.map(|system| {
        let start = Start::new(system, terms.start.computer_opens());
        let rule = system.rule().unwrap_or(terms.rule);
        segment(
            system.to_string(),
            Terms {
                start,
                rule,
                ..terms
            },
        )
    });
    let sizes = Size::COMMON.map(|size| {
        let rule = Some(terms.rule)
            .filter(|rule| rule.allows(size))
            .unwrap_or_default();
        segment(
            size.to_string(),
            Terms {
                size,
                rule,
                ..terms
            },
        )
    });
    let head_starts = Vec::from_iter((0..=Game::LONGEST_HEAD_START).map(|head_start| {
        let start = if head_start > 0 {
            Start::EMPTY
        } else {
            terms.start
        };
        segment(
            head_start.to_string(),
            Terms {
                head_start,
                start,
                ..terms
            },
        )
    }));
    let openers = [false, true].map(|computer_opens| {
        let start = Start::new(system, computer_opens);
        segment(t!(opener, computer_opens), Terms { start, ..terms })
    });
    let choose_step = choose.reform(move |strength| Terms { strength, ..terms });
    let can_keep = store.can_keep_the_game(terms);
    let keep = store.handler(move |store, _| {
        if can_keep {
            store.send(Action::CloseSheet);
            store.send(Action::SetStrength(terms.strength));
            store.send(Action::SetRule(terms.rule));
        }
    });
    let start = if is_alone {
        t!(start_against, name = terms.strength)
    } else {
        t!(start_game)
    };
    let start_name = if terms.head_start > 0 {
        t!(head_start_choice)
    } else {
        system.to_string()
    };
    // Or the sheet would look as if it ended with the first choice.
    let show_more = |event: Event| {
        event
            .target_unchecked_into::<web_sys::Element>()
            .scroll_into_view()
    };
    html! {
        <div class="stack GameSheet">
            if is_alone {
                <Ladder chosen={terms.strength} onchoose={choose_step} />
                // In one place, so that nothing moves as the start changes.
                if system.has_seats() {
                    { choice("opener", t!(opener_choice), String::new(), &openers) }
                } else {
                    { choice("colour", t!(colour_choice), t!(colour_about), &colours) }
                }
            } else {
                { choice("where", t!(where_choice), t!(where_about, by_link = terms.by_link), &places) }
                if terms.by_link {
                    <TextField label={t!(your_name)} initial={store.name().to_owned()} longest={LONGEST_NAME} oninput={set_name} />
                }
            }
            { choice("rule", t!(rule_choice), t!(rule_about, rule = terms.rule), &rules) }
            <details ontoggle={show_more}>
                <summary><b>{ t!(more) }</b>{ " " }<span class="note">{ format!("{0}×{0} · {start_name}", terms.size) }</span></summary>
                <div class="stack">
                    { choice("size", t!(size_choice), format!("{0}×{0}", terms.size), &sizes) }
                    { choice("start", t!(start_choice), t!(start_about, system = system.name()), &starts) }
                    { choice("head-start", t!(head_start_choice), t!(head_start_about, is_alone), &head_starts) }
                    if is_alone { <p class="note">{ t!(steps_note) }</p> }
                </div>
            </details>
            <div class="foot stack">
                <Button look={Look::Main} label={start} onclick={store.closing_sender(Action::Begin(terms))} />
                if store.has_terms_to_change() {
                    <Button look={Look::Link} label={t!(keep_game)} enabled={can_keep} onclick={keep} />
                }
            </div>
        </div>
    }
}

fn choice(group: &'static str, name: String, about: String, segments: &[Segment]) -> Html {
    let id = format!("{group}-about");
    html! {
        <>
            <div class="legend"><h3>{ name.clone() }</h3><p id={id.clone()} class="note">{ about }</p></div>
            <Segmented {group} {name} described_by={id} segments={segments.to_vec()} />
        </>
    }
}

style!(
    "GameSheet",
    r#"
    --segment: 2.5rem;
    gap: 4px;

    .legend, summary { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; column-gap: 12px; padding: 4px 2px 0; }
    summary { padding-block: 8px; cursor: pointer; }
    summary span::after { content: ""; display: inline-block; width: 7px; height: 7px; margin: 0 2px 3px 10px; border: solid; border-width: 0 1.5px 1.5px 0; rotate: 45deg; }
    [open] summary span::after { margin-bottom: -1px; rotate: 225deg; }
    h3, summary b { font-size: 0.875rem; font-weight: 600; }
    .ladder.stack, details .stack { gap: 4px; }
    .foot { position: sticky; bottom: 0; gap: 4px; margin: 0 -4px -14px; padding: 4px 4px 12px; background: var(--paper); }
    .foot [data-look=main] { min-height: 3rem; font-size: 1rem; }

    @media (max-height: 599px) {
        gap: 2px;
        .ladder.stack { gap: 2px; }
        .foot { padding-bottom: 8px; }
        .foot [data-look=main] { min-height: var(--target); }
    }
    @media (min-width: 700px) and (max-height: 539px) {
        &:has(.ladder) { grid-template-columns: 1fr 1fr; column-gap: 16px; }
        .ladder { grid-row: span 6; }
        .foot.stack { display: flex; }
        .foot button { flex: 1 1 0; }
    }
    "#
);
