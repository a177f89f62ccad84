use yew::prelude::*;

use crate::{
    components::{
        controls::{Select, TextField},
        handle::{Store, use_store},
        style::style,
    },
    rules::Rule,
    store::{Filter, LONGEST_TITLE, ListAction, Opponent, Standing},
    text::t,
};

#[component]
pub fn Filters() -> Html {
    let store = use_store();
    let (filter, groups) = (store.filter(), store.library().groups());
    let list = |id, label: String, first, others: Vec<(String, bool)>, set: Setter| {
        let chosen = others.iter().position(|it| it.1).map_or(0, |at| at + 1);
        let options = Vec::from_iter([first].into_iter().chain(others.into_iter().map(|it| it.0)));
        let onchoose = store.handler(move |store, index: usize| {
            let mut filter = store.filter().clone();
            set(&mut filter, index.checked_sub(1), store);
            store.send(ListAction::Filter(filter));
        });
        html! { <Select {id} {label} {options} {chosen} {onchoose} /> }
    };
    let standings = list(
        "games-result",
        t!(games_result),
        t!(games_any),
        Standing::ALL
            .map(|(_, it)| (it.name(), Some(it) == filter.standing))
            .into(),
        |filter, index, _| filter.standing = index.map(|it| Standing::ALL[it].1),
    );
    let opponents = list(
        "games-opponent",
        t!(opponent_choice),
        t!(games_any),
        Opponent::ALL
            .map(|(_, it)| (it.name(), Some(it) == filter.opponent))
            .into(),
        |filter, index, _| filter.opponent = index.map(|it| Opponent::ALL[it].1),
    );
    let rules = list(
        "games-rule",
        t!(rule_choice),
        t!(games_any),
        Rule::ALL
            .map(|it| (it.to_string(), Some(it) == filter.rule))
            .into(),
        |filter, index, _| filter.rule = index.map(|it| Rule::ALL[it]),
    );
    let collections = list(
        "games-group",
        t!(games_group),
        t!(games_own),
        groups
            .iter()
            .map(|&it| (it.into(), it == filter.group))
            .collect(),
        |filter, index, store| {
            filter.group = index.map_or("", |it| store.library().groups()[it]).into()
        },
    );
    let find = store.handler(|store, words| {
        let filter = store.filter().clone();
        store.send(ListAction::Filter(Filter { words, ..filter }));
    });
    html! {
        <div class="Filters" role="search">
            <div>
                <TextField label={t!(games_find)} initial={filter.words.clone()} longest={LONGEST_TITLE} oninput={find} />
                if !groups.is_empty() { { collections } }
            </div>
            <div>{ standings }{ opponents }{ rules }</div>
        </div>
    }
}

/// Puts an option in a filter: `None` for the first, or else its place among the others.
type Setter = fn(&mut Filter, Option<usize>, &Store);

style!(
    "Filters",
    r#"
    --target: 2.5rem;

    &, & > div { display: flex; flex-wrap: wrap; gap: 4px 6px; }
    & > div { flex: 1 1 100%; min-width: 0; }
    .field { flex: 1 1 5.25rem; min-width: 0; }
    "#
);
