//! Records as people really send them: inside messages, with titles, mangled or cut short.

mod common;

use common::{from_fragment, game, import};
use gomoku::records::{Source, notation::write_game};

const STRAY_TEXT: &str = "Text outside the game was left out.";
const NOT_A_RECORD: &str =
    "The record holds no moves that can be read. Use position text such as h8 i9, SGF or PSQ.";
const NOT_TEXT: &str = "The file is not UTF-8 text. Save it as position text, SGF or PSQ.";
const CUT_SHORT: &str = "The record's last move is cut short.";

/// Checks that each record is the game H8, I9, G10, with this note or none.
#[track_caller]
fn assert_read(note: &str, records: &[&str]) {
    for record in records {
        let imported = import(record.as_bytes()).unwrap_or_else(|why| panic!("{record}: {why}"));
        assert_eq!(write_game(&imported.game), "h8i9g10", "{record}");
        assert_eq!(imported.note.unwrap_or_default(), note, "{record}");
    }
}

#[track_caller]
fn assert_refused(sentence: &str, records: &[impl AsRef<[u8]>]) {
    for record in records {
        let refusal = import(record).err().map(|why| why.to_string());
        assert_eq!(
            refusal.as_deref(),
            Some(sentence),
            "{}",
            record.as_ref().escape_ascii()
        );
    }
}

#[test]
fn a_link_is_found_in_brackets_and_punctuation() {
    assert_read(
        "",
        &[
            "(https://a.org/#h8i9g10)",
            "<https://a.org/#h8i9g10>.",
            "「https://a.org/#h8i9g10」。",
            "https://a.org/#h8i9g10؟",
            "**https://a.org/#h8i9g10**!!",
            "[https://a.org/#h8i9g10](https://a.org/#h8i9g10)",
            "https://a.org/五子棋_(1).html#h8i9g10%29",
            "https%3A%2F%2Fa.org%2F%23h8i9g10",
            "https://a.org/#h8i9g1\u{ff10}",
            "https://a.org/#h8 i9\ng10",
            "https://a.org/h8i9g10",
            "https://www.playok.com/p/?g=gm+h8i9g10#2",
        ],
    );
}

#[test]
fn a_link_is_found_in_a_message() {
    assert_read(
        STRAY_TEXT,
        &[
            "See https://a.org/#h8i9g10, then tell me",
            "Ann: a1?\nBob: https://a.org/#h8i9g10 j11 is next",
            "看 https://a.org/#h8i9g10，然后j11呢？",
            "[my game](https://a.org/#h8%20i9%20g10)",
            "Nice (;) https://a.org/#faq or https://a.org/#h8i9g10.Really",
            "Ann\nhttps://a.org/#h8i9g10\n10:32",
            "https://a.org/#h8i9g10?source=chat1",
        ],
    );
    assert_read("", &["[Site \"https://a.org/#a1\"]\n1. h8 i9 2. g10"]);
    let two = "https://a.org/#h8i9g10\nhttps://a.org/#a1";
    assert_read("", &[two]);
    assert_eq!(Source::record(two).read().unwrap().entries.len(), 2);
}

#[test]
fn a_rule_alone_is_an_empty_board_as_a_link_and_no_game_as_a_record() {
    for fragment in ["renju:", "RENJU:", "renju%3A。", "renju:)."] {
        let game = from_fragment(fragment).unwrap().unwrap();
        assert_eq!(write_game(&game), "renju:");
    }
    assert_refused(
        "The record holds no moves.",
        &["renju:", "https://a.org/#renju:"],
    );
}

#[test]
fn a_rule_and_a_set_up_are_found_in_a_message() {
    for text in [
        "standard:h8i9",
        "renju:h8i9",
        "setup:g7g8-a1-w",
        "setup:--w",
        "renju:setup:g7g8-a1-w:h8i9",
    ] {
        let link = format!("https://a.org/#{text}");
        for record in [
            text.into(),
            text.to_uppercase(),
            format!("({link})."),
            format!("Ann: see {link}, your move"),
            format!("[{link}]({link})"),
            format!("https://a.org/#{}。", text.replace(':', "%3A")),
        ] {
            let read = import(record.as_bytes()).unwrap_or_else(|why| panic!("{record}: {why}"));
            assert_eq!(write_game(&read.game), text, "{record}");
        }
        let game = from_fragment(&format!("{text}).")).unwrap().unwrap();
        assert_eq!(write_game(&game), text);
    }
    for record in [
        "Renju: 1. h8 i9",
        "Cup\nRenju:\nh8 i9",
        "Look at renju:h8i9",
        "[Rule \"Soosyrv-8\"] h8 i9",
    ] {
        assert_eq!(write_game(&game(record)), "renju:h8i9", "{record}");
    }
    assert_read(STRAY_TEXT, &["Standard: of play was low\nh8i9g10"]);
    assert_refused(
        "The set-up position cannot be read at “g7g8-a”.",
        &["See https://a.org/#setup:g7g8-a", "setup:g7g8-a"],
    );
    assert_refused(
        "Move 1 is Black's, but it is White's turn.",
        &["setup:a1--w: Black: h8"],
    );
    assert!(from_fragment("pente:h8i9").unwrap().is_err());
}

#[test]
fn a_damaged_link_is_not_taken_for_a_shorter_game() {
    assert_refused(
        "Move 3, “g”, is not a point.",
        &["See https://a.org/#h8i9g.", "(https://a.org/#h8_i9_g)"],
    );
    assert_refused(CUT_SHORT, &["https://a.org/#h8i9g1…"]);
    assert_read(
        "The link ends in an ellipsis, so later moves may be missing.",
        &["https://a.org/#h8i9g10…"],
    );
}

#[test]
fn a_fragment_survives_a_chat_program() {
    for end in [
        ").",
        "%29",
        "%E3%80%82",
        "!",
        "%20nice",
        "*",
        "&from=chat1",
        "/",
    ] {
        let fragment = format!("h8%2Ci9%67%EF%BC%910{end}");
        assert_eq!(from_fragment(&fragment), Some(Ok(game("h8i9g10"))), "{end}");
    }
    for fragment in ["h8i9g).", "h8)i9", "h8//i9", "h8_xx_i9", "h8i9g1%E2%80%A6"] {
        assert!(from_fragment(fragment).unwrap().is_err(), "{fragment}");
    }
    assert_eq!(from_fragment("#h8"), Some(Ok(game("h8"))));
    for anchor in ["faq).", "faq%E3%80%82", "%"] {
        assert_eq!(from_fragment(anchor), None, "{anchor}");
    }
}

#[test]
fn hyphens_and_full_width_characters_are_read() {
    assert_read(
        "",
        &[
            "Ｈ８，ｉ９　ｇ１０。",
            "H-8 I–9 G - 10",
            "h8-i9—g10",
            "h8 → i9 -> g10",
            "| 1 | h8 | i9 |\n| 2 | g10 |",
            "[Event “x”]\n1. h8 i9 2. g10 1–0",
            "Piskvorky 15x15\n8,8\n9,7\n７，６",
            "(;5A[aa][bb]C[［x］];B[hh];W[ig];B[gf])",
            "<games><game id=\"7\">\n<move>h8 i9 g10</move></game></games>",
        ],
    );
}

#[test]
fn titles_and_comments_are_left_out_with_a_note() {
    assert_read(
        STRAY_TEXT,
        &[
            "Spring cup, 15x15\n2024-05-01\n=====\nh8 i9 g10\nA fine game",
            "Black: Player1\nWhite: Player2\n\nh8i9g10",
            "第1局\r\nh8i9g10",
            "Game 2: h8 i9 g10",
            "1. h8 i9\nA quiet start\n2. g10",
            "h8 i9 g10 1-0 well played",
            "```\nPiskvorky 15x15\n8,8\n9,7\n7,6\n```",
            "Piskvorky cup\n Piskvorky 15x15, 0:0, 0\n8,8\n9,7\n7,6\n",
        ],
    );
    assert_read(
        "Comments were left out.",
        &[
            "1. h8!? i9 $2 2. g10?",
            "h8 {j10 is\nbetter} i9 (forced) g10",
            "# h7 was tried before\nh8 // not a1\ni9 g10",
        ],
    );
}

#[test]
fn what_may_be_a_move_is_never_left_out() {
    for (record, sentence) in [
        ("h8\nskip\ni9", "Move 2, “skip”, is not a point."),
        (
            "1. h8\n2. skip\n3. i9",
            "Move 2, “2. skip”, is not a point.",
        ),
        ("h8\ni9\ng", "Move 3, “g”, is not a point."),
        ("h8\nii9", "Move 2, “ii9”, is not a point."),
        ("с8\ni9", NOT_A_RECORD),
        ("h8 (i9) g10", "Move 2, “(i9)”, is not a point."),
        ("h8 {oh i9", "Move 2, “{oh”, is not a point."),
    ] {
        assert_refused(sentence, &[record]);
    }
}

#[test]
fn colour_words_must_agree_with_the_order_of_play() {
    assert_read(
        "",
        &[
            "Black: h8\nWhite: i9\nBlack: g10",
            "1. H8, black\n2. I9, white\n3. G10, black",
            "Black White\n1. h8 i9\n2. g10",
            "Black h8 i9 g10",
            "1. h8 i9 2. g10\nblack 3. --",
        ],
    );
    assert_refused(
        "Move 2 is Black's, but it is White's turn.",
        &[
            "Black h8 g7 f6\nWhite i9 i7",
            "h8 g7 black i9 i7 white",
            "h8 black i9",
        ],
    );
    assert_refused(
        "Move 1 is White's, but it is Black's turn.",
        &["White: h8\nBlack: i9", "h8 white\ni9 black"],
    );
    assert_refused(
        "Move 4 is Black's, but it is White's turn.",
        &["h8 i9 g10 Black: a1"],
    );
}

#[test]
fn another_board_or_game_is_named() {
    assert_refused(
        "The record is for a 21x21 board. Boards are square, from 9x9 to 20x20, and Renju's is 15x15.",
        &[
            "[GameType \"61,21\"]\n1. s19",
            "[BoardSize \"21\"] h8",
            "Cup, 21×21\nh8",
            "21x21\nh8",
            "Board size: 21\nh8",
        ],
    );
    assert_read("", &["[GameType \"61,15\"][White \"21x21\"] h8 i9 g10"]);
    assert_refused(
        "The record is of another game than Gomoku, to judge by “GM[11]”.",
        &[
            "(;GM[11]SZ[15];B[hh])",
            "(;SZ[11]GM[11];B[a1])",
            "(;GM[11]SZ[11])",
        ],
    );
}

#[test]
fn a_forfeit_loads_up_to_its_last_move() {
    let psq = |moves: &str| {
        format!(
            "Piskvorky 15x15, 11:11, 0\n{}\na.exe\n-1\n",
            moves.replace(' ', "\n")
        )
    };
    for (last, reason) in [
        ("9,7", "Move 4, I9, is on a point already taken."),
        ("0,0", "Move 4, “0,0”, is off the board."),
    ] {
        let note = format!("The last move is illegal and was left out. {reason}");
        assert_read(&note, &[&psq(&format!("8,8 9,7 7,6 {last}"))]);
    }
    assert_refused("Move 1, “0,0”, is off the board.", &[psq("0,0")]);
    let past_six = import(psq("1,1 1,3 2,1 3,3 3,1 5,3 5,1 7,3 6,1 9,3 4,1 8,8").as_bytes());
    assert_eq!(past_six.unwrap().game.moves().len(), 12);
}

#[test]
fn psq_loses_no_move_silently() {
    assert_refused(
        CUT_SHORT,
        &["Piskvorky 15x15\n8,8,0\n7,1", "Piskvorky 15x15\n8,8,0\n7"],
    );
    assert_refused(
        "The record is damaged on line 2, at “8,8,0”.",
        &["Cup\rPiskvorky 15x15, 0:0, 0 8,8,0\r9,9,0"],
    );
}

#[test]
fn what_is_no_record_is_refused_by_listing_the_formats() {
    assert_refused(
        NOT_A_RECORD,
        &[
            "Well played (;)",
            "8H 9I",
            "8H9I",
            "2024\n15\n1\n7 7\n",
            "<!DOCTYPE html>\n<h1>Gomoku</h1>",
            "name,score\nAnn,3",
        ],
    );
    assert_refused(
        NOT_TEXT,
        &[
            &include_bytes!("../docs/screenshot.png")[..],
            include_bytes!("../assets/icon-512.png"),
            b"\x89PNG\r\n\x1a\n\0(;a[\xff]\x01",
            b"\x05xy\x8c",
            b"h8 \xa3\xe9\xa3\xb9",
        ],
    );
}

#[test]
fn an_sgf_value_whose_end_depends_on_the_encoding_is_refused() {
    assert_refused(
        "A name or comment in the record has another encoding than UTF-8. Save the file as UTF-8.",
        &[
            &b"(;B[hh]C[\x95\\];W[ig])"[..],
            b"(;B[hh]C[\x95\\\\];W[ig]C[x])",
            b"(;B[hh]C[\x8b\xc8\x95\\];W[ig])",
            b"(;PB[\x83]];B[hh])",
        ],
    );
    assert_read(
        "Some names or comments are not in UTF-8, and could not be read in full.",
        &[
            "(;C[\u{fffd}\\x];B[hh];W[ig];B[gf])",
            "(;PB[\u{fffd}]C[黑\\]];B[hh];W[ig];B[gf])",
        ],
    );
}

#[test]
fn a_picture_within_the_limit_is_not_called_too_large_once_decoded() {
    let picture = [0, 0xff].repeat(gomoku::records::MAX_BYTES / 2);
    let error = import(picture).unwrap_err();
    assert!(error.to_string().contains("SGF or PSQ"), "{error}");
}
