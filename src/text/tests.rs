use std::fmt::Display;

use super::{Linked, fluent::Source, pattern::fill};

const ENGLISH: &str = "
language = en
side = { $side ->
    [black] Black
   *[white] White
}
wins = { side } wins at { $point } in { $count ->
    [one] one move
   *[other] { $count } moves
}.
";

const RUSSIAN: &str = "
language = ru
wins = { $point }: победа { $side ->
    [black] чёрных
   *[white] белых
} { $count ->
    [0] сразу
    [one] за { $count } ход
    [few] за { $count } хода
   *[many] за { $count }
        ходов
}.
";

fn compile(source: &str) -> anyhow::Result<String> {
    Source::parse(source)?.compile(&Source::parse(ENGLISH)?.signatures()?)
}

fn wins(source: &str, side: &str, point: &str, count: usize) -> String {
    filled(source, side, point, count).text
}

fn filled(source: &str, side: &str, point: &str, count: usize) -> Linked {
    let compiled = compile(source).unwrap();
    let lines: Vec<&str> = compiled.lines().collect();
    let mut text = Linked::default();
    // Arguments and messages are both in the order of their names.
    let arguments: [&dyn Display; 3] = [&count, &point, &side];
    fill(&mut text, lines[2], &arguments, lines[0]);
    text
}

#[test]
fn each_language_has_its_own_order_cases_and_plurals() {
    assert_eq!(
        wins(ENGLISH, "black", "H8", 1),
        "Black wins at H8 in one move."
    );
    assert_eq!(
        wins(ENGLISH, "white", "H8", 101),
        "White wins at H8 in 101 moves."
    );
    for (count, ending) in [
        (0, "сразу"),
        (1, "за 1 ход"),
        (3, "за 3 хода"),
        (11, "за 11 ходов"),
        (21, "за 21 ход"),
        (212, "за 212 ходов"),
        (1022, "за 1022 хода"),
    ] {
        assert_eq!(
            wins(RUSSIAN, "black", "H8", count),
            format!("H8: победа чёрных {ending}.")
        );
    }
}

#[test]
fn an_argument_stays_text() {
    assert_eq!(
        wins(ENGLISH, "black", "{0{*:}", 2),
        "Black wins at {0{*:} in 2 moves."
    );
}

#[test]
fn a_link_may_hold_an_argument_and_an_argument_makes_no_link() {
    let source = ENGLISH.replace("wins at { $point }", "[wins at { $point }](five)");
    let Linked { text, links } = filled(&source, "black", "[a](b)", 1);
    assert_eq!(text, "Black wins at [a](b) in one move.");
    assert_eq!(links, [(6..20, "five".into())]);
}

#[test]
fn a_file_saved_on_windows_reads_the_same() {
    let windows = format!("\u{feff}{}", RUSSIAN.trim_start().replace('\n', "\r\n"));
    assert_eq!(compile(&windows).unwrap(), compile(RUSSIAN).unwrap());
}

#[test]
fn mistakes_are_named() {
    for (from, to, cause) in [
        ("wins =", "won =", "won is never used"),
        ("language = ru", "", "language is missing"),
        ("language = ru", "language = qq", "plurals of qq"),
        (
            "language = ru",
            "language = ru\nlanguage = ru",
            "language is defined twice",
        ),
        (
            "{ $point }",
            "{ $point } { $pont }",
            "wins: there is no argument $pont",
        ),
        ("{ $point }", "H8", "wins leaves out $point"),
        ("победа", "{ $side }", "wins: $side is a keyword"),
        ("победа", "{ victory }", "wins: victory is missing"),
        ("победа", "{ wins }", "wins: a phrase includes itself"),
        ("победа", "{ NUMBER($count) }", "wins: only text"),
        ("победа", "{ \"{\" }", "wins: a message cannot hold a brace"),
        ("победа", "}", "line 3"),
        ("победа", "[победа", "wins: square brackets"),
        ("победа", "[победа]", "wins: square brackets"),
        ("победа", "победа](five)", "wins: square brackets"),
        ("[black]", "[blak]", "wins: $side is never blak"),
        ("[few]", "[some]", "wins: $count is never some"),
    ] {
        let message = format!("{:#}", compile(&RUSSIAN.replace(from, to)).unwrap_err());
        assert!(message.contains(cause), "{to:?} gave {message:?}");
    }
    assert_eq!(
        compile("language = ru").unwrap_err().to_string(),
        "wins is missing"
    );
}
