//! Self-play games as training samples.

use anyhow::{Result, ensure};

use super::label::LabelledMove;
use crate::{
    engine::training::{
        LineKey, PATTERN_OF, Position, Square, Tables, ThreatClass, cell_of, step_kind,
    },
    rules::{Game, IllegalMove, Point, Rule, Shape, Stone},
};

pub struct Sample {
    pub turn: Stone,
    /// The empty points with a stone in line. The moves come first, led by the best.
    pub points: Box<[PointInputs]>,
    /// How many of the points are moves to choose between; none if any would do.
    pub moves: usize,
    /// The expected result for the side to move.
    pub target: f32,
}

pub struct PointInputs {
    /// As the side to move sees them.
    pub patterns: [u16; 4],
    pub steps: [u8; 2],
    pub cell: u16,
}

/// Whether a line has no stone that either side could use. Such patterns have no weights, so
/// that the open board adds nothing to an evaluation.
pub fn is_blank(key: LineKey) -> bool {
    shapes(key).iter().all(|&shape| shape <= Shape::One)
}

/// The shapes of a key's arms alone, as the network sees them under every rule.
pub fn shapes(key: LineKey) -> [Shape; 2] {
    Tables::of(Rule::Freestyle).shapes[key.arms_index()]
}

pub fn from_line(line: &str, rule: Rule, hindsight_share: f32) -> Result<Vec<Sample>> {
    let labelled_moves: Vec<LabelledMove> = line
        .split_whitespace()
        .map(str::parse)
        .collect::<Result<_>>()?;
    let moves: Vec<Point> = labelled_moves
        .iter()
        .map(|labelled| labelled.played)
        .collect();
    let mut position = Position::new(&Game::new(rule).followed_by(&moves)?);
    let mut samples = Vec::new();
    let mut hindsight: Option<f32> = None;
    for labelled in labelled_moves.iter().rev() {
        position.undo();
        hindsight = hindsight.map(|chance| 1.0 - chance);
        let Some(label) = labelled.label else {
            continue;
        };
        ensure!(
            position.empty().contains(Square::of(label.best)),
            IllegalMove::Taken(label.best)
        );
        let own = label.score.chance();
        let target = match hindsight {
            Some(later) if labelled.played == label.best && !label.score.is_decided() => {
                own + hindsight_share * (later - own)
            }
            _ => own,
        };
        hindsight = Some(target);
        // The search never asks the network about a position with a winning four to make.
        if !position.has(position.turn(), ThreatClass::WinningFour) && position.moves().len() >= 2 {
            samples.push(sample(
                &position,
                Square::of(label.best),
                target,
                label.score.is_loss(),
            ));
        }
    }
    Ok(samples)
}

fn sample(position: &Position, best: Square, target: f32, is_lost: bool) -> Sample {
    let sensible = position.sensible_moves();
    let mut others = sensible;
    others.remove(best);
    let has_choice = !is_lost && sensible.contains(best);
    let rest = (position.empty() - sensible).into_iter();
    let rest = rest.filter(|&point| !position.keys(point).iter().copied().all(is_blank));
    let moves = sensible
        .contains(best)
        .then_some(best)
        .into_iter()
        .chain(others);
    let side = position.turn() as usize;
    let features = |point: Square| PointInputs {
        patterns: position
            .keys(point)
            .map(|key| PATTERN_OF[key.arms_index()][side]),
        steps: [1, 2]
            .map(|ago| step_kind(position.moves()[position.moves().len() - ago], point) as u8),
        cell: cell_of(point) as u16,
    };
    Sample {
        turn: position.turn(),
        points: moves.chain(rest).map(features).collect(),
        moves: if has_choice {
            sensible.into_iter().count()
        } else {
            0
        },
        target,
    }
}
