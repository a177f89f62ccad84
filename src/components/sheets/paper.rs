use yew::prelude::*;

use crate::{
    components::{
        browser::{dom, download},
        controls::{Button, Notice, Select, Toggle},
        handle::{Store, use_store},
        style::style,
    },
    print::Style,
    store::{Action, NoticeArea},
    text::t,
};

/// The position as a diagram to save, and the game or the worksheet to print.
#[component]
pub fn Paper() -> Html {
    let store = use_store();
    let (style, count) = (store.style(), store.worksheet().len());
    let mut options = vec![t!(diagram_no_numbers)];
    for number in 1..=store.position().moves().len().max(style.numbered_from) {
        options.push(t!(diagram_from, number));
    }
    let restyle = |store: &Store, style| store.send(Action::SetStyle(style));
    let number = store.handler(move |store, numbered_from| {
        restyle(
            store,
            Style {
                numbered_from,
                ..style
            },
        )
    });
    let crop = store.handler(move |store, is_cropped| {
        restyle(
            store,
            Style {
                is_cropped,
                ..style
            },
        )
    });
    let bleach = store.handler(move |store, is_on: bool| {
        restyle(
            store,
            Style {
                is_in_colour: !is_on,
                ..style
            },
        )
    });
    // Each uses one of the texts that the worker has made.
    let button = |label: String, enabled: bool, text: usize, act: fn(&Store, &str)| {
        let enabled = enabled && store.is_published();
        let onclick = store.handler(move |store, _| {
            if let Some(text) = store.published().get(text).filter(|_| enabled) {
                act(store, text);
            }
        });
        html! { <Button {label} {enabled} {onclick} /> }
    };
    let diagram = store.published().first().cloned().unwrap_or_default();
    html! {
        <>
            <div class="Paper" role="img" aria-label={t!(diagram)}>{ Html::from_html_unchecked(diagram.into()) }</div>
            <div class="panel">
                <Select id="numbers" label={t!(diagram_numbers)} {options} chosen={style.numbered_from} onchoose={number} />
                <Toggle label={t!(diagram_cropped)} checked={style.is_cropped} onchange={crop} />
                <Toggle label={t!(diagram_plain)} checked={!style.is_in_colour} onchange={bleach} />
            </div>
            <div class="pairs">
                { button(t!(save_as, name = "SVG"), true, 0, |store, svg| download::save_text(store, "gomoku.svg", svg, None)) }
                { button(t!(save_as, name = "PNG"), true, 0, |store, svg| download::save_picture(store, svg.into())) }
                { button(t!(print_game), true, 1, |_, page| dom::print(page)) }
                { button(t!(print_worksheet, number = count), count > 0, 2, |_, pages| dom::print(pages)) }
            </div>
            if count == 0 {
                <p class="note">{ t!(worksheet_about) }</p>
            } else {
                <Button label={t!(worksheet_clear)} onclick={store.sender(Action::ClearWorksheet)} />
            }
            <Notice area={NoticeArea::Sharing} />
        </>
    }
}

style!(
    "Paper",
    r#"
    height: min(15rem, 36vh);

    svg { width: 100%; height: 100%; }
    "#
);
