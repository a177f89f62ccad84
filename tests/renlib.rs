//! RenLib's libraries, built here byte by byte.

use gomoku::{
    records::{Host, Source, notation::write_tree},
    rules::{Point, Rule, Size, Tree},
};

const COMMENT: u8 = 0x08;
const MARK: u8 = 0x10;
const LEAF: u8 = 0x40;
const SIBLING: u8 = 0x80;

fn node(name: &str, flags: u8) -> Vec<u8> {
    let place = |point: Point| 16 * point.row_from_top() + point.column() + 1;
    vec![name.parse().map_or(0, place) as u8, flags]
}

fn text(bytes: &[u8]) -> Vec<u8> {
    [bytes, &[0, 0][bytes.len() % 2..]].concat()
}

fn labelled(name: &str, flags: u8, label: &[u8]) -> Vec<u8> {
    [node(name, flags | 1), vec![0, 1], text(label)].concat()
}

fn file(nodes: &[Vec<u8>]) -> Vec<u8> {
    [b"\xffRenLib\xff\x03\x00", &[0xff; 10][..], &nodes.concat()].concat()
}

/// The tree and the notes, or the refusal.
fn read(file: &[u8]) -> Result<(String, String), String> {
    let read = Source::record(file).read().map_err(|it| it.to_string())?;
    assert_eq!(read.shown, Some(Vec::new()));
    let notes = String::from_iter(read.notes.iter().map(ToString::to_string));
    Ok((write_tree(&read.entries[0].tree), notes))
}

fn sample() -> Vec<Vec<u8>> {
    vec![
        [node("", COMMENT), text(b"Title\x08One\r\ntwo")].concat(),
        node("h8", 0),
        labelled("h9", SIBLING, b"a]"),
        [node("i10", LEAF | COMMENT), text(b"\x08Best")].concat(),
        node("i9", MARK),
        node("j10", LEAF | SIBLING),
        node("a1", LEAF),
    ]
}

#[test]
fn a_library_opens_with_its_lines_comments_labels_and_marks() {
    let tree =
        "renju:h8h9i10,0::Title%0aOne%0atwo,0:h8,.LB:hg%3aa\\],.TR:ig,1:h9i10:Best,1:i9j10,2:a1";
    assert_eq!(read(&file(&sample())), Ok((tree.into(), String::new())));
}

#[test]
fn a_line_that_cannot_be_played_is_left_out_by_name() {
    let nodes = [
        node("h8", 0),
        node("h8", SIBLING),
        node("a1", LEAF | SIBLING),
        node("a2", LEAF),
        node("i9", 0),
        node("", LEAF),
    ];
    let (tree, notes) = read(&file(&nodes)).unwrap();
    assert_eq!(tree, "renju:h8i9pass");
    assert!(notes.ends_with("Move 2, H8, is on a point already taken."));
}

#[test]
fn a_file_that_is_cut_anywhere_is_refused() {
    let whole = file(&sample());
    for length in 8..whole.len() {
        let expected = match length {
            ..=20 => "The record holds no moves.",
            _ => "The library is cut short: the file ends within a line.",
        };
        assert_eq!(read(&whole[..length]), Err(expected.into()));
    }
}

#[test]
fn any_bytes_give_a_tree_or_a_refusal() {
    let mut rng = fastrand::Rng::with_seed(1);
    let outcomes = (0..3000).map(|_| {
        let mut bytes = file(&sample());
        for _ in 0..3 {
            let at = rng.usize(20..bytes.len());
            bytes[at] = rng.u8(..);
        }
        read(&bytes).is_ok()
    });
    assert!((100..2900).contains(&outcomes.filter(|&is_read| is_read).count()));
}

#[test]
fn too_many_moves_are_refused_before_any_is_replayed() {
    struct Watch;
    impl Host for Watch {
        fn progress(&self, _: usize, _: usize) {
            panic!("it has begun to replay");
        }
    }
    let source = Source::record(file(&[node("h8", 0).repeat(Tree::MOST_MOVES + 1)]));
    let refusal = source.read_with(Rule::Renju, &Watch).unwrap_err();
    assert!(refusal.to_string().contains("at most 2000000 moves"));
    let huge = file(&[vec![0; 32 << 20]]);
    assert_eq!(read(&huge), Err("The record is larger than 32 MB.".into()));
}

#[test]
fn other_texts_than_ascii_go_to_the_hosts_decoder_and_are_noted() {
    struct Browser;
    impl Host for Browser {
        fn decode(&self, bytes: &[u8], charset: &str) -> String {
            let encoding = encoding_rs::Encoding::for_label(charset.as_bytes()).unwrap();
            encoding.decode(bytes).0.into()
        }
    }
    let comment = text(&encoding_rs::GBK.encode("白必胜").0);
    let bytes = file(&[node("h8", COMMENT | LEAF), comment]);
    let source = Source::Library(bytes, "gbk".into());
    let read = source.read_with(Rule::Freestyle, &Browser).unwrap();
    assert_eq!(write_tree(&read.entries[0].tree), "renju:h8,1::白必胜");
    assert!(
        read.notes[0]
            .to_string()
            .starts_with("The file names no encoding")
    );
}

#[test]
fn a_library_is_renjus_unless_much_of_it_goes_on_past_a_foul() {
    let rule = |other_moves: usize| {
        let mut nodes = Vec::from_iter("f8 a1 g8 c1 h6 e1 h7 a3".split(' ').map(|it| node(it, 0)));
        let others = Size::USUAL
            .points()
            .skip(120)
            .filter(|it| it.row() > 7)
            .take(other_moves);
        nodes.extend(others.map(|it| node(&it.to_string(), LEAF | SIBLING)));
        nodes.extend([node("h8", 0), node("o1", LEAF)]);
        let (tree, notes) = read(&file(&nodes)).unwrap();
        (tree.starts_with("renju:"), notes.contains("forbidden move"))
    };
    assert_eq!([rule(0), rule(100)], [(false, false), (true, true)]);
}
