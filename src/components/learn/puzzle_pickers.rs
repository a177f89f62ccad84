use yew::prelude::*;

use crate::{
    coach::Puzzle,
    components::{
        controls::Select,
        handle::{Store, use_store},
    },
    engine::Strength,
    store::{PuzzleChoice, PuzzleKind, SolveAction},
    text::t,
};

/// One entry of a list: its name, what it chooses, whether it is chosen, and the puzzles in it.
type Entry = (String, PuzzleChoice, bool, (usize, usize));

/// The kind and the difficulty of the puzzles to come.
#[component]
pub fn PuzzlePickers() -> Html {
    let store = use_store();
    let Some((puzzles, _)) = store.activity().puzzle() else {
        return Html::default();
    };
    let wanted = store.puzzle_kind();
    let tally = |counts: &dyn Fn(&Puzzle) -> bool| puzzles.tally(counts, store.solved());
    let (mut kinds, mut steps) = (Vec::new(), Vec::new());
    for kind in PuzzleKind::all() {
        let name = match kind {
            PuzzleKind::Mixed => t!(kind_mixed),
            PuzzleKind::Topic(topic) => topic.to_string(),
            PuzzleKind::QuietWin => t!(kind_quiet),
            PuzzleKind::Defence => t!(kind_defence),
        };
        let tally = tally(&|it| kind.includes(it));
        kinds.push((name, PuzzleChoice::Kind(kind), kind == wanted, tally));
    }
    for step in Strength::all() {
        let tally = tally(&|it| it.difficulty == step && wanted.includes(it));
        let is_reached = step >= puzzles.current().difficulty;
        steps.push((
            step.to_string(),
            PuzzleChoice::Difficulty(step),
            is_reached,
            tally,
        ));
    }
    html! {
        <>
            { picker(&store, "kind", t!(puzzle_kind), kinds) }
            { picker(&store, "difficulty", t!(puzzle_difficulty), steps) }
        </>
    }
}

fn picker(store: &Store, id: &'static str, label: String, mut entries: Vec<Entry>) -> Html {
    entries.retain(|&(.., (_, total))| total > 0);
    let chosen = entries.iter().position(|entry| entry.2).unwrap_or_default();
    let name = |(name, .., (number, total)): &Entry| t!(puzzle_kind_option, name, number, total);
    let options = Vec::from_iter(entries.iter().map(name));
    let onchoose = store.handler(move |store, index: usize| {
        if let Some(entry) = entries.get(index) {
            store.send(SolveAction::ChoosePuzzle(entry.1));
        }
    });
    html! { <Select {id} {label} {options} {chosen} {onchoose} /> }
}
