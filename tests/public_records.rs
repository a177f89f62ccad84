//! Replays a folder of other programs' files. `docs/developing/records.md` describes its index.

mod common;

use std::{env, fs, path::PathBuf};

use common::{Imported, read};
use encoding_rs::{Encoding, UTF_8};
use gomoku::{
    records::{ImportError, Source, charset, notation::write_game},
    rules::{FoulKind, Rule, Stone},
};

/// Words of the index, and what the refusal that they ask for must hold.
const REFUSALS: [(&str, &str); 5] = [
    ("out of turn", "'s turn"),
    ("naming the line", "on line"),
    ("holds no moves", "holds no moves"),
    ("the form wanted", "h8 i9"),
    ("listing the formats", "SGF or PSQ"),
];

fn folder(subfolder: &str) -> PathBuf {
    let root = env::var_os("GOMOKU_RECORDS").expect("GOMOKU_RECORDS is not set");
    PathBuf::from(root).join(subfolder)
}

/// Each row of a subfolder's index, with the bytes of the file that it names.
fn rows(subfolder: &str) -> Vec<(String, Vec<u8>)> {
    let folder = folder(subfolder);
    let index = fs::read_to_string(folder.join("index.tsv")).unwrap();
    let with_file = |row: &str| {
        let file = row.split('\t').next().unwrap();
        (row.to_owned(), fs::read(folder.join(file)).unwrap())
    };
    let rows: Vec<_> = index.lines().skip(1).map(with_file).collect();
    assert!(!rows.is_empty(), "the index lists no file");
    rows
}

/// Reads a file as the page does, with the decoder that Firefox uses.
fn import(name: &str, bytes: &[u8]) -> Result<Imported, ImportError> {
    if Source::is_pos(name) {
        return read(&Source::Pos(bytes.into()));
    }
    let label = charset(&String::from_utf8_lossy(bytes)).map(String::from);
    let encoding = label.and_then(|label| Encoding::for_label(label.as_bytes()));
    read(&Source::record(&*encoding.unwrap_or(UTF_8).decode(bytes).0))
}

#[test]
#[ignore = "needs GOMOKU_RECORDS, a folder of records with an index.tsv"]
fn every_record_matches_the_index() {
    for (row, bytes) in rows("") {
        let [file, size, moves, result, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("too few columns: {row}");
        };
        let game = import(file, &bytes)
            .unwrap_or_else(|why| panic!("{file}: {why}"))
            .game;
        assert_eq!(game.size().to_string(), size, "{file}");
        assert_eq!(game.moves().len().to_string(), moves, "{file}");
        assert_eq!(
            game.winner().map_or("no five", Stone::colour),
            result,
            "{file}"
        );
    }
}

#[test]
#[ignore = "needs GOMOKU_RECORDS, a folder of records with an awkward/index.tsv"]
fn every_awkward_record_gives_what_is_wanted() {
    for (row, bytes) in rows("awkward") {
        let [file, wanted, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("too few columns: {row}");
        };
        match import(file, &bytes) {
            Ok(Imported { game, .. }) if wanted.contains("overline") => {
                let foul = game.foul().map(|foul| foul.kind);
                let expected = (Some(Stone::White), Some(FoulKind::Overline));
                assert_eq!((game.winner(), foul), expected, "{file}");
            }
            Ok(imported) => {
                let is_exact = imported.game.rule() == Rule::Standard;
                assert_eq!(wanted.contains("exactly five"), is_exact, "{file}");
                let moves = format!("{} move", imported.game.moves().len());
                assert!(wanted.starts_with(&moves), "{file}: {moves}s");
                let note = imported.note.unwrap_or_default();
                assert!(!wanted.contains("note") || !note.is_empty(), "{file}");
                assert_eq!(
                    wanted.contains("illegal"),
                    note.contains("illegal"),
                    "{file}"
                );
            }
            Err(why) => {
                let why = why.to_string();
                let is_wanted = |(words, cause)| wanted.contains(words) && why.contains(cause);
                assert!(REFUSALS.into_iter().any(is_wanted), "{file}: {why}");
            }
        }
    }
}

#[test]
#[ignore = "needs GOMOKU_RECORDS, a folder of records with these in awkward/"]
fn the_files_with_no_row_load() {
    for (file, moves) in [
        ("yixin.sav", "h8i7"),
        ("playok-19x19.txt", "19:j10k11"),
        ("binary.pos", "h8h9i9i8g10j10g7"),
    ] {
        let bytes = fs::read(folder("awkward").join(file)).unwrap();
        assert_eq!(write_game(&import(file, &bytes).unwrap().game), moves);
    }
}
