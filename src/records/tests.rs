//! Collections. `tests/` holds the tests of the public functions.

use super::*;
use crate::rules::Point;

fn game(moves: &str) -> Game {
    import(moves.as_bytes()).map_or_else(|_| Game::default(), |imported| imported.game)
}

/// Each game as its position text, then that of its side lines; and the note.
#[track_caller]
fn all(record: &str) -> (Vec<String>, String) {
    let Collection { entries, note } = import_all(record.as_bytes()).unwrap();
    let spell = |entry: &Entry| {
        let lines = [&entry.game].into_iter().chain(&entry.side_lines);
        lines.map(text::write).collect::<Vec<_>>().join(" ")
    };
    (
        entries.iter().map(spell).collect(),
        note.unwrap_or_default(),
    )
}

#[track_caller]
fn assert_all(record: &str, games: &[&str], note: &str) {
    let found = all(record);
    assert_eq!(
        (found.0.join("|"), &*found.1),
        (games.join("|"), note),
        "{record}"
    );
}

/// `start`, and up to `moves` more among the first `points` points.
fn play_on(rng: &mut fastrand::Rng, mut start: Game, moves: usize, points: u8) -> Game {
    for _ in 0..moves {
        start.play(Point::try_from(rng.u8(..points)).unwrap()).ok();
    }
    start
}

#[test]
fn side_lines_are_variations_that_share_their_moves() {
    let entry = Entry {
        game: game("a1b2"),
        side_lines: vec![game("a1c3"), game("a1b2d4e5")],
        tag: "computer black 2".into(),
    };
    assert_eq!(
        export_all(&[entry]),
        "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Freestyle]RE[?]XP[computer black 2]\
         ;B[aa](;W[bb](;)(;B[dd];W[ee]))(;W[cc]))\n"
    );
}

#[test]
fn every_collection_comes_back_whole() {
    let mut rng = fastrand::Rng::with_seed(4);
    for _ in 0..500 {
        let mut entries = Vec::new();
        for _ in 0..rng.usize(1..5) {
            let (points, length) = ([4, 30, 225][rng.usize(..3)], 1 << rng.u8(..8));
            let mut lines = vec![play_on(&mut rng, Game::default(), length - 1, points)];
            for _ in 0..rng.usize(..12) {
                let parent = &lines[rng.usize(..lines.len())];
                let fork = parent.after(rng.usize(..=parent.moves().len()));
                let length = rng.usize(..5);
                let line = play_on(&mut rng, fork, length, points);
                if !lines.contains(&line) && !lines[0].moves().starts_with(line.moves()) {
                    lines.push(line);
                }
            }
            entries.push(Entry {
                game: lines.remove(0),
                side_lines: lines,
                tag: (0..rng.usize(..20)).map(|_| rng.char(' '..='~')).collect(),
            });
        }
        let exported = export_all(&entries);
        assert_eq!(import(exported.as_bytes()).unwrap().game, entries[0].game);
        entries.retain(|entry| entry.game != Game::default() || !entry.side_lines.is_empty());
        let mut back = import_all(exported.as_bytes());
        let returned = back.iter_mut().flat_map(|back| &mut back.entries);
        for entry in returned.chain(&mut entries) {
            entry.side_lines.sort_by_key(text::write);
        }
        let expected = match entries[..] {
            [] => Err(Fault::NoMoves.into()),
            _ => Ok(Collection {
                entries,
                note: None,
            }),
        };
        assert_eq!(back, expected, "{exported}");
    }
}

/// A tree of `moves` moves in which each ends a line, the costliest kind to write.
fn bushy(moves: usize) -> Entry {
    let mut rng = fastrand::Rng::with_seed(5);
    let mut side_lines: Vec<Game> = Vec::new();
    for first in Point::all() {
        let mut line = Game::from_moves([first]).unwrap();
        while line.moves().len() < 40 && !line.is_over() {
            if side_lines.last() != Some(&line) {
                side_lines.push(line.clone());
            }
            line = play_on(&mut rng, line, 1, 225);
        }
    }
    side_lines.truncate(moves);
    let (game, tag) = (Game::default(), "]".repeat(64));
    Entry {
        game,
        side_lines,
        tag,
    }
}

#[test]
fn the_largest_export_can_be_imported() {
    let entries = vec![bushy(MOST_MOVES); 51];
    let back = import_all(export_all(&entries).as_bytes()).unwrap();
    assert!(back.entries == entries && back.note.is_none());
}

#[test]
fn variations_past_the_limit_are_left_out() {
    let back = import_all(export_all(&[bushy(MOST_MOVES + 1)]).as_bytes()).unwrap();
    assert!(back.entries == [bushy(MOST_MOVES)]);
    assert_eq!(
        back.note.unwrap(),
        "A variation of game 1 was left out. A game holds at most 1000 moves with its variations."
    );
}

#[test]
fn every_format_gives_all_its_games() {
    for record in [
        "(;B[hh];W[ii])(;SZ[15])(;B[aa])",
        "[Round \"1\"] 1. h8 i9 0-1 [Round \"2\"] * [Round \"3\"] 1. a1",
        "https://a.org/#h8i9 https://a.org/#a1",
        "<move>h8 i9</move><move></move><move>a1</move>",
    ] {
        assert_all(record, &["h8i9", "a1"], "");
    }
    assert_all("Piskvorky 15x15\n8,8\n", &["h8"], "");
    assert_all(
        "(;B[hh];W[aa](;B[bb])(;B[cc])(;B[cc])(;C[x]))",
        &["h8a1b2 h8a1c3"],
        "",
    );
}

#[test]
fn a_bad_game_is_left_out_by_name() {
    for (bad, reason) in [
        (
            "(;B[hh];W[hh](;B[aa]))",
            "Move 2, H8, is on a point already taken.",
        ),
        (
            "\n(;B[hh];Wii](;B[aa]))",
            "The record is damaged on line 2, at “Wii]”.",
        ),
        ("(;C[\u{fffd}\\])", &Fault::Encoding.sentence()),
    ] {
        let note = format!("Game 2 was left out. {reason}");
        assert_all(&format!("(;B[aa]){bad}(;B[bb])"), &["a1", "b2"], &note);
    }
    let note = "Game 2 was left out. The record is cut short: a bracket is never closed.";
    assert_all("(;B[aa])(;B[b", &["a1"], note);
    let note = "Game 1 was left out. The record is for a 19x19 board. Only 15x15 is played here.";
    assert_all(
        "[GameType \"61,19\"] h8 1-0 [GameType \"61,15\"] a1",
        &["a1"],
        note,
    );
}

#[test]
fn a_bad_variation_takes_only_its_own_branches() {
    assert_all(
        "(;B[hh](;W[aa])(;W[bb](;B[](;W[cc])(;W[dd]))(;B[ee]))(;W[ff]))",
        &["h8a1 h8b2e5 h8f6"],
        "A variation of game 1 was left out. Move 3 is a pass, which is not played here.",
    );
}

#[test]
fn with_no_good_game_the_first_fault_is_given() {
    let fault = |record: &str| import_all(record.as_bytes()).unwrap_err();
    assert_eq!(fault("(;)(;B[])(;AB[aa])"), Fault::Pass(1).into());
    for record in ["", "(;SZ[15])(;)", "Piskvorky 15x15\n-1\n"] {
        assert_eq!(fault(record), Fault::NoMoves.into(), "{record}");
    }
}

#[test]
fn a_tag_that_is_not_short_ascii_is_dropped() {
    for tag in ["é", "a\nb", &"a".repeat(65)] {
        let record = format!("(;XP[{tag}];B[hh])");
        assert_eq!(import_all(record.as_bytes()).unwrap().entries[0].tag, "");
    }
}

#[test]
fn only_the_first_games_of_very_many_are_replayed() {
    for tiny in ["(;B[hh])", "h8 1-0  "] {
        let (games, note) = all(&tiny.repeat(MAX_BYTES / 8));
        assert_eq!(games.len(), 200);
        assert_eq!(
            note,
            "Only the first 200 of the record's 131072 games were read."
        );
    }
}

#[test]
fn very_many_variations_give_a_short_note() {
    let nested = format!("(;B[hh]{}{})", "(;(;)".repeat(150_000), ")".repeat(150_000));
    let bad = format!("(;B[hh](;){})", "(;W[])".repeat(150_000));
    for record in [nested, bad] {
        let (games, note) = all(&record);
        assert_eq!(games, ["h8"]);
        assert!(note.ends_with("more games or variations were left out.") && note.len() < 400);
    }
}

/// Each of these would take hours if any reader searched the rest of the record for every piece.
#[test]
fn repeated_syntax_is_read_in_linear_time() {
    for piece in [
        "{ ", "( ", "{\n", "[a \"", "/#a1", "/#a1 # ", "/=gm+a1", "x 1-0 ", "(;!", "%25", "<move>",
        "1",
    ] {
        import_all(piece.repeat(MAX_BYTES / piece.len()).as_bytes()).ok();
    }
}

#[test]
fn a_damaged_collection_gives_games_that_can_be_exported_again() {
    let mut rng = fastrand::Rng::with_seed(6);
    let whole = "(;XP[a];B[aa](;W[bb](;)(;B[dd];W[ee]))(;W[cc]))(;B[hh](;W[ii])(;W[jj]))";
    for _ in 0..10_000 {
        let mut bytes = whole.as_bytes().to_vec();
        for _ in 0..rng.usize(1..5) {
            let at = rng.usize(..bytes.len());
            bytes.splice(at..at + rng.usize(..2), rng.choice(*b"()();[]\\BWa\xff"));
        }
        if let Ok(first) = import_all(&bytes) {
            let exported = export_all(&first.entries);
            let again = import_all(exported.as_bytes()).unwrap();
            assert_eq!((export_all(&again.entries), again.note), (exported, None));
        }
    }
}
