//! Checks what the lessons say against the coach, move by move.

use std::collections::BTreeSet;

use crate::{
    coach::{Coach, Goal, Reason, Topic, Verdict, lesson::Part},
    engine::Engine,
    rules::{Point, Shape, Size},
};

/// What three lines of a phone hold, in characters.
const LONGEST: usize = 120;
const DEEP_NODES: u64 = 300_000;
/// How far below the best move's chance good advice may be.
const TOLERANCE: f32 = 0.12;

fn moves(part: &Part) -> impl Iterator<Item = Point> {
    let game = &part.challenge.position;
    Size::USUAL
        .points()
        .filter(|&point| game.board().is_playable(point, game.turn()))
}

fn right_moves(part: &Part) -> BTreeSet<Point> {
    moves(part)
        .filter(|&point| part.remark(point).is_some_and(|it| it.is_right))
        .collect()
}

/// A move that makes a threat or meets one.
fn is_likely(part: &Part, point: Point) -> bool {
    let (board, side) = (
        part.challenge.position.board(),
        part.challenge.position.turn(),
    );
    let best = |side| board.shapes(point, side).into_iter().max().unwrap();
    best(side) >= Shape::OpenThree || best(side.opponent()) >= Shape::TwinFours
}

fn tactical_faults(part: &Part) -> Vec<String> {
    let (challenge, mut coach) = (&part.challenge, Coach::new());
    let (mut right, mut faults, mut unanswered) = (BTreeSet::new(), Vec::new(), Vec::new());
    let asked = if let Goal::Win { within, .. } = challenge.goal {
        within
    } else {
        0
    };
    for point in moves(part) {
        let ruling = coach.judge(&challenge.position, challenge.goal.clone(), point);
        let is_listed = part.remark(point).is_some();
        match ruling.verdict() {
            Verdict::Solved if challenge.solution.len() <= 2 => drop(right.insert(point)),
            Verdict::Continue {
                goal: Goal::Win { within, .. },
                ..
            } if within + 1 == asked => {
                right.insert(point);
            }
            Verdict::Continue {
                goal: Goal::Win { within, .. },
                ..
            } if within < asked => {
                faults.push(format!("{point} wins sooner than the line"));
            }
            Verdict::Wrong { .. } if !is_listed && is_likely(part, point) => unanswered.push(point),
            Verdict::Wrong { .. } => {}
            // The coach tells of a slower win, or of a four that gains time, in its own words.
            Verdict::Continue { .. } if !is_listed => {}
            Verdict::NotProven if !is_listed && ruling.reason == Reason::LooksWon => {}
            _ => faults.push(format!("at {point} the coach finds {:?}", ruling.reason)),
        }
    }
    if right != right_moves(part) {
        faults.push(format!("the right moves are {right:?}"));
    }
    if !unanswered.is_empty() {
        faults.push(format!(
            "these likely mistakes have no answer: {unanswered:?}"
        ));
    }
    faults
}

fn advice_faults(part: &Part) -> Vec<String> {
    let (game, mut engine) = (&part.challenge.position, Engine::new());
    let best = engine.analyse(game, DEEP_NODES).unwrap().best;
    let mut chance = |point| {
        let after = game.followed_by(&[point]).unwrap();
        1.0 - engine.analyse(&after, DEEP_NODES / 3).unwrap().chance
    };
    let (top, right) = (chance(best), right_moves(part));
    let mut faults = Vec::from_iter((!right.contains(&best)).then(|| format!("{best} looks best")));
    let named = moves(part).filter(|&point| part.remark(point).is_some());
    for (point, chance) in named.map(|point| (point, chance(point))) {
        let is_right = right.contains(&point);
        if (is_right && chance < top - TOLERANCE) || (!is_right && chance >= top) {
            faults.push(format!("{point} has {chance:.2}, and {best} has {top:.2}"));
        }
    }
    faults
}

fn faults(part: &Part) -> Vec<String> {
    let mut faults = if part.is_advice {
        advice_faults(part)
    } else {
        tactical_faults(part)
    };
    // The page adds to a hint, and to a right move that does not end the part.
    let remarks = part.remarks.iter();
    let remarks = remarks.map(|it| {
        (
            &it.text,
            40 * usize::from(it.is_right && part.solved.is_some()),
        )
    });
    let texts = [(&part.task, 0), (&part.other, 0), (&part.hint, 35)].into_iter();
    for (text, added) in texts
        .chain(remarks)
        .chain(part.solved.iter().map(|text| (text, 0)))
    {
        if text.chars().count() + added > LONGEST {
            faults.push(format!("too long for a phone: {text}"));
        }
    }
    faults
}

/// `LESSONS` may name a few, with spaces between.
#[test]
#[ignore = "takes minutes; scripts/test runs it"]
fn every_lesson_is_true() {
    let wanted = std::env::var("LESSONS").unwrap_or_default();
    let is_wanted =
        |topic: &Topic| wanted.is_empty() || wanted.split(' ').any(|name| name == topic.name());
    let mut found = Vec::new();
    for topic in Topic::all().filter(is_wanted) {
        let lesson = super::lesson(topic, None).unwrap();
        for (number, part) in (1..).zip(&lesson.parts) {
            let name = topic.name();
            found.extend(
                faults(part)
                    .iter()
                    .map(|fault| format!("{name}, part {number}: {fault}")),
            );
        }
    }
    assert!(found.is_empty(), "\n{}", found.join("\n"));
}
