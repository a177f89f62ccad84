use yew::prelude::*;

use crate::{
    components::{
        board::Thumbnail,
        browser::dom,
        controls::{Button, Look, Notice},
        handle::use_store,
        my_games::KeepGames,
        style::style,
    },
    store::{Action, LearnAction, Mistake, NoticeArea},
    text::{clauses, t},
};

/// Every mistake that has yet to be learned, from the latest game. A dismissed one can be put back.
#[component]
pub fn MistakeList() -> Html {
    let store = use_store();
    let day = store.day();
    let row = |mistake: &Mistake| {
        let count = mistake.schedule.wait(day)? as usize;
        let (challenge, played) = mistake.as_set_on(day)?;
        let (id, is_dismissed) = (mistake.id, mistake.is_dismissed);
        let name = mistake.title(challenge.position.moves().len() + 1);
        let when = if is_dismissed {
            t!(mistake_dismissed)
        } else {
            t!(mistake_when, count)
        };
        let (label, kind) = (t!(mistake_dismiss), mistake.topic.map(|it| it.to_string()));
        let date = mistake.game.date().map(dom::date).unwrap_or_default();
        let summary = clauses([name.clone(), date.clone()]);
        Some(html! {
            <li data-dismissed={is_dismissed.then_some("")}>
                <button type="button" class="open" onclick={store.closing_sender(LearnAction::Mistake(id))}>
                    <Thumbnail position={challenge.position} {played} is_flat=true />
                    <span><b>{ kind }</b>{ " " }<span>{ name }</span>{ " " }<span class="note">{ date }</span>{ " " }<span class="note">{ when }</span></span>
                </button>
                <Button look={Look::Link} name={t!(games_button, label, summary)} {label} pressed={is_dismissed} onclick={store.sender(Action::Dismiss(id, !is_dismissed))} />
            </li>
        })
    };
    let rows = Vec::from_iter(store.notebook().all().iter().rev().filter_map(row));
    html! {
        <>
            <p>{ t!(mistakes_about) }</p>
            <div class="panel stack"><p class="note">{ t!(mistakes_kept_with_games) }</p><KeepGames /></div>
            <Notice area={NoticeArea::Settings} />
            if rows.is_empty() {
                <p class="panel">{ t!(mistakes_none) }</p>
            } else {
                <ul class="panel MistakeList">{ rows }</ul>
            }
        </>
    }
}

style!(
    "MistakeList",
    r#"
    --thumbnail: 68px;
    --button-text: 0.8125rem;
    padding: 2px 4px 2px 10px;

    li, .open { display: flex; align-items: center; }
    li + li { border-top: 1px solid var(--line); }
    .open { flex: 1 1 0; gap: 10px; min-width: 0; padding-block: 8px; outline-offset: -2px; text-align: left; }
    .open > span { display: grid; min-width: 0; font-size: 0.8125rem; }
    b, b:empty + span { font-size: 0.9375rem; font-weight: 600; line-height: 1.25; }
    [data-dismissed] .Thumbnail { opacity: 0.35; }
    "#
);
