//! Fuzzes the parser that `PARSER` names. Start it with `tests/fuzz/run`.
#![no_main]

use std::{env, sync::LazyLock};

use gomoku::{
    coach::parse_puzzles,
    records::{Format, Source, notation::read_game, write_sgf},
};

static PARSER: LazyLock<fn(&[u8])> = LazyLock::new(|| match env::var("PARSER").as_deref() {
    Ok("text") => text,
    Ok("sgf") => |bytes| record(&[b"(;", bytes].concat()),
    Ok("psq") => |bytes| record(&[b"Piskvorky", bytes].concat()),
    Ok("puzzles") => puzzles,
    _ => panic!("PARSER is text, sgf, psq or puzzles"),
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| PARSER(bytes));

fn text(bytes: &[u8]) {
    record(bytes);
    Source::Pos(bytes.into()).read().ok();
    let fragment = String::from_utf8_lossy(bytes);
    let linked = Source::Fragment(fragment.clone().into()).read();
    // The page opens an exact link by itself, and must open the same game.
    if let Some(game) = read_game(&fragment).filter(|game| !game.moves().is_empty()) {
        assert_eq!(linked.unwrap().first_game(), Some(&game));
    }
}

fn puzzles(bytes: &[u8]) {
    for puzzle in parse_puzzles(&String::from_utf8_lossy(bytes)).unwrap_or_default() {
        let mut game = puzzle.challenge.position;
        assert!(!puzzle.challenge.solution.is_empty());
        for point in puzzle.challenge.solution {
            game.play(point).unwrap();
        }
    }
}

fn record(bytes: &[u8]) {
    let read = |text: &str| Source::record(text).read().unwrap();
    match Source::record(bytes).read() {
        Ok(collection) => {
            for entry in collection.entries {
                let (sgf, game) = (write_sgf(&entry.tree, ""), entry.tree.position());
                assert_eq!(write_sgf(&read(&sgf).entries[0].tree, ""), sgf);
                let files = Format::ALL
                    .into_iter()
                    .flat_map(|format| format.export(game));
                for file in files.filter(|_| !game.moves().is_empty()) {
                    assert_eq!(read(&file).first_game(), Some(game));
                }
            }
        }
        Err(error) => {
            let sentence = error.to_string();
            assert!(sentence.chars().count() < 120 && !sentence.contains(char::is_control));
        }
    }
}
