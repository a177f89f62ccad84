mod common;

use common::point;
use gomoku::{
    rules::{Size, Stone},
    store::{Action, Command, State},
};

fn read(entry: &str) -> Result<Command, String> {
    Command::parse(entry, Size::USUAL)
}

/// What is said after each entry is typed, in a game with a black three on row 8.
fn answers(entries: &[&str]) -> Vec<String> {
    let mut state = State::default().reduce(Action::OpenLink("e8a1f8c1g8".into()));
    let answer = |entry: &&str| {
        state = state.clone().reduce(Action::Type(read(entry).unwrap()));
        state.announcement().text.clone()
    };
    entries.iter().map(answer).collect()
}

#[test]
fn a_move_is_read_as_people_type_it() {
    for entry in [
        "h8",
        "H 8",
        " h8 ",
        "H8.",
        "h\u{a0}8",
        "ｈ８",
        "Ｈ\u{3000}８。",
        "h٨",
        "h۸",
    ] {
        assert_eq!(read(entry), Ok(Command::Play(point("h8"))), "{entry:?}");
    }
    assert_eq!(read("Next  Black"), Ok(Command::JumpToNext(Stone::Black)));
}

#[test]
fn a_wrong_entry_says_what_is_wrong() {
    for (entry, cause) in [
        ("p3", "A to O"),
        ("h16", "1 to 15"),
        ("h0", "1 to 15"),
        ("", "such as H8"),
        ("é", "Type help"),
    ] {
        let message = read(entry).unwrap_err();
        assert!(message.contains(cause), "{entry:?} gave {message:?}");
    }
}

#[test]
fn jumps_go_in_reading_order_and_wrap() {
    assert_eq!(
        answers(&[
            "next white",
            "next white",
            "next white",
            "next black",
            "jump"
        ]),
        [
            "A1, white",
            "C1, white",
            "A1, white",
            "E8, black",
            "G8, black, last move"
        ]
    );
}

#[test]
fn the_position_is_told_in_words() {
    assert_eq!(
        answers(&["last", "white", "threats", "lines f8", "e8"]),
        [
            "Black G8.",
            "White has 2 stones: A1 and C1.",
            "Black has an open three, E8 to G8: open four at D8 or H8.",
            "Through F8. Row 8: three black, E8 to G8, open at both ends. Column F: one black, F8. \
             Rising diagonal: one black, F8. Falling diagonal: one black, F8.",
            "E8 is taken.",
        ]
    );
}
