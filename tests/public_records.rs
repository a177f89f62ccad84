//! Replays a folder of other programs' files. `docs/records.md` describes its index.

use std::{env, fs, path::PathBuf};

use gomoku::records::import;
use gomoku::rules::Stone;

#[test]
#[ignore = "needs GOMOKU_RECORDS, a folder of records with an index.tsv"]
fn every_record_matches_the_index() {
    let folder = PathBuf::from(env::var_os("GOMOKU_RECORDS").expect("GOMOKU_RECORDS is not set"));
    let index = fs::read_to_string(folder.join("index.tsv")).unwrap();
    let rows: Vec<&str> = index.lines().skip(1).collect();
    assert!(!rows.is_empty(), "the index lists no file");
    for row in rows {
        let [file, size, moves, result, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("too few columns: {row}");
        };
        let imported = import(&fs::read(folder.join(file)).unwrap());
        if size == "15" {
            let game = imported.unwrap_or_else(|why| panic!("{file}: {why}")).game;
            assert_eq!(game.moves().len().to_string(), moves, "{file}");
            let winner = game.winner().map_or("no five", Stone::colour);
            assert_eq!(winner, result, "{file}");
        } else {
            let why = imported.expect_err(file).to_string();
            assert!(why.contains(&format!("{size}x{size}")), "{file}: {why}");
        }
    }
}
