//! Whole trees: variations, annotations, set-up stones and rules.

use fastrand::Rng;

use super::{escape, write};
use crate::{
    records::{
        Note, Source,
        limits::{MAX_LIBRARY_BYTES, MAX_OWN_BYTES, MOST_TEXT, SPARE_MOVES},
        notation::{read_game, read_tree, write_game, write_tree},
    },
    rules::{Board, Game, Move, Node, Rule, Size, Stone, Tree},
    text::sentences,
};

/// The first game's text and the note, or else the refusal.
fn read(record: &str) -> Result<(String, String), String> {
    let all = Source::record(record)
        .read()
        .map_err(|why| why.to_string())?;
    Ok((
        write_tree(&all.entries[0].tree),
        sentences(all.notes.iter().map(Note::to_string)),
    ))
}

/// Each row is a record, ` => `, and its tree's text, with ` | ` and any note; or the refusal.
#[track_caller]
fn assert_rows(rows: &[&str]) {
    for row in rows {
        let (record, expected) = row.split_once(" => ").unwrap();
        let found = match read(record) {
            Ok((tree, note)) if note.is_empty() => tree,
            Ok((tree, note)) => format!("{tree} | {note}"),
            Err(refusal) => refusal,
        };
        assert_eq!(found, expected, "{record}");
    }
}

fn random_tree(rng: &mut Rng) -> Tree {
    let (rule, points) = (Rule::ALL[rng.usize(..3)], [20, 225][rng.usize(..2)]);
    let point = |rng: &mut Rng| Size::USUAL.points().nth(rng.u8(..points).into()).unwrap();
    let words = |rng: &mut Rng, letters: &str| -> String {
        let letters: Vec<char> = letters.chars().collect();
        (0..rng.usize(..8))
            .map(|_| letters[rng.usize(..letters.len())])
            .collect()
    };
    let mut board = Board::new(rule);
    for _ in 0..rng.usize(..2) * rng.usize(..12) {
        board.set(point(rng), rng.choice(Stone::BOTH));
    }
    let turn = Stone::BOTH[usize::from(rng.u8(..4) == 0)];
    let mut tree = Tree::new(Game::set_up(board, turn).unwrap_or(Game::new(rule)));
    for step in 0..rng.usize(1..30) {
        let node = tree.nodes().nth(rng.usize(..=tree.size())).unwrap();
        tree.go_to(node);
        match (step, rng.u8(..7)) {
            (1.., 0) => tree.set_comment(tree.cursor(), &words(rng, "a \n[]\\();:,%黑")),
            (1.., 2) => tree.play(Move::Pass).unwrap_or(()),
            (1.., 3 | 4) => {
                let name = rng.choice(["LB", "TR", "DT", "EV", "GC", "N", "BL", "5A", "XYZ", "XR"]);
                let value = |rng: &mut Rng| {
                    let parts = [(); 2].map(|()| escape(&words(rng, "a \n[]\\();,%3黑")));
                    parts.join(rng.choice(["", ":", "\\:"]).unwrap())
                };
                let values = (0..rng.usize(1..4)).map(|_| value(rng)).collect();
                tree.set_property(tree.cursor(), name.unwrap(), values);
            }
            (1.., 1) => tree.set_end(tree.cursor()),
            _ => (0..rng.usize(1..20)).for_each(|_| tree.play(point(rng)).unwrap_or(())),
        }
    }
    for side in Stone::BOTH {
        tree.set_name(side, words(rng, "a ]\\,é").trim());
    }
    tree
}

#[test]
fn every_collection_comes_back_whole() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..500 {
        let (mut exported, mut games) = (String::new(), Vec::new());
        for _ in 0..rng.usize(1..4) {
            let tree = random_tree(&mut rng);
            let tag: String = (0..rng.usize(..20)).map(|_| rng.char(' '..='~')).collect();
            exported += &write(&tree, &tag);
            // Which is how it is saved, and how it leaves the worker.
            assert_eq!(
                write(&read_tree(&write_tree(&tree)).unwrap(), ""),
                write(&tree, "")
            );
            games.push((write_tree(&tree), tag));
        }
        let back = Source::record(&exported).read().unwrap();
        let entries = back.entries.into_iter();
        let found = Vec::from_iter(entries.map(|entry| (write_tree(&entry.tree), entry.tag)));
        assert_eq!((found, back.notes), (games, vec![]), "{exported}");
    }
}

#[test]
fn a_tree_is_spelled_as_other_programs_expect() {
    let tree = "renju:setup:g7g8-a1-w:h8i9,black:Lee,0::Go],0:h8i9d4,1:c3:No";
    assert_eq!(
        write(&read_tree(tree).unwrap(), "loaded"),
        "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Renju]AP[Gomoku:0.1.0]RE[?]XP[loaded]PB[Lee]AB[gi][gh]AW[ao]PL[W]C[Go\\]]\
         ;W[hh](;B[ig](;)(;W[dl]))(;B[cm]C[No]))\n"
    );
}

#[test]
fn a_comment_goes_with_its_move() {
    assert_rows(&[
        "(;GC[Cup]PW[Qi]C[Go]B[hh]W[ig]C[x]) => h8i9,white:Qi,0::Go,.GC:Cup,0:h8i9:x",
        "(;B[hh];N[Name]C[x]W[ig];C[y];B[ao]) => h8i9a1,2::x%0ay,.N:Name",
        "(;B[hh](;W[ig])(;N[Other];W[ao])) => h8i9,1:a1,.N:Other",
        "(;B[hh]C[a\\\r\nb\r\nc\\:\\\\]) => h8,1::ab%0ac:\\",
        "(;PB[M\u{fffd}ller]PW[\u{fffd}\u{fffd}];B[hh]) => h8,black:M?ller | \
         Some names or comments are not in UTF-8, and could not be read in full.",
    ]);
}

#[test]
fn set_up_stones_are_read_or_refused_by_name() {
    assert_rows(&[
        "(;AB[ao:bn][hh]AW[co];AE[bo]) => setup:a1a2b2h8-c1-w",
        "(;AB[ao]AW[bn]) => setup:a1-b2-b",
        "(;AB[ao];B[hh]PL[W];W[ig]) => setup:a1--b:h8i9",
        "(;PL[2];W[hh]) => setup:--w:h8",
        "(;AB[ao]PL[B];W[hh]) => Move 1 is White's, but it is Black's turn.",
        "(;AW[bo:fo]) => The set-up position is already won: White has five in a row from B1.",
        "(;AB[ao:po]) => The set-up position cannot be read at “ao:po”.",
        "(;AB[ao]AW[ao]) => The set-up position has both a black and a white stone on A1.",
        "(;B[hh];AE[hh]) => The position is changed after move 1. Stones can only be set up at the start.",
        "(;B[hh](;W[ao])(;W[bn];PL[W])) => h8a1,1:b2 | Part of a variation in game 1 was left out. \
         The position is changed after move 2. Stones can only be set up at the start.",
    ]);
    let note = "Part of a variation in game 1 was left out. \
        It starts from another set-up position than the main line.";
    assert_rows(&[
        &format!("(;(;AB[ao](;W[hh])(;W[ig]))(;W[jf])) => setup:a1--w:h8,0:i9 | {note}"),
        &format!("(;(;B[hh])(;AB[ao];W[jf])) => h8 | {note}"),
    ]);
}

#[test]
fn the_rule_is_a_word_or_a_number() {
    for (names, prefix) in [
        ("0|Freestyle|free-style|Gomoku|", ""),
        ("1|standard|Exactly five|Standard, Swap2", "standard:"),
        (
            "4|2|RENJU|Soosyrv-8|Taraguchi-10|Free Renju|有禁手",
            "renju:",
        ),
    ] {
        for name in names.split('|') {
            let all = Source::record(format!("(;B[hh]RU[{name}])"))
                .read()
                .unwrap();
            let game = write_game(all.first_game().unwrap());
            assert_eq!((game, all.notes), (format!("{prefix}h8"), vec![]), "{name}");
        }
    }
    assert_rows(&[
        "(;RU[Omok];B[hh]) => h8,0:,.RU:Omok | The record's rule, “Omok”, is not played here.",
    ]);
}

#[test]
fn the_rule_decides_what_six_in_a_row_do() {
    let six = ";B[ao];W[am];B[bo];W[cm];B[co];W[em];B[eo];W[gm];B[fo];W[im];B[do]";
    let text = "a1a3b1c3c1e3e1g3f1i3d1";
    let note = "Play goes on past six in a row and no rule is named, \
        so the game was loaded under the rule of exactly five.";
    assert_rows(&[
        &format!(
            "({six}) => {text} | The record names no rule, and under Exactly five, nobody would have won."
        ),
        &format!("({six};W[hh]) => standard:{text}h8 | {note}"),
        &format!("({six}(;)(;W[hh])) => standard:{text},11:h8 | {note}"),
        &format!("(;RU[0]{six};W[hh]) => Move 12, H8, comes after five in a row."),
        &format!(
            "(;RU[4]{six};W[hh]) => Move 12, H8, comes after Black has lost by a forbidden move."
        ),
    ]);
    let foul = read(&format!("(;RU[Renju]{six})")).unwrap().0;
    assert_eq!(read_game(&foul).unwrap().winner(), Some(Stone::White));
}

/// So many moves, in lines of up to three.
fn bushy(moves: usize) -> Tree {
    fn grow(tree: &mut Tree, left: &mut usize) {
        let depth = tree.position().moves().len();
        for point in Size::USUAL.points().filter(|_| depth < 3) {
            if *left > 0 && tree.play(point).is_ok() {
                *left -= 1;
                grow(tree, left);
                tree.rewind(depth);
            }
        }
    }
    let mut tree = Tree::new(Game::default());
    grow(&mut tree, &mut moves.clone());
    assert_eq!(tree.size(), moves);
    tree
}

#[test]
fn a_tree_past_the_limit_is_refused() {
    let foreign = |tree: &Tree| write(tree, "").replace("FF[4]", "");
    let (full, mut over) = (bushy(Tree::MOST_MOVES), bushy(Tree::MOST_MOVES + 1));
    let back = Source::record(foreign(&full)).read().unwrap();
    assert_eq!(back.entries[0].tree.size(), Tree::MOST_MOVES);
    let refusal = Err("A game holds at most 2000000 moves with its variations.".into());
    assert_eq!(read(&foreign(&over)), refusal);
    over = bushy(Tree::MOST_MOVES + SPARE_MOVES + 1);
    assert_eq!(read(&write(&over, "")), refusal);
}

#[test]
fn comments_past_the_limit_are_left_out() {
    let long = "]".repeat(MOST_TEXT / 2);
    let mut tree = read_tree("h8i9,2::Short").unwrap();
    tree.set_comment(Node::ROOT, &long);
    let note = "Some comments were left out: a game holds at most 16 MB of them.";
    let expected = Ok(("h8i9,2::Short".into(), note.into()));
    assert_eq!(read(&write(&tree, "")), expected);
}

#[test]
fn the_largest_export_can_be_imported_and_no_other_file_of_its_size() {
    let mut tree = bushy(Tree::MOST_MOVES + SPARE_MOVES);
    let comment = "x".repeat(MOST_TEXT / 1000 - 1);
    for node in Vec::from_iter(tree.nodes().take(1000)) {
        tree.set_comment(node, &comment);
    }
    let one = write(&tree, &"]".repeat(128));
    assert!(2 * one.len() > MAX_LIBRARY_BYTES && one.len() < MAX_OWN_BYTES / 2);
    let back = Source::record(&one).read().unwrap();
    assert_eq!((back.entries.len(), back.notes), (1, vec![]));
    assert!(write_tree(&back.entries[0].tree) == write_tree(&tree));

    let refusal = |limit| Err(format!("The record is larger than {limit} MB."));
    assert_eq!(read(&one.repeat(2).replacen("FF[4]", "", 1)), refusal(32));
    assert_eq!(read(&one.repeat(3)), refusal(64));
}

/// The export of the record's first game, from its rule on.
fn exported(record: &str) -> String {
    let tree = &Source::record(record).read().unwrap().entries[0].tree;
    let text = write(tree, "").replace("AP[Gomoku:0.1.0]", "");
    text.split_once("SZ[15]").unwrap().1.trim_end().into()
}

#[test]
fn every_property_comes_back_on_its_own_node() {
    for row in [
        "(;RE[B+R]RU[Soosyrv-8]DT[2018]BR[9d];B[hh]BL[5]LB[aa:x\\:y][bb:2];W[ii]KO[]) => \
         RU[Soosyrv-8]RE[B+R]BR[9d]DT[2018];B[hh]BL[5]LB[aa:x\\:y][bb:2];W[ii]KO[])",
        "(;B[hh]W[ii]EV[Cup]TR[aa]RE[W+T]) => RU[Freestyle]RE[W+T]EV[Cup];B[hh];W[ii]TR[aa])",
        "(;TR[aa]B[hh];SQ[bb]W[ii]DT[x];CR[cc]) => RU[Freestyle]RE[?]TR[aa];B[hh];W[ii]CR[cc]DT[x]SQ[bb])",
        "(;5A[gg]LaBel[aa:a]lb[bb:b];B[hh](;W[ii])(;PB[Lee]RE[0]W[jj])) => \
         RU[Freestyle]RE[?]5A[gg]LB[aa:a][bb:b];B[hh](;W[ii])(;W[jj]PB[Lee]RE[0]))",
        "(GM[1]AP[Other]RU[Swap2]RE[Void];C[x]B[hh]) => RU[Swap2]XU[Freestyle]RE[Void];B[hh]C[x])",
        "(;RU[Swap2]XU[Standard];B[hh]) => RU[Swap2]XU[Standard]RE[?];B[hh])",
        "(;RE[B+R]RU[0];B[hh]RE[W+]RU[Renju]) => RU[0]RE[B+R];B[hh]RE[W+]RU[Renju])",
        "(;B[hh];W[tt];B[]) => RU[Renju]RE[0];B[hh];W[];B[])",
    ] {
        let (record, expected) = row.split_once(" => ").unwrap();
        assert_eq!(exported(record), expected);
    }
}

#[test]
fn a_result_and_an_opening_system_are_not_said_of_another_game() {
    let mut tree = read_tree("renju:h8,0:,.RU:Soosyrv-8,0:h8,.XR:B+R").unwrap();
    tree.play(Size::USUAL.first()).unwrap();
    tree.set_end(tree.cursor());
    let text = write(&tree.under(Rule::Standard).unwrap(), "");
    assert_eq!(exported(&text), "RU[Standard]RE[?];B[hh]XR[B+R];W[ao])");
}

#[test]
fn only_an_earlier_export_of_all_games_keeps_its_names() {
    assert_rows(&[
        "(;XP[a]AB[aa];W[bb]) => setup:a1--w:b2",
        "(;XP[a]AP[Gomoku:1]AB[aa];W[bb]) => setup:a15--w:b14",
        "(;AB[aa];W[bb]) => setup:a15--w:b14",
    ]);
}

#[test]
fn the_charset_is_the_one_named() {
    for (opening, expected) in [
        ("(;GM[1]XCA[a]CA[ gb2312 ]", Some("gb2312")),
        ("Title\n(CA[Big5]PW[\u{fffd}\\]", Some("Big5")),
        ("(;CA[Big5]SZ[15])(;SZ[15]CA[big5])", Some("Big5")),
        ("(;CA[Big5]SZ[15])(;SZ[15])", None),
        ("(;CA[Big5])(;CA[GBK])", None),
        ("(;CA[UTF-16]", None),
        ("(;B[hh])", None),
        ("CA[Big5] h8", None),
    ] {
        assert_eq!(super::charset(opening), expected, "{opening}");
    }
}

#[test]
fn a_result_in_words_is_written_in_sgfs_own() {
    for (read, written) in [
        ("White resigns", "B+R"),
        ("黑胜", "B+"),
        ("Jigo", "0"),
        ("W+Time", "W+Time"),
        ("Void", "Void"),
    ] {
        let collection = Source::record(format!("(;RE[{read}];B[hh])"))
            .read()
            .unwrap();
        assert!(
            write(&collection.entries[0].tree, "").contains(&format!("RE[{written}]")),
            "{read}"
        );
    }
}
