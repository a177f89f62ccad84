//! Finds a move's cause, from the position and the lines that the searches gave.

use super::{Band, Cause, Fact, Figure, FormationKind};
use crate::rules::{Board, Game, Move, Point, Shape, Stone, Threat, ThreatKind};

/// What a good move does. A five speaks for itself.
pub(crate) fn merit(position: &Game, point: Point) -> Option<Cause> {
    let (board, side) = (position.board(), position.turn());
    let [own, theirs] = [side, side.opponent()].map(|side| strength(board, side, point));
    let is_a_fork = own > Shape::Dead && Figure::new(board, side, point).is_a_fork();
    if own == Shape::Five {
        None
    } else if own >= theirs.max(Shape::Two) || (is_a_fork && theirs <= Shape::Four) {
        Some(cause(Fact::Makes, board, side, point))
    } else {
        (theirs >= Shape::Two).then(|| cause(Fact::Takes, board, side.opponent(), point))
    }
}

/// Whether a stone on `point` neither makes so much as an open two, nor takes the point for one.
pub(super) fn is_idle(position: &Game, point: Point) -> bool {
    let shapes = Stone::BOTH.map(|side| position.board().shapes(point, side));
    let is_a_foul = !position.board().is_playable(point, position.turn());
    !is_a_foul
        && !position.board().is_empty()
        && shapes
            .as_flattened()
            .iter()
            .all(|&shape| shape < Shape::OpenTwo)
}

/// A bad move, and what is known of it.
pub(super) struct Fault<'a> {
    pub before: &'a Game,
    pub played: Move,
    pub after: &'a Game,
    /// The opponent's best line after it.
    pub refutation: &'a [Point],
    pub better: Option<Point>,
}

impl Fault<'_> {
    /// The plainest thing that is wrong with it. None of these names the better move.
    pub fn cause(&self) -> Option<Cause> {
        (self.foul())
            .or_else(|| self.closed_five())
            .or_else(|| self.unblocked())
            .or_else(|| self.trap())
            .or_else(|| self.spent())
            .or_else(|| self.reply(Figure::is_a_fork))
            .or_else(|| self.chain())
            .or_else(|| self.reply(Figure::is_strong))
    }

    /// The same, or else how it falls short of the better move. `missed_win` begins with that.
    pub fn cause_beside(&self, missed_win: Option<&[Point]>) -> Option<Cause> {
        use FormationKind::{Four, OpenTwo, TwoOpenTwos};
        let missed = missed_win.and_then(|line| self.missed_win(line));
        // A four by itself is no gain.
        let is_strong = |it: Figure| it.is_strong() && (it.kind != Four || it.is_a_crossing);
        let beside = |counts: &dyn Fn(Figure) -> bool| {
            (self.missed(counts)).or_else(|| self.left(self.better?, counts))
        };
        (self.foul().or_else(|| self.closed_five()).or(missed))
            .or_else(|| self.cause())
            .or_else(|| beside(&is_strong))
            .or_else(|| self.reply(|it| it.kind == TwoOpenTwos))
            .or_else(|| beside(&|it| it.kind == TwoOpenTwos))
            .or_else(|| self.apart())
            .or_else(|| self.missed(|it| it.kind == OpenTwo))
    }

    fn side(&self) -> Stone {
        self.before.turn()
    }

    fn opponent(&self) -> Stone {
        self.side().opponent()
    }

    fn own_figure(&self, point: Point) -> Figure {
        Figure::new(self.before.board(), self.side(), point)
    }

    fn forces(&self, point: Option<Point>) -> bool {
        point.is_some_and(|point| self.own_figure(point).is_forcing())
    }

    fn foul(&self) -> Option<Cause> {
        self.after.foul()?;
        let bands = Band::of_foul(self.before.board(), self.played.point()?);
        Some(Cause {
            fact: Fact::Foul,
            bands,
        })
    }

    fn closed_five(&self) -> Option<Cause> {
        let (line, _) = self.after.idle_row().filter(|&(_, length)| length == 5)?;
        let (point, side) = (self.played.point()?, self.side());
        let run = Vec::from_iter(self.after.board().run(point, side, line));
        let band = Band {
            side,
            stones: point.line(line).filter(|it| run.contains(it)).collect(),
            key: None,
        };
        Some(Cause {
            fact: Fact::ClosedFive,
            bands: vec![band],
        })
    }

    fn unblocked(&self) -> Option<Cause> {
        let threat = threats(self.after, self.opponent()).into_iter().next()?;
        // A four, its own or one that it blocks, comes before an open three.
        let blocks_a_four = (self.played.point()).is_some_and(|point| {
            self.before.board().makes_five(point, threat.side)
                || self.before.demand().blocks().contains(&point)
        });
        if blocks_a_four
            || (threat.kind == ThreatKind::OpenThree && self.after.demand().faces_a_four())
        {
            return None;
        }
        let band = Band {
            side: threat.side,
            key: threat.points.first().copied(),
            stones: threat.stones,
        };
        Some(Cause {
            fact: Fact::Unblocked(threat.kind),
            bands: vec![band],
        })
    }

    fn trap(&self) -> Option<Cause> {
        let [earlier @ .., four, block] = self.refutation else {
            return None;
        };
        let foul = self.after.followed_by(self.refutation).ok()?.foul()?.kind;
        let late = self.after.followed_by(earlier).ok()?;
        let bands = [
            Band::to(late.board(), Stone::White, *four),
            Band::of_foul(late.board(), *block),
        ];
        let fact = Fact::Trap {
            four: *four,
            block: *block,
            foul,
        };
        Some(Cause {
            fact,
            bands: bands.concat(),
        })
    }

    fn spent(&self) -> Option<Cause> {
        let (point, &block) = (self.played.point()?, self.refutation.first()?);
        let made = threats(self.after, self.side())
            .into_iter()
            .find(|it| it.stones.contains(&point))?;
        if !threats(&self.after.followed_by(&[block]).ok()?, self.side()).is_empty() {
            return None;
        }
        let figure = Figure::new(self.after.board(), self.opponent(), block);
        let mut bands = vec![Band {
            side: made.side,
            stones: made.stones,
            key: None,
        }];
        if figure.is_forcing() {
            bands.extend(Band::to(self.after.board(), self.opponent(), block));
        }
        let fact = Fact::Spent {
            is_a_four: made.kind != ThreatKind::OpenThree,
            block: figure,
        };
        Some(Cause { fact, bands })
    }

    fn reply(&self, counts: impl Fn(Figure) -> bool) -> Option<Cause> {
        self.left(*self.refutation.first()?, counts)
    }

    /// What the opponent can now make on `point`, if that is this move's doing.
    fn left(&self, point: Point, counts: impl Fn(Figure) -> bool) -> Option<Cause> {
        let (board, opponent) = (self.after.board(), self.opponent());
        let figure = Figure::new(board, opponent, point);
        if !board.is_playable(point, opponent) || !counts(figure) {
            return None;
        }
        let other = self
            .better
            .and_then(|better| self.before.followed_by(&[better]).ok());
        let is_denied = other.as_ref().is_none_or(|other| {
            other.board()[point].is_some() || Figure::new(other.board(), opponent, point) != figure
        });
        let blocks = |game: &Game| threats(game, opponent).is_empty();
        let is_a_block =
            !blocks(self.before) && blocks(self.after) && other.is_some_and(|it| blocks(&it));
        let has_the_initiative = self.forces(self.better) && !self.forces(self.played.point());
        let fact = match () {
            () if is_denied && is_a_block => Fact::WrongBlock,
            () if has_the_initiative && figure.is_forcing() && !figure.is_a_fork() => {
                Fact::Initiative
            }
            () if is_denied || has_the_initiative => Fact::Leaves,
            () => return None,
        };
        Some(cause(fact, board, opponent, point))
    }

    fn chain(&self) -> Option<Cause> {
        let (&first, (last, bands)) =
            (self.refutation.first()?, fork(self.after, self.refutation)?);
        (last.point != first).then_some(Cause {
            fact: Fact::Chain { first, last },
            bands,
        })
    }

    fn missed_win(&self, line: &[Point]) -> Option<Cause> {
        let (&first, side) = (line.first()?, self.side());
        Some(match fork(self.before, line) {
            Some((last, bands)) if last.point != first => Cause {
                fact: Fact::MissedChain { first, last },
                bands,
            },
            _ => cause(Fact::Missed, self.before.board(), side, first),
        })
    }

    /// What the better move makes, if that is more than the one played does.
    fn missed(&self, counts: impl Fn(Figure) -> bool) -> Option<Cause> {
        let (board, side, better) = (self.before.board(), self.side(), self.better?);
        let worth = |point| {
            (
                strength(board, side, point),
                self.own_figure(point).is_a_crossing,
            )
        };
        let is_more = self
            .played
            .point()
            .is_none_or(|point| worth(point) < worth(better));
        (counts(self.own_figure(better)) && is_more)
            .then(|| cause(Fact::Missed, board, side, better))
    }

    fn apart(&self) -> Option<Cause> {
        let (board, point, better) = (self.before.board(), self.played.point()?, self.better?);
        let stone = board
            .stones(self.opponent())
            .find(|stone| stone.distance(better) == 1)?;
        let is_apart = board
            .points()
            .all(|other| board[other].is_none() || other.distance(point) > 1);
        is_apart.then(|| Cause {
            fact: Fact::Apart { better, stone },
            bands: Vec::new(),
        })
    }
}

/// The fork that decides `line`, if that is a win for the side to move.
fn fork(game: &Game, line: &[Point]) -> Option<(Figure, Vec<Band>)> {
    (game.followed_by(line).ok()?.winner() == Some(game.turn())).then_some(())?;
    let late = |at: usize| Some((game.followed_by(&line[..at]).ok()?, line[at]));
    let forks = (0..line.len())
        .step_by(2)
        .filter_map(late)
        .map(|(late, point)| {
            (
                Figure::new(late.board(), game.turn(), point),
                Band::to(late.board(), game.turn(), point),
            )
        });
    let forks = Vec::from_iter(forks.filter(|(figure, _)| figure.is_a_fork()));
    // The open four that ends most lines is only the result of the fork before it.
    let decisive = forks
        .iter()
        .rfind(|(figure, _)| figure.kind != FormationKind::OpenFour);
    decisive.or(forks.last()).cloned()
}

fn cause(fact: fn(Figure) -> Fact, board: &Board, side: Stone, point: Point) -> Cause {
    Cause {
        fact: fact(Figure::new(board, side, point)),
        bands: Band::to(board, side, point),
    }
}

/// A foul of Black's makes nothing, and needs no stopping.
fn strength(board: &Board, side: Stone, point: Point) -> Shape {
    let shapes = board.shapes(point, side).into_iter();
    shapes
        .filter(|_| board.is_playable(point, side))
        .max()
        .unwrap_or(Shape::Dead)
}

fn threats(game: &Game, side: Stone) -> Vec<Threat> {
    let mut threats = game.board().threats();
    threats.retain(|threat| threat.side == side);
    threats
}
