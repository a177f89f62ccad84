mod common;

use common::{drawn_game, from_fragment, game, import, points, random_game};
use gomoku::records::{ExportError, Format, ImportError, MAX_BYTES, Source};
use gomoku::rules::{Board, Game, Rule, Size, Stone};

/// Checks that `record` is the game H8, I9, G10, and returns its note.
#[track_caller]
fn note_of(record: impl AsRef<[u8]>) -> Option<String> {
    let shown = String::from_utf8_lossy(record.as_ref());
    let imported = import(&record).unwrap_or_else(|error| panic!("{shown}: {error}"));
    assert_eq!(imported.game.moves(), points("h8 i9 g10"), "{shown}");
    imported.note
}

#[track_caller]
fn refusal(record: impl AsRef<[u8]>) -> String {
    import(&record).unwrap_err().to_string()
}

/// Each row is a record, ` => `, and the sentence that refuses it.
#[track_caller]
fn assert_refusals(rows: &[&str]) {
    for row in rows {
        let (record, sentence) = row.split_once(" => ").unwrap();
        assert_eq!(refusal(record), sentence, "{record}");
    }
}

#[test]
fn position_text_is_read_as_people_type_it() {
    for record in [
        "h8i9g10",
        "H8 I9 G10\r\n",
        "\u{feff}h8, i9,\u{a0}g10.",
        "h8_i9_g10\u{200b}",
        "h 8; i 9; g 10",
        "1. h8 i9 2. g10",
        "1.h8 2.i9 3.g10",
        "1) h8\n2) i9\n3) g10\n",
        "1\th8\ti9\r2\tg10",
        "\"h8\",\"i9\",\"g10\"",
        "[Event \"?\"]\n[Black \"a1 [x]\"]\n\n1. h8 i9 2. g10 white 3. -- black 1-0\n",
        "https://example.org/v2/gomoku/#h8i9g10",
        " https://www.gomocalc.com/#/h8i9g10\n",
        "gomocalc.com/#/h8i9g10",
        "#h8%20i9%2Cg10",
    ] {
        assert_eq!(note_of(record), None, "{record}");
    }
}

#[test]
fn bad_position_text_names_the_move() {
    assert_refusals(&[
        " \n => The record holds no moves.",
        "https://example.org/ => The record holds no moves.",
        "h8i9h8 => Move 3, H8, is on a point already taken.",
        "h8u9 => Move 2, “u9”, is off the board.",
        "h8 i21 => Move 2, “i21”, is off the board.",
        "a0 => Move 1, “a0”, is off the board.",
        "h8 ii9 => Move 2, “ii9”, is not a point.",
        "h8 i => Move 2, “i”, is not a point.",
        "h8 i9 g1\n0 => Move 4, “0”, is not a point.",
        "h8i9#g10 => Move 3, “#g10”, is not a point.",
        "[h8, i9] => Move 1, “[h8”, is not a point.",
        "a1h8b1h9c1h10d1j4e1h11 => Move 10, H11, comes after five in a row.",
    ]);
    let overfull = Format::Text.export(&drawn_game()).unwrap() + "h8";
    assert_eq!(
        refusal(overfull),
        "Move 226, H8, comes after the game is drawn."
    );
}

#[test]
fn quoted_input_is_cut_short() {
    assert_eq!(
        refusal(format!("h8 {}", "é".repeat(5000))),
        format!("Move 2, “{}…”, is not a point.", "é".repeat(20))
    );
}

#[test]
fn psq_is_read_with_or_without_its_trailer() {
    for record in [
        "Piskvorky 15x15, 11:11, 0\r\n8,8,120\r\n9,7,0\r\n7,6,5\r\none.exe\r\n5row.zip\r\n-1\r\n1,Fastgame\r\n",
        "\u{feff}Piskvorky 15x15, 0:0, 1\n8,8\n\n9, 7\n7,6",
        "\npiskvorky 15x15\r8,8,0\r9,7,0\r7,6,0\r0\r",
    ] {
        assert_eq!(note_of(record), None, "{record}");
    }
}

#[test]
fn bad_psq_names_the_size_the_move_or_the_line() {
    assert_refusals(&[
        "Piskvorky 22x22, 7:7, 0\n8,8,0 => The record is for a 22x22 board. Boards are square, from 9x9 to 20x20, and Renju's is 15x15.",
        "Piskvorky 15x20, 7:7, 0 => The record is for a 15x20 board. Boards are square, from 9x9 to 20x20, and Renju's is 15x15.",
        "Piskvorky big, 7:7 => The record's board size, “big”, cannot be read.",
        "Piskvorky 15x15\n8,8\n0,3,1\n9,9 => Move 2, “0,3,1”, is off the board.",
        "Piskvorky 15x15\n8,8\n-2,3\n9,9 => Move 2, “-2,3”, is off the board.",
        "Piskvorky 15x15\n8,8\n8,8\n9,9 => Move 2, H8, is on a point already taken.",
        "Piskvorky 15x15\n8,8\n\nname\n9,9 => The record is damaged on line 4, at “name”.",
        "Piskvorky 15x15\n8,8\n9, => The record is damaged on line 3, at “9,”.",
        "Piskvorky 15x15\n8,8\n9,x,5\n-1 => The record is damaged on line 3, at “9,x,5”.",
        "Piskvorky 15x15\n8;8;0 => The record is damaged on line 2, at “8;8;0”.",
    ]);
}

#[test]
fn sgf_is_read_with_the_quirks_of_real_files() {
    for record in [
        &b"(;FF[4]GM[4]SZ[15];B[hh];W[ig];B[gf])"[..],
        b"(;GM[1]B[hh]W[ig]B[gf]SZ[15:15])",
        b"(\r\n ;GM[5]\r\n ;B [hh] ;W[ig]\r\n ;B[gf]\r\n;)\r\n",
        b"(;C[not a move: \\];B[aa\\] (;) \\\\];B[hh];W[ig];B[gf])",
        b"(;SiZe[15]AB[];Black[hh];w[ig](;B[GF]))",
    ] {
        assert_eq!(note_of(record), None);
    }
    let mislabelled = b"(;CA[UTF-8]PB[\xba\xda\xb7\xbd];B[hh]LB[aa:\xb0\xd7][bb:x];W[ig];B[gf])";
    assert!(note_of(mislabelled).unwrap().contains("not in UTF-8"));
}

#[test]
fn each_result_ends_a_game() {
    let record = "[Round \"1\"] 1. h8 i9 2. g10 0-1 [Round \"2\"] 1. h8 1/2-1/2 1. a1 *";
    assert_eq!(note_of(record), None);
    assert_eq!(Source::record(record).read().unwrap().entries.len(), 3);
}

#[test]
fn what_is_left_out_is_said() {
    for (record, note) in [
        (
            "(;B[hh](;W[ig](;B[gf])(;B[ao]))(;AW[bn]))",
            "Part of a variation in game 1 was left out. The position is changed after move 1. Stones can only be set up at the start.",
        ),
        (
            "(;B[hh];W[ig](;B[gf])(;B[ao]))\n(;SZ[21];B[ss])",
            "Game 2 was left out. The record is for a 21x21 board. Boards are square, from 9x9 to 20x20, and Renju's is 15x15.",
        ),
        (
            "My game (2024)\n(;B[hh];W[ig];B[gf])",
            "Text outside the game was left out.",
        ),
        (
            "(;B[hh];W[ig];B[gf]);W[ao])",
            "Text outside the game was left out.",
        ),
    ] {
        assert_eq!(note_of(record).as_deref(), Some(note), "{record}");
    }
}

#[test]
fn bad_sgf_names_the_cause() {
    assert_refusals(&[
        "(;B[ss]SZ[21]) => The record is for a 21x21 board. Boards are square, from 9x9 to 20x20, and Renju's is 15x15.",
        "(;B[ao];AB[hh]) => The position is changed after move 1. Stones can only be set up at the start.",
        "(;RU[0];B[hh];W[]) => Move 2 is a pass, which only Renju allows.",
        "(;RU[1];B[hh];W[tt]) => Move 2 is a pass, which only Renju allows.",
        "(;B[hh];B[ig]) => Move 2 is Black's, but it is White's turn.",
        "(;W[hh]) => Move 1 is White's, but it is Black's turn.",
        "(;B[hh];W[po]) => Move 2, “po”, is off the board.",
        "(;B[hh];W[i9]) => Move 2, “i9”, is not a point.",
        "(;B[hh];W[hh]) => Move 2, H8, is on a point already taken.",
        "(;B[hh];W[i => The record is cut short: a bracket is never closed.",
        "(;B[hh];W => The record is cut short: a bracket is never closed.",
        "(;B[hh]\n;Wii] ;B[gf]) => The record is damaged on line 2, at “Wii]”.",
    ]);
}

#[test]
fn deep_nesting_needs_no_stack() {
    let depth = MAX_BYTES / 4;
    let (open, close) = ("(;".repeat(depth), ")".repeat(depth));
    assert_eq!(note_of(format!("{open}B[hh];W[ig];B[gf]{close}")), None);
}

#[test]
fn the_size_limit_is_exact() {
    let mut record = b"h8i9g10".to_vec();
    record.resize(MAX_BYTES, b' ');
    assert_eq!(note_of(&record), None);
    record.push(b' ');
    assert_eq!(refusal(&record), "The record is larger than 4 MB.");
    let fragment = String::from_utf8(record).unwrap();
    assert!(from_fragment(&fragment).unwrap().is_err());
}

#[test]
fn utf16_is_refused_by_name() {
    for format in Format::ALL {
        let text = format.export(&game("h8i9")).unwrap();
        let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert!(refusal(bytes).starts_with("The file is not UTF-8 text."));
    }
}

#[test]
fn fragments_are_anchors_games_or_damaged_games() {
    for anchor in ["", "faq", "how-to-play", "rules", "tips", "step-2"] {
        assert_eq!(from_fragment(anchor), None, "{anchor}");
    }
    assert_eq!(from_fragment("H8i9"), Some(Ok(game("h8i9"))));
    let damaged = from_fragment("h8i9g").unwrap().unwrap_err();
    assert_eq!(damaged.to_string(), "Move 3, “g”, is not a point.");
}

#[test]
fn exports_are_spelled_as_other_programs_expect() {
    assert_eq!(
        Format::ALL.map(|format| format.export(&game("a1o2")).unwrap()),
        [
            "freestyle:a1o2",
            "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Freestyle]AP[Gomoku:0.1.0]RE[?];B[ao];W[on])\n",
            "Piskvorky 15x15, 0:0, 0\r\n1,15,0\r\n15,14,0\r\n-1\r\n0,Freestyle\r\n",
        ]
    );
    for (game, result) in [
        (game("a1h8b1h9c1h10d1j4e1"), "RE[B+]"),
        (game("o1a1h8b1h9c1h10d1j4e1"), "RE[W+]"),
        (drawn_game(), "RE[0]"),
    ] {
        assert!(
            Format::Sgf.export(&game).unwrap().contains(result),
            "{result}"
        );
    }
}

#[test]
fn every_export_imports_to_the_same_game() {
    let mut rng = fastrand::Rng::with_seed(1);
    let games = (1..=225).map(|moves| random_game(&mut rng, moves));
    for game in games.chain([drawn_game()]) {
        for format in Format::ALL {
            let imported = import(format.export(&game).unwrap().as_bytes()).unwrap();
            assert_eq!((&imported.game, imported.note), (&game, None));
        }
        assert_eq!(
            from_fragment(&Format::Text.export(&game).unwrap()),
            Some(Ok(game))
        );
    }
    for format in Format::ALL {
        let empty = format.export(&Game::default()).unwrap();
        assert_eq!(import(empty).unwrap_err(), ImportError::NoMoves);
    }
}

#[test]
fn a_rule_and_a_set_up_survive_every_format_that_can_hold_them() {
    let mut rng = fastrand::Rng::with_seed(7);
    for round in 0..300 {
        let mut board = Board::new([Rule::Freestyle, Rule::Standard, Rule::Renju][round % 3]);
        let mut point = || Size::USUAL.point(rng.usize(..7), rng.usize(..7)).unwrap();
        (0..round % 4).for_each(|stone| board.set(point(), Some(Stone::to_move_after(stone))));
        let mut game = Game::set_up(board, Stone::BOTH[usize::from(round % 5 == 0)]).unwrap();
        (0..=round / 4).for_each(|_| game.play(point()).unwrap_or(()));
        for format in Format::ALL {
            if format == Format::Psq && game.is_set_up() {
                assert_eq!(format.export(&game), Err(ExportError::SetUpInPsq));
            } else {
                let read = import(format.export(&game).unwrap()).unwrap();
                assert_eq!((&read.game, read.note), (&game, None));
            }
        }
        assert_eq!(
            from_fragment(&Format::Text.export(&game).unwrap()),
            Some(Ok(game))
        );
    }
}

#[test]
fn a_psq_has_its_rule_in_its_league() {
    for (league, rule) in [
        ("1,Fastgame", Rule::Freestyle),
        ("2,Standard2", Rule::Standard),
        ("0,Renju", Rule::Renju),
    ] {
        let record = format!("Piskvorky 15x15\n8,8\nrenju.exe\n-1\n{league}\n");
        assert_eq!(import(record.as_bytes()).unwrap().game.rule(), rule);
    }
    let foul = game("renju:f8a1g8a3h6a5h7a7h8");
    assert!(
        Format::Psq
            .export(&foul)
            .unwrap()
            .ends_with("-1\r\n2,Renju\r\n")
    );
}

#[test]
fn arbitrary_bytes_give_a_game_or_a_short_sentence() {
    const SYNTAX: &[u8] = b"()[];\\,.:#/\" \r\n-019ABWSZhx\xc3\xa9";
    let mut rng = fastrand::Rng::with_seed(2);
    let mut loaded = 0;
    for round in 0..30_000 {
        let mut bytes = Format::ALL[round % 3]
            .export(&random_game(&mut rng, 6))
            .unwrap()
            .into_bytes();
        for _ in 0..1 << rng.u8(..7) {
            let start = rng.usize(..=bytes.len());
            let end = bytes.len().min(start + rng.usize(..3));
            let byte = [rng.u8(..), SYNTAX[rng.usize(..SYNTAX.len())]][rng.usize(..2)];
            bytes.splice(start..end, [byte]);
        }
        match import(&bytes) {
            Ok(_) => loaded += 1,
            Err(error) => {
                let sentence = error.to_string();
                assert!(sentence.ends_with('.') && sentence.chars().count() < 100);
            }
        }
    }
    assert!((1000..29_000).contains(&loaded), "{loaded} loaded");
}
