//! The names of Renju's 26 openings.

use std::{env, fs, path::PathBuf};

use gomoku::{
    records::notation::read_game,
    rules::{Game, NamedOpening, Point, Size},
};

use crate::checker::{images, offset};

#[test]
fn every_lawful_start_has_one_name_in_each_of_its_images() {
    let mut counts = [0; 26];
    let near = |reach| {
        Size::USUAL
            .points()
            .filter(move |&it| offset(it).0.abs().max(offset(it).1.abs()) <= reach)
    };
    for (second, third) in near(2).flat_map(|second| near(3).map(move |third| (second, third))) {
        let Ok(game) = Game::from_moves([Point::CENTRE, second, third]) else {
            continue;
        };
        let is_lawful = near(1).any(|it| it == second) && near(2).any(|it| it == third);
        assert_eq!(NamedOpening::of(&game).is_some(), is_lawful);
        if let Some(name) = NamedOpening::of(&game) {
            let own = name.game().points();
            let image = |at| [own[1], own[2]].map(|it| images(offset(it))[at]);
            assert!((0..8).any(|at| image(at) == [second, third].map(offset)));
            counts[name.index()] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count == 4 || count == 8));
    let name = |moves| {
        NamedOpening::of(&read_game(moves).unwrap())
            .unwrap()
            .to_string()
    };
    assert_eq!(
        ["h8g8g7a1", "h8g7g9"].map(name),
        ["D4 Kagetsu", "I7 Hogetsu"]
    );
}

#[test]
#[ignore = "needs GOMOKU_VARIANTS, a folder with named-openings.tsv"]
fn the_names_are_those_of_the_public_list() {
    let folder = PathBuf::from(env::var("GOMOKU_VARIANTS").unwrap());
    let list = fs::read_to_string(folder.join("named-openings.tsv")).unwrap();
    assert_eq!(list.lines().count(), 27);
    for row in list.lines().skip(1) {
        let fields = Vec::from_iter(row.split('\t'));
        let game = read_game(&fields[1].replace(' ', "")).unwrap();
        let name = NamedOpening::of(&game).unwrap().to_string();
        assert_eq!(name, [fields[0], fields[2]].join(" "));
    }
}
