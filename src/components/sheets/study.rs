use yew::prelude::*;

use crate::{
    components::{
        browser::{copy_embed, download::export, share_fragment},
        controls::{Button, Notice},
        handle::use_store,
    },
    records::{
        Format,
        notation::{PROBLEM, write_game},
    },
    store::NoticeArea,
    text::t,
};

/// The whole tree, or the position as a problem: each as a link, or in a frame on another site.
#[component]
pub fn Study() -> Html {
    let store = use_store();
    let ways = |title: String, about: String, fragment: Option<String>| {
        let (enabled, embedded) = (fragment.is_some(), fragment.clone());
        let share = store.handler(move |store, _| {
            (fragment.iter())
                .for_each(|it| share_fragment(store, it, NoticeArea::Sharing, t!(link_copied)));
        });
        let embed =
            store.handler(move |store, _| embedded.iter().for_each(|it| copy_embed(store, it)));
        let button = |label: String, onclick: Callback<MouseEvent>| {
            html! { <Button name={t!(games_button, label, summary = title)} {label} {enabled} {onclick} /> }
        };
        html! {
            <section class="panel stack">
                <h3>{ title.clone() }</h3>
                <p class="note">{ about }</p>
                <div class="pairs">{ button(t!(share), share) }{ button(t!(embed), embed) }</div>
            </section>
        }
    };
    let study = store.published().first().filter(|_| store.is_published());
    let is_too_long = study.is_some_and(String::is_empty);
    let about = if is_too_long {
        t!(study_too_long)
    } else {
        t!(study_about)
    };
    let position = Some(store.position()).filter(|it| !it.is_over());
    html! {
        <>
            { ways(t!(study_link), about, study.filter(|_| !is_too_long).cloned()) }
            if is_too_long {
                <Button label={t!(export_sgf)} onclick={store.handler(|store, _| export(store, Format::Sgf))} />
            }
            { ways(t!(problem), t!(problem_about), position.map(|it| [PROBLEM, &write_game(it)].concat())) }
            <Notice area={NoticeArea::Sharing} />
        </>
    }
}
