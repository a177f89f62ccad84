use yew::prelude::*;

use crate::{
    components::{
        board::Thumbnail,
        browser::{dom, download::save_text},
        controls::{Button, Look, TextField},
        handle::Store,
        style::style,
    },
    rules::NamedOpening,
    store::{LONGEST_TITLE, ListAction, SavedGame, Standing},
    text::{clauses, t},
};

#[derive(PartialEq, Properties)]
pub struct RowProps {
    pub game: SavedGame,
    /// How many games went with it, if it has been deleted.
    pub deleted: Option<usize>,
    pub is_renaming: bool,
    /// Only to send to. It never changes, so a row is drawn again only if its game does.
    pub store: Store,
}

/// One game, or the place where it was.
#[component]
pub fn Row(props: &RowProps) -> Html {
    let (RowProps { game, store, .. }, row) = (props, use_node_ref());
    let title = use_mut_ref(String::new);
    // Each button here gives way to others, and the focus stays in the row.
    let was_pressed = use_mut_ref(|| false);
    use_effect({
        let (row, was_pressed) = (row.clone(), was_pressed.clone());
        move || {
            if let Some(row) = row.cast().filter(|_| was_pressed.take()) {
                dom::focus_first_control(&row);
            }
        }
    });
    let onclick = move |_| *was_pressed.borrow_mut() = true;

    let (session, standing) = (game.summary(), game.facets().map(|it| it.standing));
    let opponent = (session.as_ref()).map_or_else(|| t!(games_damaged), |it| it.opponent_words());
    let (name, mut details) = match game.title() {
        "" => (opponent, Vec::new()),
        title => (title.to_owned(), vec![opponent]),
    };
    if let Some(session) = &session {
        details.extend(session.variant());
        details.extend(NamedOpening::of(session.game()).map(|it| it.to_string()));
        details.push(t!(games_length, count = session.game().moves().len()));
    }
    let (details, date) = (clauses(details), game.date().map(dom::date));
    let summary = [
        Some(name.clone()),
        standing.map(Standing::name),
        Some(details.clone()),
        date.clone(),
    ];
    let summary = clauses(summary.into_iter().flatten());
    let button = |label: String, onclick: Callback<MouseEvent>| {
        html! { <Button look={Look::Link} name={t!(games_button, label, summary)} {label} {onclick} /> }
    };

    let contents = if let Some(count) = props.deleted {
        html! {
            <div class="gone">
                <p>{ t!(games_deleted, count) }</p>
                { button(t!(games_put_back), store.sender(ListAction::PutBack(game.clone()))) }
            </div>
        }
    } else if props.is_renaming {
        let (own, typed) = (game.clone(), title.clone());
        title.replace(game.title().to_owned());
        let oninput = move |text| drop(title.replace(text));
        let onsubmit = store.handler(move |store, event: SubmitEvent| {
            event.prevent_default();
            store.send(ListAction::Rename(own.clone(), typed.take()));
        });
        html! {
            <form {onsubmit}>
                <TextField label={t!(games_title)} initial={game.title().to_owned()} longest={LONGEST_TITLE} {oninput} />
                <button>{ t!(games_save_title) }</button>
            </form>
        }
    } else {
        let own = game.clone();
        let export =
            store.handler(move |store, _| save_text(store, "gomoku-damaged.txt", own.text(), None));
        let is_good = matches!(standing, Some(Standing::Won | Standing::YourMove));
        html! {
            <>
                <button type="button" class="open" aria-label={summary.clone()} onclick={store.closing_sender(ListAction::Open(game.clone()))}>
                    <Thumbnail position={session.as_ref().map(|it| it.game().clone())} is_flat=true />
                    <span>
                        <b>{ name }</b>{ " " }
                        if let Some(standing) = standing { <i data-good={is_good.then_some("")}>{ standing.name() }</i> }{ " " }
                        <span class="note">{ details }{ " " }<span>{ date }</span></span>
                    </span>
                </button>
                <div class="ways">
                    if session.is_some() {
                        { button(t!(review), store.closing_sender(ListAction::Review(game.clone()))) }
                        { button(t!(games_rename), store.sender(ListAction::StartRenaming(game.clone()))) }
                    } else {
                        { button(t!(games_export), export) }
                    }
                    { button(t!(games_delete), store.sender(ListAction::Delete([game.clone()].into()))) }
                </div>
            </>
        }
    };
    html! { <li ref={row} class="Row" {onclick}>{ contents }</li> }
}

style!(
    "Row",
    r#"
    --thumbnail: 76px;
    --target: 2.25rem;
    --button-text: 0.8125rem;
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    min-height: 6rem;
    padding-left: 86px;
    content-visibility: auto;
    contain-intrinsic-block-size: auto 6rem;

    svg { position: absolute; top: 10px; left: 0; }
    .open { padding-top: 8px; outline-offset: -2px; text-align: left; }
    .open > span { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 1px 6px; }
    b { min-width: 0; font-weight: 600; line-height: 1.25; }
    i { padding: 0 8px; border-radius: 9px; background: var(--sunken); font-size: 0.75rem; font-style: normal; font-weight: 500; }
    i[data-good] { background: var(--tint); color: var(--accent); }
    .open .note { display: flex; flex: 1 1 100%; flex-wrap: wrap; justify-content: space-between; column-gap: 8px; font-size: 0.75rem; }
    .ways { display: flex; flex-wrap: wrap; margin-left: -8px; }
    button[data-look=link] { outline-offset: -3px; }
    .gone, form { display: flex; flex-wrap: wrap; align-items: center; gap: 6px; margin-left: -80px; color: var(--quiet); }
    form { align-items: end; margin-right: 6px; color: inherit; }
    .field { flex: 1 1 9rem; }
    form button { min-height: var(--target); padding-inline: 14px; border-radius: 12px; background: var(--accent); color: var(--on-accent); font-weight: 600; }
    "#
);
