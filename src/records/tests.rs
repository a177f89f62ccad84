//! Collections. `tests/` holds the tests of single games.

use super::*;
use crate::{records::notation::write_tree, text::sentences};

/// Each game's text, and the note.
#[track_caller]
fn all(record: &str) -> (Vec<String>, String) {
    let Collection { entries, notes, .. } = Source::record(record).read().unwrap();
    let games = entries.iter().map(|entry| write_tree(&entry.tree));
    (
        games.collect(),
        sentences(notes.iter().map(Note::to_string)),
    )
}

fn export_all(entries: &[Entry]) -> String {
    let write = |entry: &Entry| write_sgf(&entry.tree, &entry.tag);
    entries.iter().map(write).collect()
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

#[test]
fn every_format_gives_all_its_games() {
    for record in [
        "(;B[hh];W[ig])(;SZ[15])(;B[ao])",
        "[Table \"1\"] 1. h8 i9 * [Table \"2\"] 0-1 [Table \"3\"] 1. a1",
        "https://a.org/#h8i9 https://a.org/#a1",
        "<move>h8 i9</move><move></move><move>a1</move>",
    ] {
        assert_all(record, &["h8i9", "a1"], "");
    }
    assert_all("Piskvorky 15x15\n8,8\n", &["h8"], "");
    assert_all(
        "(;B[hh];W[ao](;B[bn])(;B[cm])(;B[cm])(;C[x]))",
        &["h8a1b2,2::x,2:c3"],
        "",
    );
}

#[test]
fn a_fragment_for_the_worker_gives_its_game_and_note() {
    let read = |fragment: &str| {
        assert!(notation::may_hold_a_game(fragment));
        let Collection { entries, notes, .. } = Source::Fragment(fragment.into()).read()?;
        let games = Vec::from_iter(entries.iter().map(|entry| write_tree(&entry.tree)));
        Ok::<_, ImportError>((games.concat(), !notes.is_empty()))
    };
    assert_eq!(read("Renju%3A"), Ok(("renju:".into(), false)));
    assert_eq!(read("h8i9%E2%80%A6"), Ok(("h8i9".into(), true)));
    assert_eq!(
        read("renju%253Ah8%2520i9"),
        Ok(("renju:h8i9".into(), false))
    );
    assert_eq!(read("faq%29"), Ok((String::new(), false)));
    assert!(read("h8h8").unwrap_err().to_string().contains("H8"));
}

#[test]
fn a_bad_game_is_left_out_by_name() {
    for (bad, reason) in [
        (
            "(;B[hh];W[hh](;B[ao]))",
            "Move 2, H8, is on a point already taken.",
        ),
        (
            "\n(;B[hh];Wii](;B[ao]))",
            "The record is damaged on line 2, at “Wii]”.",
        ),
        ("(;C[\u{fffd}\\])", &ImportError::Encoding.to_string()),
    ] {
        let note = format!("Game 2 was left out. {reason}");
        assert_all(&format!("(;B[ao]){bad}(;B[bn])"), &["a1", "b2"], &note);
    }
    let note = "Game 2 was left out. The record is cut short: a bracket is never closed.";
    assert_all("(;B[ao])(;B[b", &["a1"], note);
    let note = "Game 1 was left out. The record is for a 21x21 board. Boards are square, from 9x9 to 20x20, and Renju's is 15x15.";
    assert_all(
        "[GameType \"61,21\"] h8 1-0 [GameType \"61,15\"] a1",
        &["a1"],
        note,
    );
}

#[test]
fn a_bad_variation_takes_only_its_own_branches() {
    assert_all(
        "(;RU[Freestyle];B[hh](;W[ao])(;W[bn](;B[](;W[cm])(;W[dl]))(;B[ek]))(;W[fj]))",
        &["h8a1,1:b2e5,1:f6"],
        "Part of a variation in game 1 was left out. Move 3 is a pass, which only Renju allows.",
    );
}

#[test]
fn with_no_good_game_the_first_fault_is_given() {
    let fault = |record: &str| Source::record(record).read().unwrap_err();
    assert_eq!(fault("(;)(;RU[0];B[])(;AB[zz])"), ImportError::Pass(1));
    for record in ["", "(;SZ[15])(;)", "Piskvorky 15x15\n-1\n"] {
        assert_eq!(fault(record), ImportError::NoMoves, "{record}");
    }
}

#[test]
fn a_tag_that_is_not_short_ascii_is_dropped() {
    for tag in ["é", "a\nb", &"a".repeat(129)] {
        let record = format!("(;XP[{tag}];B[hh])");
        assert_eq!(Source::record(&record).read().unwrap().entries[0].tag, "");
    }
}

#[test]
fn only_the_first_games_of_very_many_are_replayed() {
    for tiny in ["(;B[hh])", "h8 1-0  "] {
        let (games, note) = all(&tiny.repeat(MAX_BYTES / 8));
        assert_eq!(games.len(), 5000);
        assert_eq!(
            note,
            "Only the first 5000 of the record's 524288 games were read."
        );
    }
}

#[test]
fn very_many_variations_give_a_short_note() {
    let nested = format!("(;B[hh]{}{})", "(;(;)".repeat(150_000), ")".repeat(150_000));
    assert_all(&nested, &["h8"], "");
    let (games, note) = all(&format!("(;B[hh](;){})", "(;B[])".repeat(150_000)));
    assert_eq!(games, ["h8"]);
    assert!(note.ends_with("more games or variations were left out.") && note.len() < 400);
}

/// Each of these would take hours if any reader searched the rest of the record for every piece.
#[test]
fn repeated_syntax_is_read_in_linear_time() {
    for piece in [
        "{ ",
        "( ",
        "{\n",
        "[a \"",
        "/#a1",
        "/#a1 # ",
        "/=gm+a1",
        "x 1-0 ",
        "(;!",
        "%25",
        "<move>",
        "1",
        "(;C[a]",
        "(;AB[ao:oa]AE[ao:oa]",
        "setup:",
        "(A[",
        "(;B[hh]LB[aa:x]",
        "pass",
        "White wins ",
        "1-0 (",
        "15 ",
        "renju: a ",
        "/#renju:",
    ] {
        let work = |bytes: usize| {
            scan::WORK.set(0);
            Source::record(piece.repeat(bytes / piece.len()))
                .read()
                .ok();
            scan::WORK.get()
        };
        // Four times the text would be sixteen times the work if reading were quadratic.
        let [short, long] = [MAX_BYTES / 4, MAX_BYTES].map(work);
        assert!(
            short > MAX_BYTES / 5 && long < 5 * short,
            "{piece:?}: {short}, {long}"
        );
    }
}

#[test]
fn a_damaged_collection_gives_games_that_can_be_exported_again() {
    let mut rng = fastrand::Rng::with_seed(6);
    let whole = "(;XP[a]RU[4]AB[oa]PL[B];C[x]B[ao](;W[bn](;)(;B[dl];W[ek]))(;W[cm]))(;B[hh](;W[ig])(;W[jf]))";
    for _ in 0..10_000 {
        let mut bytes = whole.as_bytes().to_vec();
        for _ in 0..rng.usize(1..5) {
            let at = rng.usize(..bytes.len());
            bytes.splice(at..at + rng.usize(..2), rng.choice(*b"()();[]\\BWCa\xff"));
        }
        if let Ok(first) = Source::record(&bytes).read() {
            let exported = export_all(&first.entries);
            let again = Source::record(&exported).read().unwrap();
            assert_eq!(
                (export_all(&again.entries), again.notes),
                (exported, vec![])
            );
        }
    }
}

#[test]
fn a_name_too_long_to_look_at_for_every_value_is_damage() {
    let record = format!("(;B[hh]{}{})", "A".repeat(500_000), "[]".repeat(250_000));
    let fault = Source::record(record).read().unwrap_err();
    assert!(
        matches!(fault, ImportError::Damaged { line: 1, .. }),
        "{fault}"
    );
}
