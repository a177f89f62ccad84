//! Checks each sentence of the English lessons against the stones. `claims.txt` says what a wording claims.

use std::{collections::BTreeSet, fs};

use regex_lite::Regex;

use crate::{
    coach::{Goal, Topic, lesson::Part},
    rules::{Board, Direction, Foul, FoulKind, Game, Point, Shape, Size, Stone},
};

const SHAPE: &str = "(four with a gap|four-three|double four|double three|two open twos|open four|open three|\
                     broken three|closed three|open two|overline|five|four|three)";
/// A sentence with one of these words must have a line in the file.
const ON_THE_BOARD: &str = r"(?i)\b(fives?|fours?|threes?|twos?|rows?|columns?|diagonals?|gap|ends?|forbidden|rings?|block\w*|clos\w+|[A-O]\d+)\b";

struct Wording {
    pattern: Regex,
    claims: String,
}

/// A part, and the move that a sentence is about.
struct Scene<'a> {
    part: &'a Part,
    before: &'a Game,
    point: Point,
}

impl Scene<'_> {
    fn bears_out(&self, claim: &[&str]) -> bool {
        let (board, point) = (self.before.board(), self.point);
        let (own, theirs) = (self.before.turn(), self.before.turn().opponent());
        let after = self.before.followed_by(&[point]).unwrap();
        let solution = &self.part.challenge.solution;
        let blocks = || blocks(&after).into_iter();
        let elsewhere = |point, claim| Scene { point, ..*self }.bears_out(claim);
        match claim {
            ["true"] => true,
            ["not", rest @ ..] => !self.bears_out(rest),
            ["at", name, rest @ ..] => elsewhere(name.parse().unwrap(), rest),
            ["best", rest @ ..] => elsewhere(*self.part.best.first().unwrap_or(&solution[0]), rest),
            ["somewhere", rest @ ..] => board.empty_points().any(|other| elsewhere(other, rest)),
            ["later", rest @ ..] => (2..solution.len()).step_by(2).any(|at| {
                let before = &self.before.followed_by(&solution[..at]).unwrap();
                Scene {
                    before,
                    point: solution[at],
                    ..*self
                }
                .bears_out(rest)
            }),
            ["either", rest @ ..] => rest
                .split(|&word| word == "or")
                .any(|it| self.bears_out(it)),
            ["right"] => self.part.remark(point).is_some_and(|it| it.is_right),
            ["ringed"] => self.part.marks.contains(&point),
            ["in-the-line"] => solution.contains(&point),
            ["some-foul"] => board.fouls().next().is_some(),
            ["you-are", colour] => own.colour().eq_ignore_ascii_case(colour),
            ["wins-in", count] => {
                matches!(self.part.challenge.goal, Goal::Win { within, .. } if within.to_string() == *count)
            }
            ["makes", shape @ ..] => is_part_of(board, point, own, shape),
            ["takes", shape @ ..] => is_part_of(board, point, theirs, shape),
            ["you-have", shape @ ..] => lines_of(board, own, shape) > 0,
            ["you-have-two", shape @ ..] => lines_of(board, own, shape) == 2,
            ["they-have", shape @ ..] => lines_of(board, theirs, shape) > 0,
            ["they-have-two", shape @ ..] => lines_of(board, theirs, shape) == 2,
            ["they-keep", shape @ ..] => lines_of(after.board(), theirs, shape) > 0,
            ["they-make", shape @ ..] => {
                let is_free = |it: &Point| {
                    !after.demand().faces_a_four() || after.demand().blocks().contains(it)
                };
                let mut replies = after.board().empty_points().filter(is_free);
                replies.any(|it| {
                    after.board().is_playable(it, theirs)
                        && is_part_of(after.board(), it, theirs, shape)
                })
            }
            ["answered", rest @ ..] => self
                .part
                .remark(point)
                .and_then(|it| it.answer)
                .is_some_and(|answer| {
                    Scene {
                        before: &after,
                        point: answer,
                        ..*self
                    }
                    .bears_out(rest)
                }),
            ["then-six"] => {
                let (board, is_six) = (after.board(), |foul: Foul| foul.kind == FoulKind::Overline);
                point
                    .line(Direction::Column)
                    .any(|gap| board[gap].is_none() && board.foul(gap).is_some_and(is_six))
            }
            ["closed-five", whose] => {
                let side = if *whose == "yours" { own } else { theirs };
                let is_five = |line| board.run_length(point, side, line) == 5;
                Direction::ALL.into_iter().any(is_five) && !board.makes_five(point, side)
            }
            ["after", name, rest @ ..] => {
                let before = &after
                    .followed_by(&[name.parse::<Point>().unwrap()])
                    .unwrap();
                let point = before.board().empty_points().next().unwrap();
                Scene {
                    before,
                    point,
                    ..*self
                }
                .bears_out(rest)
            }
            ["leaves-them-a-closed-five"] => {
                let is_closed = |point| {
                    Scene {
                        before: &after,
                        point,
                        ..*self
                    }
                    .bears_out(&["closed-five", "yours"])
                };
                after.board().empty_points().any(is_closed)
            }
            ["blocks", count] => self.before.demand().blocks().len().to_string() == *count,
            ["stone", name, whose] => {
                board[name.parse().unwrap()] == Some(if *whose == "yours" { own } else { theirs })
            }
            ["blocked"] => blocks().next().is_some(),
            ["blocked-on-the-line"] => {
                blocks().any(|block| solution.iter().step_by(2).any(|&it| it == block))
            }
            ["block-makes", shape @ ..] => {
                blocks().any(|it| is_part_of(after.board(), it, theirs, shape))
            }
            ["block-is-a-foul", kind @ ..] => {
                let five = after
                    .board()
                    .empty_points()
                    .find(|&it| after.board().makes_five(it, own));
                let foul = five.and_then(|it| after.board().foul(it));
                foul.is_some_and(|it| kind.iter().all(|&kind| kind == foul_name(it.kind)))
            }
            ["foul", kind @ ..] => board
                .foul(point)
                .is_some_and(|it| kind.iter().all(|&kind| kind == foul_name(it.kind))),
            ["beside", whose] => {
                let side = if *whose == "yours" { own } else { theirs };
                board.stones(side).any(|stone| stone.distance(point) == 1)
            }
            _ => panic!("there is no claim {claim:?}"),
        }
    }
}

const fn foul_name(kind: FoulKind) -> &'static str {
    match kind {
        FoulKind::Overline => "overline",
        FoulKind::DoubleFour => "double-four",
        FoulKind::DoubleThree => "double-three",
    }
}

/// The points that stop all the threats of the side that has just moved, if it has any.
fn blocks(game: &Game) -> Vec<Point> {
    let worst = |game: &Game, side| (game.board().threats().into_iter()).find(|it| it.side == side);
    let side = game.turn().opponent();
    let stops = |&point: &Point| {
        let later = game.followed_by(&[point]).unwrap();
        let left = worst(&later, side);
        later.foul().is_none()
            && worst(game, side).is_some_and(|it| left.is_none_or(|left| left.kind > it.kind))
    };
    game.board().empty_points().filter(stops).collect()
}

/// Whether a stone of `side` on `point` is part of a shape, perhaps along a `row`, `column` or `diagonal`.
fn is_part_of(board: &Board, point: Point, side: Stone, words: &[&str]) -> bool {
    let count = |name| directions(board, point, side, &[&[name], &words[1..]].concat()).len();
    match words[0] {
        "double-three" => count("open-three") > 1,
        "double-four" => count("four") > 1,
        "four-three" => count("four") > 0 && count("open-three") > 0,
        "two-open-twos" => count("open-two") > 1,
        "crossing" => count("line") > 1,
        "overline" => {
            !board.makes_five(point, side)
                && board
                    .foul(point)
                    .is_some_and(|it| it.kind == FoulKind::Overline)
        }
        name => count(name) > 0,
    }
}

fn directions(board: &Board, point: Point, side: Stone, words: &[&str]) -> Vec<Direction> {
    let fits = |&(shape, direction): &(Shape, Direction)| {
        let stones = [board.partners(point, side, direction), vec![point]].concat();
        let (first, last) = (stones.iter().min().unwrap(), stones.iter().max().unwrap());
        let has_a_gap = first.distance(*last) >= stones.len();
        let way = match direction {
            Direction::Row => "row",
            Direction::Column => "column",
            Direction::Rising | Direction::Falling => "diagonal",
        };
        words[1..].iter().all(|&word| word == way)
            && match words[0] {
                "five" => shape == Shape::Five,
                "open-four" => shape == Shape::OpenFour,
                "four" => (Shape::Four..=Shape::OpenFour).contains(&shape),
                "four-with-a-gap" => shape == Shape::Four && has_a_gap,
                "open-three" => shape == Shape::OpenThree,
                "broken-three" => shape == Shape::OpenThree && has_a_gap,
                "closed-three" => (Shape::Three..=Shape::TwinThrees).contains(&shape),
                "three" => (Shape::Three..=Shape::OpenThree).contains(&shape),
                "open-two" => shape == Shape::OpenTwo,
                "line" => shape >= Shape::OpenTwo,
                "pair" => shape >= Shape::Two,
                "threat" => shape >= Shape::OpenThree,
                name => panic!("there is no shape {name}"),
            }
    };
    let lines = board.shapes(point, side).into_iter().zip(Direction::ALL);
    lines.filter(fits).map(|(_, direction)| direction).collect()
}

/// On how many lines `side` has the shape.
fn lines_of(board: &Board, side: Stone, words: &[&str]) -> usize {
    let lines = board.stones(side).flat_map(|stone| {
        let found = directions(board, stone, side, words).into_iter();
        found.map(move |direction| (stone.line(direction).next(), direction as u8))
    });
    BTreeSet::from_iter(lines).len()
}

/// Each text with its kind, and the moves that it is said of.
fn texts(part: &Part) -> Vec<(&'static str, &str, Vec<Point>)> {
    let (game, first) = (&part.challenge.position, vec![part.challenge.solution[0]]);
    // The coach itself speaks of an unlisted four, and of a slower win.
    let is_other = |&point: &Point| {
        part.remark(point).is_none()
            && game.board().is_playable(point, game.turn())
            && (part.is_advice || !is_part_of(game.board(), point, game.turn(), &["threat"]))
    };
    let mut texts = vec![
        ("task", &*part.task, first.clone()),
        ("hint", &part.hint, first.clone()),
        (
            "other",
            &part.other,
            Size::USUAL.points().filter(is_other).collect(),
        ),
    ];
    texts.extend(
        part.solved
            .iter()
            .map(|it| ("solved", &**it, first.clone())),
    );
    for remark in &part.remarks {
        let kind = if remark.is_right { "right" } else { "wrong" };
        texts.push((kind, &remark.text, remark.points.clone()));
    }
    texts
}

fn wordings() -> Vec<Wording> {
    let file = fs::read_to_string("src/prerender/lessons/claims.txt").unwrap();
    let wording = |line: &str| {
        let (pattern, claims) = line.split_once(" => ").unwrap();
        let pattern = pattern
            .replace("SHAPE", SHAPE)
            .replace("WAY", "(row|column|diagonal)s?");
        Wording {
            pattern: Regex::new(&pattern.replace("POINT", r"([A-O]\d+)")).unwrap(),
            claims: claims.into(),
        }
    };
    let lines = file
        .lines()
        .filter(|it| !it.is_empty() && !it.starts_with('#'));
    lines.map(wording).collect()
}

/// What is false or unchecked in `part`. Each wording that it has is added to `used`.
fn faults(part: &Part, wordings: &[Wording], used: &mut BTreeSet<usize>) -> Vec<String> {
    let (before, on_the_board) = (&part.challenge.position, Regex::new(ON_THE_BOARD).unwrap());
    let opponent = ["White", "Black"][before.turn() as usize];
    let mut faults = Vec::new();
    for (kind, text, points) in texts(part) {
        let text = text.replace('’', "'").replace(opponent, "THEY");
        for sentence in text
            .split_inclusive(['.', '!', '?'])
            .map(|it| format!("{kind}: {}", it.trim()))
        {
            let mut is_checked = !on_the_board.is_match(&sentence);
            for (index, Wording { pattern, claims }) in wordings.iter().enumerate() {
                for found in pattern.captures_iter(&sentence) {
                    (_, is_checked) = (used.insert(index), true);
                    let fill = |word: &str| match word.strip_prefix('$') {
                        Some(group) => found
                            .get(group.parse().unwrap())
                            .map(|it| it.as_str().replace(' ', "-")),
                        None => Some(word.to_owned()),
                    };
                    for claim in claims.split(", ") {
                        let words = Vec::from_iter(claim.split(' ').filter_map(fill));
                        let words = Vec::from_iter(words.iter().map(String::as_str));
                        let is_false = |&&point: &&Point| {
                            !Scene {
                                part,
                                before,
                                point,
                            }
                            .bears_out(&words)
                        };
                        let false_at = Vec::from_iter(points.iter().filter(is_false).take(8));
                        if !false_at.is_empty() {
                            faults.push(format!(
                                "`{}` is false at {false_at:?} in {sentence}",
                                words.join(" ")
                            ));
                        }
                    }
                }
            }
            faults.extend((!is_checked).then(|| format!("nothing checks {sentence}")));
        }
    }
    faults
}

#[test]
fn every_sentence_about_a_position_is_true() {
    let (wordings, mut used, mut found) = (wordings(), BTreeSet::new(), Vec::new());
    for topic in Topic::all() {
        for (number, part) in (1..).zip(&super::lesson(topic, None).unwrap().parts) {
            let faults = faults(part, &wordings, &mut used).into_iter();
            found.extend(faults.map(|fault| format!("{} {number}: {fault}", topic.name())));
        }
    }
    let unused = (0..wordings.len()).filter(|index| !used.contains(index));
    found.extend(unused.map(|index| format!("no lesson has {}", wordings[index].pattern)));
    assert!(found.is_empty(), "\n{}", found.join("\n"));
}

#[test]
fn a_false_sentence_and_a_new_wording_are_both_caught() {
    let mut part = Part::clone(&super::lesson(Topic::DoubleThree, None).unwrap().parts[0]);
    part.task = "White has an open three. The moon is in the gap.".into();
    let faults = faults(&part, &wordings(), &mut BTreeSet::new());
    assert!(
        faults.len() == 2 && faults[0].contains("is false") && faults[1].contains("nothing checks"),
        "{faults:?}"
    );
}
