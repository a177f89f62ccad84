//! A record's rule, result and picture are those that other programs give it.

mod common;

use common::{game, import};
use gomoku::{
    records::{
        ExportError, Format, Source, Stated,
        notation::{write_game, write_tree},
    },
    rules::{Game, IllegalMove, Move, Rule, Tree},
};

/// White's J10 wins in Renju, since the only block is forbidden.
const TRAP: &str = "h6f9i12j8i11g8i8g9i9i10j11e10h7g10g7h10f10j10";
const BLACKS_SIX: &str = "a1a3b1c3c1e3e1g3f1i3d1";

const COMMON: [Rule; 3] = [Rule::Freestyle, Rule::Standard, Rule::Renju];

fn tree(record: &str, selected: Rule) -> Tree {
    let read = Source::record(record).read_under(selected);
    read.unwrap_or_else(|why| panic!("{record}: {why}"))
        .entries
        .remove(0)
        .tree
}

/// The rule that it gets while each is selected.
fn rules(record: &str) -> [Rule; 3] {
    COMMON.map(|selected| tree(record, selected).position().rule())
}

#[test]
fn a_record_that_any_rule_explains_gets_the_selected_one() {
    for record in [
        TRAP,
        &format!("https://www.gomocalc.com/#/{TRAP}"),
        "https://www.playok.com/p/?g=gm+h8i9",
        "(;RE[B+R];B[hh])",
        "(;RU[Swap2];B[hh])",
        "Piskvorky 15x15\n8,8\n-1\n1,Fastgame\n",
        "15\n15\n1\n7 7\n",
        "a1a3b1c3c1e3d1g3e1 1-0",
    ] {
        assert_eq!(rules(record), COMMON, "{record}");
    }
}

#[test]
fn our_own_links_and_files_keep_their_rule() {
    let files = Format::ALL.map(|format| format.export(&game(TRAP)).unwrap());
    for record in files.into_iter().chain([format!("https://a.org/#{TRAP}")]) {
        assert_eq!(rules(&record), [Rule::Freestyle; 3], "{record}");
    }
    let mangled = Source::Fragment(format!("{BLACKS_SIX})."))
        .read_under(Rule::Renju)
        .unwrap();
    assert_eq!(
        (mangled.first_game(), &mangled.notes[..]),
        (Some(&game(BLACKS_SIX)), &[][..])
    );
}

#[test]
fn the_moves_and_the_result_choose_the_rule() {
    let sgf = Format::Sgf
        .export(&game(BLACKS_SIX))
        .unwrap()
        .replace("RU[Freestyle]", "");
    for (record, rule) in [
        (sgf.replace("RE[B+]", "RE[W+]"), Rule::Renju),
        (sgf, Rule::Freestyle),
        (format!("{BLACKS_SIX} 0-1"), Rule::Renju),
        (format!("{BLACKS_SIX} Black wins"), Rule::Freestyle),
        (format!("{BLACKS_SIX} 1/2-1/2"), Rule::Standard),
        (format!("{BLACKS_SIX}h8"), Rule::Standard),
        ("h8 pass i9".into(), Rule::Renju),
        ("(;B[hh](;W[ii])(;W[]))".into(), Rule::Renju),
    ] {
        assert_eq!(rules(&record), [rule; 3], "{record}");
    }
    let past_a_foul = "f8a1g8a3h6a5h7a7h8o1";
    assert_eq!(
        rules(past_a_foul),
        [Rule::Freestyle, Rule::Standard, Rule::Freestyle]
    );
}

#[test]
fn a_winner_that_hangs_on_the_rule_is_said() {
    let note = |record: &str, selected| {
        let notes = Source::record(record).read_under(selected).unwrap().notes;
        String::from_iter(notes.iter().map(ToString::to_string))
    };
    let freestyle = "The record names no rule, and under Freestyle, Black would win.";
    assert_eq!(note(BLACKS_SIX, Rule::Renju), freestyle);
    assert_eq!(note(BLACKS_SIX, Rule::Standard), freestyle);
    assert_eq!(note("f8a1g8a3h6a5h7a7h8", Rule::Freestyle), "");
}

#[test]
fn renjunet_names_its_rule_result_and_players_by_number() {
    let file = |rule| {
        format!(
            r#"<?xml version="1.0"?><database><rules><rule id="1" name="Soosyrv-8"><info>a</info></rule>
            <rule id="4" name="Gomoku - swap2"/><rule id="0" name="Classic"/></rules>
            <players><player id="1" name="Ann" surname="O&apos;Lee"/><player id="4" name="Qi"/></players>
            <tournaments><tournament id="1" name="Cup [A]"/></tournaments>
            <games><game id="9" tournament="1" rule="{rule}" black="1" white="4" bresult="0"><move>h8 i9</move></game></games>"#
        )
    };
    for (number, rule) in [
        (1, Rule::Renju),
        (4, Rule::Standard),
        (0, Rule::Renju),
        (7, Rule::Renju),
    ] {
        assert_eq!(rules(&file(number)), [rule; 3], "{number}");
    }
    assert_eq!(
        write_tree(&tree(&file(1), Rule::Freestyle)),
        r"renju:h8i9,black:Ann O'Lee,white:Qi,0:,.EV:Cup [A\],0:h8i9,.XR:W+"
    );
}

#[test]
fn a_result_is_read_as_people_write_it() {
    for (expected, endings) in [
        (
            "Black wins by resignation",
            "White resigns|resign|Resigns 1-0|white resigned.|(White resigns)|1-0 {White resigns}|White resigns 1-0|B+R|\nBlack won by resignation|白认输|Белые сдались|Trắng xin thua|백 기권",
        ),
        (
            "White wins on time",
            "0-1 on time|White wins on time|Black lost on time|W+Time|黒時間切れ",
        ),
        (
            "Black wins",
            "1-0|Black wins!|\nResult: 1-0|黑胜|黒の勝ち|흑 승|Đen thắng",
        ),
        ("Draw", "1/2-1/2|½-½|Draw|draw agreed|和棋"),
    ] {
        for ending in endings.split('|') {
            let record = format!("1. h8 i9 2. g7 {ending}");
            let all = Source::record(&record)
                .read()
                .unwrap_or_else(|why| panic!("{record}: {why}"));
            let [only] = &all.entries[..] else {
                panic!("{record}")
            };
            let found = (
                write_game(only.tree.position()),
                Stated::of(&only.tree).map(|it| it.to_string()),
            );
            assert_eq!(
                (found, &all.notes[..]),
                (("h8i9g7".into(), Some(expected.into())), &[][..]),
                "{record}"
            );
        }
    }
}

#[test]
fn tags_are_kept_unless_a_swap_leaves_their_colours_in_doubt() {
    let tags = r#"[Event "Cup"][Date "????.??.??"][Black "Ann"][White "?"][Result "1-0"]"#;
    let read = |moves| write_tree(&tree(&format!("{tags}\n{moves}"), Rule::Freestyle));
    assert_eq!(read("1. h8 i9"), "h8i9,black:Ann,0:,.EV:Cup,0:h8i9,.XR:B+");
    assert_eq!(
        read("1. h8 i9 2. g7 black 3. -- 1-0"),
        "h8i9g7,0:,.EV:Cup,.GC:Black%3a Ann%0a1-0"
    );
}

#[test]
fn a_pass_is_a_move_in_renju_alone() {
    assert_eq!(Game::default().play(Move::Pass), Err(IllegalMove::Pass));
    for text in [
        "renju:h8passi9",
        "renju:passh8",
        "renju:h8pass",
        "renju:pass",
        "renju:h8passpass",
    ] {
        let passed = game(text);
        assert_eq!(write_game(&passed), text);
        assert_eq!(passed.is_over(), text.ends_with("passpass"));
        let files = [Format::Text, Format::Sgf].map(|format| format.export(&passed).unwrap());
        for record in files
            .into_iter()
            .chain([format!("See https://a.org/#{text}, Ann")])
        {
            assert_eq!(import(&record).unwrap().game, passed, "{record}");
        }
        assert_eq!(Format::Psq.export(&passed), Err(ExportError::PassInPsq));
    }
}

#[test]
fn every_format_draws_the_same_picture() {
    for source in [
        Source::record("h8 i9 j10 a15"),
        Source::record("(;B[hh];W[ig];B[jf];W[aa])"),
        Source::record("(GM[4]SZ[15];B[hh];W[ig];B[jf];W[aa])"),
        Source::record("Piskvorky 15x15\n8,8\n9,7\n10,6\n1,1\n"),
        Source::record("\u{feff}15\r\n15\r\n4\r\n7 7\r\n6 8\r\n5 9\r\n0 0"),
        Source::Pos(vec![4, 112, 8 * 15 + 6, 9 * 15 + 5, 0]),
    ] {
        let all = source.read().unwrap();
        assert_eq!(
            (all.first_game(), &all.notes[..]),
            (Some(&game("h8i9j10a15")), &[][..]),
            "{source:?}"
        );
    }
    assert!(Source::is_pos("Game 1.POS") && !Source::is_pos("pos"));
}

#[test]
fn a_refusal_names_the_real_cause() {
    let other = |sign| format!("The record is of another game than Gomoku, to judge by “{sign}”.");
    let taken = "Move 2, H8, is on a point already taken.";
    let short = "The file is cut short: it holds 1 of its 2 moves.";
    for (record, sentence) in [
        ("(;GM[4]SZ[15];B[hh]C[a\u{1}b];W[hh])", taken),
        ("h8 {a\u{1}b} h8", taken),
        ("Piskvorky 15x15\n8,8\n8,8\n9,9\na\u{1}.exe", taken),
        (
            "(;C[\u{1}];B[hh]",
            "The record is cut short: a bracket is never closed.",
        ),
        ("1. e4 e5 2. Nf3 Nc6", &other("Nf3")),
        ("[Event \"?\"]\n1. e4 d5 2. exd5", &other("exd5")),
        ("(;GM[4]SZ[15]RU[Pente];B[hh];W[ii])", &other("Pente")),
        ("(;SZ[21]RU[Connect6];B[hh])", &other("Connect6")),
        ("[Game \"Keryo-Pente\"] h8", &other("Keryo-Pente")),
        ("h8 Bg7", "Move 2, “Bg7”, is not a point."),
        (
            "22\n22\n1\n7 7\n",
            "The record is for a 22x22 board. Boards are square, from 9x9 to 20x20, and Renju's is 15x15.",
        ),
        ("15\n15\n2\n7 7\n8", short),
        (
            "15\n15\n1\n7 7\n8 8\n",
            "The record is damaged on line 5, at “8 8”.",
        ),
        (
            "15\n15\n2\n7 7\n-1 3\n",
            "Move 2, “-1 3”, is off the board.",
        ),
    ] {
        assert_eq!(
            import(record).unwrap_err().to_string(),
            sentence,
            "{record}"
        );
    }
    for (bytes, sentence) in [
        (&[2, 112][..], short),
        (&[2, 112, 112], taken),
        (&[], "The record holds no moves."),
    ] {
        assert_eq!(
            Source::Pos(bytes.into()).read().unwrap_err().to_string(),
            sentence
        );
    }
}

#[test]
fn a_verdict_ends_a_game_only_if_another_begins() {
    for (record, games) in [
        ("1. h8 i9 2. g7 (White loses)\nf6 3. e5", "h8i9g7f6e5"),
        ("1. h8 i9\nBlack wins\n2. g7", "h8i9g7"),
        ("1. h8 i9 Draw\n1. a1", "h8i9,2:,.XR:0 a1"),
        ("h8 i9 Draw\nh8 a1", "h8i9,2:,.XR:0 h8a1"),
    ] {
        let entries = Source::record(record).read().unwrap().entries;
        let found = Vec::from_iter(entries.iter().map(|it| write_tree(&it.tree)));
        assert_eq!(found.join(" "), games);
    }
    let refusal = import("h8 i9\nBlack wins\ng7").unwrap_err();
    assert_eq!(refusal.to_string(), "Move 3, “Black wins”, is not a point.");
}

#[test]
fn a_stated_result_is_told_from_the_one_that_we_write() {
    for record in [
        format!("freestyle:{BLACKS_SIX}"),
        format!("{BLACKS_SIX} 1-0"),
    ] {
        let first = tree(&record, Rule::Freestyle);
        assert_eq!(Stated::of(&first).is_some(), record.ends_with("1-0"));
        assert_eq!(
            tree(&gomoku::records::write_sgf(&first, ""), Rule::Renju),
            first
        );
    }
}
