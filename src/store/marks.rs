//! What the board draws besides the stones, and how each is spoken.

use std::slice;

use super::{Line, Settings, Switch};
use crate::{
    coach::{Band, Caption, Prospect},
    records::properties::{Sign, signs},
    rules::{
        ANYWHERE, Foul, FoulKind, Game, Opening, Point, Size, Stage, Stone, Threat, ThreatKind,
        Tree,
    },
    text::{clauses, t},
    words::Explanation,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    LastMove(Point),
    Winning(Vec<Point>),
    Number(Point, usize),
    Threat(Threat),
    Hint(Point),
    /// A point that the sentence beside the board names.
    Named(Point),
    /// A line that it names.
    Band(Band),
    /// A finding's move, and the one that looks better.
    Played(Point),
    Better(Point),
    /// A label or a mark of the record's own.
    Sign(Point, Sign),
    /// One of several moves that the tree has from here.
    Branch(Point),
    /// The square in which an opening's next stone must go, in order.
    Allowed(Vec<Point>),
    /// A fifth move that is on offer.
    Offered(Point),
    /// A stone that waits for its second tap.
    Unconfirmed(Point, Stone),
    /// A point that Black may not play.
    Forbidden(Point, FoulKind),
    /// One of the shapes that make a foul.
    Foul(Vec<Point>),
    /// One of the best moves, from rank 1: the mover's, or the opponent's if left alone.
    Candidate {
        point: Point,
        rank: usize,
        prospect: Prospect,
        is_threat: bool,
    },
}

impl Mark {
    /// The cells whose names mention it.
    pub fn points(&self) -> &[Point] {
        match self {
            Self::Winning(points)
            | Self::Foul(points)
            | Self::Allowed(points)
            | Self::Threat(Threat { points, .. })
            | Self::Band(Band { stones: points, .. }) => points,
            Self::LastMove(point)
            | Self::Number(point, _)
            | Self::Hint(point)
            | Self::Named(point)
            | Self::Played(point)
            | Self::Better(point)
            | Self::Sign(point, _)
            | Self::Branch(point)
            | Self::Offered(point)
            | Self::Forbidden(point, _)
            | Self::Candidate { point, .. }
            | Self::Unconfirmed(point, _) => slice::from_ref(point),
        }
    }

    fn spoken(&self) -> String {
        match *self {
            Self::LastMove(_) => t!(mark_last_move),
            Self::Winning(_) => t!(mark_winning),
            Self::Number(_, number) => t!(mark_number, number),
            Self::Threat(Threat {
                side,
                kind: ThreatKind::OpenThree,
                ..
            }) => t!(mark_open_four, side),
            Self::Threat(Threat { side, .. }) => t!(mark_five, side),
            Self::Forbidden(_, foul) => t!(mark_forbidden, foul),
            Self::Foul(_) => t!(mark_foul),
            Self::Hint(_) => t!(mark_hint),
            Self::Named(_) | Self::Played(_) | Self::Better(_) => t!(mark_named),
            Self::Band(_) => t!(mark_band),
            Self::Sign(_, ref sign) => sign.to_string(),
            Self::Allowed(_) => t!(mark_allowed),
            Self::Offered(_) => t!(mark_offered),
            Self::Branch(_) => t!(mark_branch),
            Self::Unconfirmed(..) => t!(mark_unconfirmed),
            Self::Candidate {
                rank: count,
                prospect,
                is_threat,
                ..
            } => {
                t!(mark_candidate, count, is_threat, prospect)
            }
        }
    }
}

/// The marks that a position has in any activity. A `line` is numbered from its own start.
pub(super) fn of(game: &Game, settings: Settings, line: Option<&Line>) -> Vec<Mark> {
    let mut marks: Vec<Mark> = game.last_point().map(Mark::LastMove).into_iter().collect();
    marks.extend(game.foul().into_iter().flat_map(of_foul));
    if game.turn() == Stone::Black && !game.is_over() {
        marks.extend(forbidden(game));
    }
    if !game.winning_line().is_empty() {
        marks.push(Mark::Winning(game.winning_line().to_vec()));
    }
    if let Some(start) = line
        .map(Line::start)
        .or(settings.is_on(Switch::MoveNumbers).then_some(0))
    {
        let numbered = game.moves().iter().skip(start).zip(1..);
        marks.extend(
            numbered.filter_map(|(played, number)| Some(Mark::Number(played.point()?, number))),
        );
    }
    if settings.is_on(Switch::ShowThreats) && !game.is_over() {
        marks.extend(game.board().threats().into_iter().map(Mark::Threat));
    }
    marks
}

/// Those that a record has put on the position shown.
pub(super) fn of_record(tree: &Tree) -> Vec<Mark> {
    let signs = signs(tree, tree.cursor()).into_iter();
    signs.map(|(point, sign)| Mark::Sign(point, sign)).collect()
}

pub(super) fn of_opening(opening: &Opening) -> Vec<Mark> {
    match opening.stage() {
        Stage::Placing(_, reach @ ..ANYWHERE) => {
            let is_within = |point: &Point| point.distance(Point::CENTRE) <= reach;
            vec![Mark::Allowed(
                Size::USUAL.points().filter(is_within).collect(),
            )]
        }
        Stage::Offering(..) | Stage::Keeping(_) => {
            (opening.offers().into_iter().map(Mark::Offered)).collect()
        }
        Stage::Dealing | Stage::Placing(..) | Stage::Choosing(..) | Stage::Playing(_) => Vec::new(),
    }
}

pub(super) fn of_fork(tree: &Tree) -> Vec<Mark> {
    let mut marks = Vec::new();
    for (played, _) in tree.children(tree.cursor()) {
        marks.extend(played.point().map(Mark::Branch));
    }
    if marks.len() > 1 { marks } else { Vec::new() }
}

pub(super) fn forbidden(game: &Game) -> impl Iterator<Item = Mark> {
    (game.board().fouls()).map(|(point, kind)| Mark::Forbidden(point, kind))
}

pub(super) fn of_foul(foul: &Foul) -> impl Iterator<Item = Mark> {
    foul.shapes.iter().cloned().map(Mark::Foul)
}

pub(super) fn of_words(words: &Explanation) -> Vec<Mark> {
    let mut marks = Vec::from_iter(words.bands.iter().cloned().map(Mark::Band));
    marks.extend(named(words.points()));
    marks.extend(words.played.map(Mark::Played));
    marks.extend(words.better.map(Mark::Better));
    marks
}

pub(super) fn named(points: &[Point]) -> Vec<Mark> {
    points.iter().copied().map(Mark::Named).collect()
}

pub(super) fn of_caption(caption: Caption) -> Vec<Mark> {
    caption.threats.into_iter().map(Mark::Threat).collect()
}

/// "H8, black, last move"
pub(crate) fn cell_name(point: Point, stone: Option<Stone>, marks: &[Mark]) -> String {
    let mut parts = vec![match stone {
        Some(side) => t!(cell_stone, point, side),
        None => t!(cell_empty, point),
    }];
    for mark in marks.iter().filter(|mark| mark.points().contains(&point)) {
        // Two threats can meet at a point.
        let spoken = mark.spoken();
        if !parts.contains(&spoken) {
            parts.push(spoken);
        }
    }
    clauses(parts)
}
