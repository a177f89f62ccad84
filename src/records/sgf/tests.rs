//! Whole trees: variations, comments, names, set-up stones and rules.

use std::iter;

use fastrand::Rng;

use super::write;
use crate::{
    records::{
        MAX_BYTES, Note, Source,
        limits::{MAX_OWN_BYTES, MOST_TEXT, SPARE_MOVES},
        notation::{read_game, read_tree, write_tree},
    },
    rules::{Board, Game, Node, Point, Rule, Stone, Tree},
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
    let point = |rng: &mut Rng| Point::try_from(rng.u8(..points)).unwrap();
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
        match (step, rng.u8(..4)) {
            (1.., 0) => tree.set_comment(tree.cursor(), &words(rng, "a \n[]\\();:,%黑")),
            (1.., 1) => tree.set_end(tree.cursor()),
            _ => (0..rng.usize(1..20)).for_each(|_| tree.play(point(rng)).unwrap_or(())),
        }
    }
    for side in Stone::BOTH {
        tree.set_name(side, &words(rng, "a ]\\,é"));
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
        "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Renju]RE[?]XP[loaded]PB[Lee]AB[gg][gh]AW[aa]PL[W]C[Go\\]]\
         ;W[hh](;B[ii](;)(;W[dd]))(;B[cc]C[No]))\n"
    );
}

#[test]
fn a_comment_goes_with_its_move() {
    assert_rows(&[
        "(;GC[Cup]PW[Qi]C[Go]B[hh]W[ii]C[x]) => h8i9,white:Qi,0::Cup%0aGo,0:h8i9:x",
        "(;B[hh];N[Name]C[x]W[ii];C[y];B[aa]) => h8i9a1,2::Name%0ax%0ay",
        "(;B[hh](;W[ii])(;N[Other];W[aa])) => h8i9,1:a1:Other",
        "(;B[hh]C[a\\\r\nb\r\nc\\:\\\\]) => h8,1::ab%0ac:\\",
        "(;PB[M\u{fffd}ller]PW[\u{fffd}\u{fffd}];B[hh]) => h8,black:M?ller | \
         Some names or comments are not in UTF-8, and could not be read in full.",
    ]);
}

#[test]
fn set_up_stones_are_read_or_refused_by_name() {
    assert_rows(&[
        "(;AB[aa:bb][hh]AW[ca];AE[ba]) => setup:a1a2b2h8-c1-w",
        "(;AB[aa]AW[bb]) => setup:a1-b2-b",
        "(;AB[aa];B[hh]PL[W];W[ii]) => setup:a1--b:h8i9",
        "(;PL[2];W[hh]) => setup:--w:h8",
        "(;AB[aa]PL[B];W[hh]) => Move 1 is White's, but it is Black's turn.",
        "(;AW[ba:fa]) => The set-up position is already won: White has five in a row from B1.",
        "(;AB[aa:pa]) => The set-up position cannot be read at “aa:pa”.",
        "(;AB[aa]AW[aa]) => The set-up position has both a black and a white stone on A1.",
        "(;B[hh];AE[hh]) => The position is changed after move 1. Stones can only be set up at the start.",
        "(;B[hh](;W[aa])(;W[bb];PL[W])) => h8a1,1:b2 | Part of a variation in game 1 was left out. \
         The position is changed after move 2. Stones can only be set up at the start.",
    ]);
    let note = "Part of a variation in game 1 was left out. \
        It starts from another set-up position than the main line.";
    assert_rows(&[
        &format!("(;(;AB[aa](;W[hh])(;W[ii]))(;W[jj])) => setup:a1--w:h8,0:i9 | {note}"),
        &format!("(;(;B[hh])(;AB[aa];W[jj])) => h8 | {note}"),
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
            assert_rows(&[&format!("(;B[hh]RU[{name}]) => {prefix}h8")]);
        }
    }
    assert_rows(&["(;RU[Caro];B[hh]) => h8 | The record's rule, “Caro”, is not played here."]);
}

#[test]
fn the_rule_decides_what_six_in_a_row_do() {
    let six = ";B[aa];W[ac];B[ba];W[cc];B[ca];W[ec];B[ea];W[gc];B[fa];W[ic];B[da]";
    let text = "a1a3b1c3c1e3e1g3f1i3d1";
    let note = "Play goes on past six in a row and no rule is named, \
        so the game was loaded under the rule of exactly five.";
    assert_rows(&[
        &format!("({six}) => {text}"),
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

/// So many moves, each a variation of its own.
fn bushy(moves: usize) -> Tree {
    let mut tree = Tree::new(Game::default());
    let lines = Point::all().flat_map(|first| {
        let replies = Point::all().filter(move |&second| second != first);
        iter::once(vec![first]).chain(replies.map(move |second| vec![first, second]))
    });
    for line in lines.take(moves) {
        tree.add(Node::ROOT, &line).unwrap();
    }
    assert_eq!(tree.size(), moves);
    tree
}

#[test]
fn a_tree_past_the_limit_is_refused() {
    let foreign = |moves| write(&bushy(moves), "").replace("FF[4]", "");
    assert!(read(&foreign(Tree::MOST_MOVES)).is_ok());
    let refusal = Err("A game holds at most 20000 moves with its variations.".into());
    assert_eq!(read(&foreign(Tree::MOST_MOVES + 1)), refusal);
    let ours = write(&bushy(Tree::MOST_MOVES + SPARE_MOVES + 1), "");
    assert_eq!(read(&ours), refusal);
}

#[test]
fn comments_past_the_limit_are_left_out() {
    let long = "]".repeat(MOST_TEXT / 2);
    let mut tree = read_tree("h8i9,2::Short").unwrap();
    tree.set_comment(Node::ROOT, &long);
    let note = "Some comments were left out: a game holds at most 400 KB of them.";
    let expected = Ok(("h8i9,2::Short".into(), note.into()));
    assert_eq!(read(&write(&tree, "")), expected);
}

#[test]
fn the_largest_export_can_be_imported_and_no_other_file_of_its_size() {
    let mut tree = bushy(Tree::MOST_MOVES + SPARE_MOVES);
    let comment = "x".repeat(MOST_TEXT / (tree.size() + 1) - 1);
    for node in Vec::from_iter(tree.nodes()) {
        tree.set_comment(node, &comment);
    }
    let one = write(&tree, &"]".repeat(64));
    assert!(one.len() < MAX_BYTES && 51 * one.len() < MAX_OWN_BYTES);
    let back = Source::record(one.repeat(51)).read().unwrap();
    assert_eq!((back.entries.len(), back.notes), (51, vec![]));
    assert!(write_tree(&back.entries[50].tree) == write_tree(&tree));

    let refusal = Err("The record is larger than 1 MB.".into());
    assert_eq!(read(&one.repeat(2).replacen("FF[4]", "", 1)), refusal);
    assert_eq!(read(&one.repeat(60)), refusal);
}
