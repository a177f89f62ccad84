use super::*;
use crate::{
    records::notation::{read_tree, write_tree},
    rules::Size,
};

/// Every game reached, written out in full and with its comment. Of those that branch at one
/// place, the earlier in the list comes first.
#[derive(Default)]
struct Model {
    lines: Vec<(Vec<Move>, String)>,
    main: Vec<Move>,
}

impl Model {
    fn add(&mut self, moves: &[Move]) {
        for length in 0..=moves.len() {
            if !self.lines.iter().any(|(line, _)| *line == moves[..length]) {
                self.lines.push((moves[..length].to_vec(), String::new()));
            }
        }
    }

    fn in_order(&self, from: &[Move]) -> Vec<(Vec<Move>, String)> {
        let own = self.lines.iter().filter(|(line, _)| line == from).cloned();
        let is_child = |line: &[Move]| line.len() == from.len() + 1 && line.starts_with(from);
        let children = self.lines.iter().filter(|(line, _)| is_child(line));
        own.chain(children.flat_map(|(line, _)| self.in_order(line)))
            .collect()
    }
}

fn listed(tree: &Tree) -> Vec<(Vec<Move>, String)> {
    let entry = |node| {
        (
            tree.moves(node),
            tree.comment(node).unwrap_or_default().into(),
        )
    };
    tree.nodes().map(entry).collect()
}

#[test]
fn any_steps_match_a_list_of_whole_games() {
    let mut rng = fastrand::Rng::with_seed(3);
    let (mut tree, mut model) = (Tree::new(Game::default()), Model::default());
    model.add(&[]);
    let (mut refused, mut removed, mut largest) = (0, 0, 0);
    for _ in 0..1500 {
        let node = tree.nodes().nth(rng.usize(..=tree.size())).unwrap();
        let (before, path) = (tree.clone(), tree.moves(node));
        match rng.u8(..10) {
            0 => {
                tree.set_end(node);
                model.lines.sort_by_key(|(line, _)| !path.starts_with(line));
                model.main = path;
            }
            1 => {
                let is_side_line = !model.main.starts_with(&path);
                assert_eq!(tree.remove(node), is_side_line);
                model
                    .lines
                    .retain(|(line, _)| !(is_side_line && line.starts_with(&path)));
                assert_eq!(tree.includes(&before), !is_side_line);
                removed += usize::from(is_side_line);
            }
            2 | 3 => {
                let text: String = (0..rng.usize(..6))
                    .map(|_| {
                        rng.choice(",:%2c\n\ré ".chars().collect::<Vec<_>>())
                            .unwrap()
                    })
                    .collect();
                tree.set_comment(node, &text);
                model
                    .lines
                    .iter_mut()
                    .find(|(line, _)| *line == path)
                    .unwrap()
                    .1 = text;
            }
            4 => {
                let kept = rng.usize(..8).min(path.len());
                tree.go_to(node);
                tree.rewind(kept);
                assert_eq!(tree.cursor(), tree.ancestor(node, kept));
                assert_eq!(tree.position().moves(), &path[..kept]);
            }
            _ => {
                let moves: Vec<Move> = (0..rng.usize(1..4))
                    .map(|_| {
                        Size::USUAL
                            .point(rng.usize(..5), rng.usize(..2))
                            .unwrap()
                            .into()
                    })
                    .collect();
                let expected = Game::default().followed_by(&[path, moves.clone()].concat());
                assert_eq!(tree.add(node, &moves).map(|node| tree.game(node)), expected);
                match expected {
                    Ok(game) => model.add(game.moves()),
                    Err(_) => refused += 1,
                }
                assert!(tree.includes(&before));
            }
        }
        assert_eq!(listed(&tree), model.in_order(&[]));
        assert_eq!(tree.moves(tree.end()), model.main);
        assert_eq!(tree.position(), &tree.game(tree.cursor()));
        let back = read_tree(&write_tree(&tree)).unwrap();
        assert_eq!(
            (listed(&back), back.position().moves()),
            (listed(&tree), &*model.main)
        );
        largest = largest.max(tree.size());
    }
    assert!(
        refused > 100 && removed > 100 && largest > 50,
        "{refused} {removed} {largest}"
    );
}
