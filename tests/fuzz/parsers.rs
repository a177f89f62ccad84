//! Fuzzes the parser that `PARSER` names. Start it with `tests/fuzz/run`.
#![no_main]

use std::{env, sync::LazyLock};

use gomoku::{
    coach::parse_puzzles,
    records::{Format, from_fragment, import},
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
    from_fragment(&String::from_utf8_lossy(bytes));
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
    match import(bytes) {
        Ok(imported) if imported.game.moves().is_empty() => {}
        Ok(imported) => {
            for format in Format::ALL
                .into_iter()
                .filter(|format| format.holds(&imported.game))
            {
                let again = import(format.export(&imported.game).as_bytes()).unwrap();
                assert_eq!(again.game, imported.game);
            }
        }
        Err(error) => {
            let sentence = error.to_string();
            assert!(sentence.chars().count() < 120 && !sentence.contains(char::is_control));
        }
    }
}
