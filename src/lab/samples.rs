//! Self-play games as training samples.

use std::sync::LazyLock;

use super::record::{Label, LabelledMove, Record};
use crate::{
    engine::training::{
        COMBINATIONS, KEY_SLOTS, Line, LineKey, Lines, PATTERN_OF, Position, SHAPE_OF, Square,
        Terms, ThreatClass, cell_of, head_of, region_of, step_kind,
    },
    rules::{Rule, Shape, Stone},
};

pub struct Sample {
    pub turn: Stone,
    pub head: usize,
    /// The empty points with a stone in line. The moves come first, led by the best.
    pub points: Box<[PointInputs]>,
    /// How many of the points are moves to choose between; none if any would do.
    pub moves: usize,
    /// The expected result for the side to move.
    pub target: f32,
}

pub struct PointInputs {
    /// Places in [`Catalogue::lines`].
    pub lines: [u16; 4],
    pub steps: [u8; 2],
    pub cell: u16,
    pub region: u8,
    /// By side, [`Catalogue::combination_row`].
    pub combinations: [u16; 2],
}

/// The lines of every rule.
pub struct Catalogue {
    pub lines: Lines,
    /// By rule and key.
    places: [Box<[u16; KEY_SLOTS]>; Rule::ALL.len()],
    /// By line.
    blanks: Vec<bool>,
}

pub static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
    let mut lines = Lines::default();
    let places = Rule::ALL.map(|rule| lines.add(rule));
    let is_blank = |line: &Line| is_blank(line.map(|[pattern, ..]| pattern));
    Catalogue {
        places,
        blanks: lines.all.iter().map(is_blank).collect(),
        lines,
    }
});

impl Catalogue {
    /// A model has a row for each line, and then for each side's combinations.
    pub fn rows(&self) -> usize {
        self.lines.all.len() + 2 * COMBINATIONS
    }

    pub fn combination_row(&self, maker: usize, number: usize) -> usize {
        self.lines.all.len() + maker * COMBINATIONS + number
    }
}

/// Each side's pattern.
pub fn patterns(key: LineKey) -> [usize; 2] {
    PATTERN_OF[key.arms_index()].map(usize::from)
}

/// Whether a line has no stone that either side could use. Such patterns have no weights, so
/// that the open board adds nothing to an evaluation.
pub fn is_blank(patterns: [usize; 2]) -> bool {
    patterns.iter().all(|&it| SHAPE_OF[it] <= Shape::One)
}

pub fn samples(record: &Record, hindsight: f32) -> Vec<Sample> {
    let mut position = Position::new(&record.empty_board());
    let mut samples = Vec::new();
    for (labelled, target) in record.moves.iter().zip(targets(&record.moves, hindsight)) {
        // The search never asks the network about a position with a winning four to make.
        if let Some(label) = labelled.label
            && !position.has(position.turn(), ThreatClass::WinningFour)
            && position.moves().len() >= 2
        {
            samples.push(sample(&position, record.rule, label, target));
        }
        position.play(Square::of(labelled.played));
    }
    samples
}

/// A searched move's target is its score, moved by the share `hindsight` towards the next one's target.
fn targets(moves: &[LabelledMove], hindsight: f32) -> Vec<f32> {
    let (mut targets, mut later) = (vec![0.0; moves.len()], None::<f32>);
    for (labelled, target) in moves.iter().zip(&mut targets).rev() {
        later = later.map(|chance| 1.0 - chance);
        if let Some(Label { score, best }) = labelled.label {
            let own = score.chance();
            let sequel = later.filter(|_| labelled.played == best && !score.is_decided());
            *target = sequel.map_or(own, |later| own + hindsight * (later - own));
            later = Some(*target);
        }
    }
    targets
}

fn sample(position: &Position, rule: Rule, label: Label, target: f32) -> Sample {
    let Catalogue {
        lines: Lines { terms, .. },
        places,
        blanks,
    } = &*CATALOGUE;
    let (best, recent, fouls) = (Square::of(label.best), position.recent(), position.fouls());
    let inputs = |point: Square| {
        let lines = (position.keys(point)).map(|key| places[rule as usize][key.index()]);
        let combinations = Terms::combine(
            lines.map(|it| terms[usize::from(it)]),
            fouls.contains(point),
        );
        PointInputs {
            lines,
            steps: recent.map(|earlier| step_kind(earlier, point) as u8),
            cell: cell_of(point) as u16,
            region: region_of(point) as u8,
            combinations: [0, 1]
                .map(|side| CATALOGUE.combination_row(side, combinations[side].into()) as u16),
        }
    };
    let sensible = position.sensible_moves();
    let mut points = Vec::with_capacity(position.empty().len() as usize);
    points.extend(sensible.into_iter().map(inputs));
    let place = sensible.into_iter().position(|point| point == best);
    let moves = place.filter(|_| !label.score.is_loss()).map_or(0, |place| {
        points.swap(0, place);
        points.len()
    });
    let rest = (position.empty() - sensible).into_iter().map(inputs);
    points.extend(rest.filter(|point| !point.lines.iter().all(|&it| blanks[usize::from(it)])));
    Sample {
        turn: position.turn(),
        head: head_of(rule, position.turn()),
        points: points.into(),
        moves,
        target,
    }
}
