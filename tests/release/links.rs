use gomoku::{
    coach::{Topic, parse_puzzles},
    records::notation::write_game,
    store::{Action, LearnAction, State},
};

use crate::{act, common::import, sample};

/// Those of one kind, each whole and as its fragment.
fn links(is_wanted: fn(&str) -> bool) -> Vec<(String, String)> {
    let rows = sample("4750677/links.tsv");
    let rows = rows.lines().map(|row| row.split_once('\t').unwrap());
    let split = |(_, link): (_, &str)| (link.into(), link.split_once('#').unwrap().1.into());
    rows.filter(|row| is_wanted(row.0)).map(split).collect()
}

#[test]
fn a_rule_and_a_set_up_open_from_a_link_and_from_a_pasted_one() {
    let games = links(|kind| !["lesson", "puzzle"].contains(&kind));
    let expected = [
        "Black to play",
        "White wins",
        "Black to play",
        "Black to play",
        "White to play",
    ];
    assert_eq!(games.len(), expected.len());
    for ((link, fragment), status) in games.into_iter().zip(expected) {
        let state = act(State::default(), Action::OpenLink(fragment.clone()));
        assert_eq!(
            [write_game(state.position()), state.status()],
            [&fragment, status]
        );
        if fragment != "renju:" {
            assert_eq!(import(link).unwrap().game, *state.position());
        }
    }
}

#[test]
fn every_lesson_opens_from_its_link() {
    let opened = links(|kind| kind == "lesson")
        .into_iter()
        .map(|(_, fragment)| match LearnAction::linked(&fragment) {
            Some(LearnAction::Lesson(topic)) => topic,
            other => panic!("{fragment} gives {other:?}"),
        });
    let opened = Vec::from_iter(opened);
    assert_eq!(
        opened,
        Vec::from_iter(Topic::all().filter(|it| opened.contains(it)))
    );
    assert_eq!(opened.len(), 13);
}

#[test]
fn a_puzzle_opens_from_its_link() {
    let puzzles = parse_puzzles(include_str!("../../content/puzzles.txt")).unwrap();
    let shown = links(|kind| kind == "puzzle")
        .into_iter()
        .map(|(_, fragment)| {
            let loading = act(State::default(), Action::OpenLink(fragment));
            write_game(act(loading, Action::PuzzlesLoaded(puzzles.clone().into())).position())
        });
    assert_eq!(
        Vec::from_iter(shown),
        [
            "f10f8j10h8i11i8j8k9g11i9j11j9",
            "renju:j8j9i8i9k8h8k9k11l8m8j10m7k6k7j7l5"
        ]
    );
}
