use yew::prelude::*;

use super::keep_progress;
use crate::{
    coach::Puzzle,
    components::{
        browser::share_fragment,
        controls::{Button, notice, row, select},
        exercise::{exercise, how_sure},
        handle::Store,
        navigation::{back_to_the_game, heading_with},
        screen::Screen,
        status_area::suggestion,
        stepper::stepper,
    },
    engine::Strength,
    rules::Rule,
    store::{
        Daily, LearnAction, NoticeArea, PuzzleChoice, PuzzleKind, Puzzles, SolveAction, Solving,
    },
    text::t,
};

pub fn loading(store: &Store) -> Screen {
    Screen {
        head: head(store, t!(puzzles)),
        buttons: stepper(store),
        ..Screen::default()
    }
}

pub fn screen(store: &Store, solving: &Solving, puzzles: &Puzzles) -> Screen {
    let choose =
        |label, choice| Button::new(label, store.board_sender(SolveAction::ChoosePuzzle(choice)));
    let next = || choose(t!(next_puzzle), PuzzleChoice::Onwards);
    let (puzzle, attempt) = (puzzles.current(), &solving.exercise);
    let link = LearnAction::Puzzle(puzzle.id).fragment();
    let share = store.handler(move |store, _| {
        share_fragment(store, &link, NoticeArea::Sharing, t!(link_copied))
    });
    let ways = vec![
        choose(t!(previous_puzzle), PuzzleChoice::Back).enabled(puzzles.can_go_back()),
        next(),
        choose(t!(easy_of_the_day), PuzzleChoice::Daily(Daily::Easy)),
        choose(t!(hard_of_the_day), PuzzleChoice::Daily(Daily::Hard)),
        Button::new(t!(share_puzzle), share),
    ];
    // Until then, the lesson's name would give the idea away.
    let topic = puzzle
        .topic
        .filter(|_| attempt.is_solved() || attempt.is_revealed());
    let title = match puzzle.challenge.position.rule() {
        Rule::Freestyle => t!(puzzle_heading, number = puzzles.number()),
        name => t!(puzzle_heading_under, name, number = puzzles.number()),
    };
    Screen {
        head: head(store, title),
        more: html! {
            <>
                <div class="caption">
                    <p id="puzzle">{ puzzles.caption(store.solved(), store.day()) }</p>
                    { topic.map(|topic| suggestion(store, topic)).unwrap_or_default() }
                </div>
                { row("pairs", ways) }
                { notice(store, NoticeArea::Sharing) }
                { pickers(store, puzzles) }
                { keep_progress(store) }
                { how_sure() }
            </>
        },
        ..exercise(store, solving, next())
    }
}

fn head(store: &Store, title: String) -> Html {
    let lessons = Button::new(t!(lessons), store.sender(LearnAction::Lessons));
    heading_with(store, title, back_to_the_game(), Some(lessons))
}

/// One entry of a list: its name, what it chooses, whether it is chosen, and the puzzles in it.
type Entry = (String, PuzzleChoice, bool, (usize, usize));

fn pickers(store: &Store, puzzles: &Puzzles) -> Html {
    let wanted = store.puzzle_kind();
    let tally = |counts: &dyn Fn(&Puzzle) -> bool| puzzles.tally(counts, store.solved());
    let kinds = PuzzleKind::all().map(|kind| {
        let name = match kind {
            PuzzleKind::Mixed => t!(kind_mixed),
            PuzzleKind::Topic(topic) => topic.to_string(),
            PuzzleKind::Defence => t!(kind_defence),
        };
        (
            name,
            PuzzleChoice::Kind(kind),
            kind == wanted,
            tally(&|it| kind.includes(it)),
        )
    });
    let steps = Strength::all().map(|strength| {
        let tally = tally(&|it| it.difficulty == strength && wanted.includes(it));
        (
            strength.to_string(),
            PuzzleChoice::Difficulty(strength),
            strength >= puzzles.current().difficulty,
            tally,
        )
    });
    html! {
        <>
            { picker(store, "kind", t!(puzzle_kind), kinds.collect()) }
            { picker(store, "difficulty", t!(puzzle_difficulty), steps.collect()) }
        </>
    }
}

fn picker(store: &Store, id: &'static str, label: String, mut entries: Vec<Entry>) -> Html {
    entries.retain(|&(.., (_, total))| total > 0);
    let chosen = entries.iter().position(|entry| entry.2).unwrap_or_default();
    let names = entries
        .iter()
        .map(|(name, .., (number, total))| t!(puzzle_kind_option, name, number, total));
    let names = names.collect();
    let on_choose = store.handler(move |store, index: usize| {
        if let Some(entry) = entries.get(index) {
            store.send(SolveAction::ChoosePuzzle(entry.1));
        }
    });
    select(id, label, names, chosen, on_choose)
}
