//! What stones make along one line. Threats, hints, the light levels and the engine's tables all
//! take their shapes from here.

use serde::{Deserialize, Serialize};

use super::{Board, Direction, Point, Rule, Stone, rule::FIVE};

/// How far from a point a five through it can extend.
pub(crate) const REACH: usize = FIVE - 1;
/// How far from a point a stone can lie and still turn its five into six.
pub(crate) const SIGHT: usize = REACH + 1;

/// What a stone is part of on one line, from the weakest. Twins are two closed shapes that share
/// the stone. They are as dangerous as the open shape, but are not one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Shape {
    /// There is no room for a five that wins.
    Dead,
    One,
    Two,
    /// `x...x...x`
    TwinTwos,
    /// One more stone makes an open three.
    OpenTwo,
    /// One more stone makes a four.
    Three,
    /// `x.x.x.x`: one more stone makes twin fours.
    TwinThrees,
    /// One more stone makes an open four.
    OpenThree,
    /// One point makes five.
    Four,
    /// `x.xxx.x`: two fours, each with its own point.
    TwinFours,
    /// `.xxxx.`: either end makes five.
    OpenFour,
    Five,
}

impl Shape {
    /// Twins as the open shape that they play like.
    pub(crate) const fn untwinned(self) -> Self {
        match self {
            Self::TwinTwos => Self::OpenTwo,
            Self::TwinThrees => Self::OpenThree,
            Self::TwinFours => Self::OpenFour,
            other => other,
        }
    }
}

/// Consecutive points of a line, a bit each, as one side sees them.
#[derive(Clone, Copy)]
pub(crate) struct Window {
    length: usize,
    own: u32,
    empty: u32,
    /// The stones that spoil a five beside them: the side's own, unless its overline wins.
    sixths: u32,
    /// The stones of which two close a five: the opponent's, where fives can be closed.
    walls: u32,
}

/// Consecutive points of a window that the side could fill.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub stones: u32,
    pub gaps: u32,
}

impl Board {
    /// What a stone of `side` on `point` is, or would be, part of on each of [`Direction::ALL`].
    /// A three that only a foul would make an open four is not open.
    pub(crate) fn shapes(&self, point: Point, side: Stone) -> [Shape; 4] {
        Direction::ALL.map(|direction| {
            let at = |steps| point.step(direction, steps).map(|next| self[next]);
            match Window::around(self.rule(), side, at).shape() {
                Shape::OpenThree | Shape::TwinThrees
                    if self.rule().has_fouls(side) && !self.makes_three(point, direction) =>
                {
                    Shape::Three
                }
                shape => shape,
            }
        })
    }

    /// The other stones of that shape on one line, in order along it.
    pub(crate) fn partners(&self, point: Point, side: Stone, direction: Direction) -> Vec<Point> {
        let at = |steps| point.step(direction, steps).map(|next| self[next]);
        let stones = Window::around(self.rule(), side, at).strongest_stones();
        let bits = (0..=2 * SIGHT).filter(|&bit| bit != SIGHT && stones >> bit & 1 == 1);
        bits.filter_map(|bit| point.step(direction, bit as isize - SIGHT as isize))
            .collect()
    }
}

impl Window {
    /// `at` answers `None` past the edge.
    pub(super) fn new(
        rule: Rule,
        side: Stone,
        length: usize,
        at: impl Fn(usize) -> Option<Option<Stone>>,
    ) -> Self {
        let (mut own, mut empty, mut walls) = (0, 0, 0);
        for bit in 0..length {
            match at(bit) {
                Some(None) => empty |= 1 << bit,
                Some(Some(stone)) if stone == side => own |= 1 << bit,
                Some(Some(_)) if rule.fives_can_be_closed() => walls |= 1 << bit,
                _ => {}
            }
        }
        let sixths = if rule.overline_wins(side) { 0 } else { own };
        Self {
            length,
            own,
            empty,
            sixths,
            walls,
        }
    }

    /// A stone of `side` and the [`SIGHT`] points on either side. `at` is given the steps from it.
    pub fn around(rule: Rule, side: Stone, at: impl Fn(isize) -> Option<Option<Stone>>) -> Self {
        let mut window = Self::new(rule, side, 2 * SIGHT + 1, |bit| match bit {
            SIGHT => Some(Some(side)),
            _ => at(bit as isize - SIGHT as isize),
        });
        // The outermost points count only as sixths and walls, so that every span holds the stone.
        let reach = (1 << (2 * SIGHT)) - 2;
        window.own &= reach;
        window.empty &= reach;
        window
    }

    /// The strongest shape in the window.
    pub fn shape(self) -> Shape {
        let are_twins = |a: Span, b: Span| {
            let gap = a.gaps & b.gaps;
            gap.count_ones() == 1 && self.stops_of(a) & self.stops_of(b) == gap
        };
        let most = self.rooms().map(Span::count).max();
        let is_open = |stones| self.open_spans(stones).next().is_some();
        match most {
            None => Shape::Dead,
            Some(5) => Shape::Five,
            Some(4) if is_open(4) => Shape::OpenFour,
            Some(4) if self.stops() == 0 => Shape::TwinFours,
            Some(4) => Shape::Four,
            Some(3) if is_open(3) => Shape::OpenThree,
            Some(3) if (self.spans(3)).any(|a| self.spans(3).any(|b| are_twins(a, b))) => {
                Shape::TwinThrees
            }
            Some(3) => Shape::Three,
            Some(2) if is_open(2) => Shape::OpenTwo,
            Some(2) if self.spans(2).count() > 1 => Shape::TwinTwos,
            Some(2) => Shape::Two,
            Some(_) => Shape::One,
        }
    }

    /// The stones of the strongest shape.
    fn strongest_stones(self) -> u32 {
        let most = self.rooms().map(Span::count).max().unwrap_or(0);
        let gather = |stones, span: Span| stones | span.stones;
        match self.open_spans(most).fold(0, gather) {
            0 => self.spans(most).fold(0, gather),
            open => open,
        }
    }

    /// The points that make five.
    pub fn five_points(self) -> u32 {
        self.spans(4).fold(0, |points, four| points | four.gaps)
    }

    /// The points at which one stone of the opponent's stops every four.
    fn stops(self) -> u32 {
        self.spans(4)
            .fold(u32::MAX, |stops, four| stops & self.stops_of(four))
    }

    /// The open end of a five that is closed at the other. At the window's rim it may be off the board.
    pub fn far_end(self) -> u32 {
        self.spans(5)
            .fold(0, |ends, five| ends | self.stops_of(five))
    }

    /// Its gaps, and one end if the other is closed.
    fn stops_of(self, span: Span) -> u32 {
        match span.ends() & self.walls {
            0 => span.gaps,
            wall => span.gaps | (span.ends() & !wall),
        }
    }

    /// The points that make an open four.
    pub fn open_four_points(self) -> u32 {
        (self.open_spans(3)).fold(0, |points, three| points | three.gaps)
    }

    /// Whether it holds six stones in a row where those do not win.
    pub fn has_overline(self) -> bool {
        (1..=FIVE).fold(self.sixths, |run, shift| run & self.sixths >> shift) != 0
    }

    /// The fours, threes or twos: room for a five, with so many of its stones in place.
    pub(super) fn spans(self, stones: u32) -> impl Iterator<Item = Span> {
        self.rooms().filter(move |span| span.count() == stones)
    }

    /// The open fours, threes or twos: room for four in a row between two empty points, with so
    /// many of its stones in place.
    pub(super) fn open_spans(self, stones: u32) -> impl Iterator<Item = Span> {
        let is_open = move |span: &Span| {
            let beyond = beside(span.ends()) & !(span.stones | span.gaps);
            (span.ends() & self.empty).count_ones() == 2 && beyond & (self.sixths | self.walls) == 0
        };
        (self.runs(FIVE - 1)).filter(move |span| span.count() == stones && is_open(span))
    }

    /// Every span that would be a winning five.
    fn rooms(self) -> impl Iterator<Item = Span> {
        (self.runs(FIVE)).filter(move |span| {
            span.ends() & self.sixths == 0 && (span.ends() & self.walls).count_ones() < 2
        })
    }

    /// Every span of `width` points.
    fn runs(self, width: usize) -> impl Iterator<Item = Span> {
        (width..self.length + 1)
            .map(move |end| ((1 << width) - 1) << (end - width))
            .filter(move |points| points & !(self.own | self.empty) == 0)
            .map(move |points| Span {
                stones: points & self.own,
                gaps: points & self.empty,
            })
    }
}

impl Span {
    fn count(self) -> u32 {
        self.stones.count_ones()
    }

    /// The points just before and after it.
    pub fn ends(self) -> u32 {
        beside(self.stones | self.gaps)
    }
}

fn beside(points: u32) -> u32 {
    (points << 1 | points >> 1) & !points
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `x` is the side's stone and `o` its opponent's. The middle stone is the one in question.
    fn window(rule: Rule, picture: &[u8]) -> Window {
        Window::around(rule, Stone::Black, |steps| {
            Some(
                match picture.get((picture.len() / 2).checked_add_signed(steps)?)? {
                    b'x' => Some(Stone::Black),
                    b'o' => Some(Stone::White),
                    _ => None,
                },
            )
        })
    }

    #[test]
    fn each_shape_has_its_name() {
        for (picture, shape) in [
            ("..o.x..o.", Shape::Dead),
            ("....x....", Shape::One),
            ("x...x....", Shape::Two),
            ("x...x...x", Shape::TwinTwos),
            (".x..x....", Shape::OpenTwo),
            (".o.xxx.o.", Shape::Three),
            (".x.xx..x.", Shape::OpenThree),
            ("x.x.x.x..", Shape::TwinThrees),
            ("..xxx....", Shape::OpenThree),
            (".oxxxx...", Shape::Four),
            (".x.xxx.x.", Shape::TwinFours),
            ("xx.xx.xx.", Shape::TwinFours),
            ("xxx.x.xxx", Shape::TwinFours),
            ("x.xxxx...", Shape::OpenFour),
            (".xxxxxx..", Shape::Five),
        ] {
            assert_eq!(
                window(Rule::Freestyle, picture.as_bytes()).shape(),
                shape,
                "{picture}"
            );
        }
    }

    #[test]
    fn a_sixth_stone_spoils_a_shape_where_only_five_win() {
        for (picture, freestyle, exact) in [
            ("xxxxxx.....", Shape::Five, Shape::Dead),
            (".xxxxx.x...", Shape::Five, Shape::Five),
            ("x.xxxx.....", Shape::OpenFour, Shape::Four),
            ("x.xxxx.x...", Shape::OpenFour, Shape::Dead),
            ("xx.xxxo....", Shape::Four, Shape::Dead),
            (".x..xxx..x.", Shape::OpenThree, Shape::Three),
            (".x..xxx....", Shape::OpenThree, Shape::OpenThree),
        ] {
            let shapes = [Rule::Freestyle, Rule::Standard]
                .map(|rule| window(rule, picture.as_bytes()).shape());
            assert_eq!(shapes, [freestyle, exact], "{picture}");
        }
    }

    #[test]
    fn a_stone_beyond_an_end_closes_a_shape_in_caro() {
        for (picture, caro) in [
            ("..oxxxxxo..", Shape::Dead),
            ("..oxxxxx...", Shape::Five),
            (".o.xxxx....", Shape::Four),
            ("...xxxx....", Shape::OpenFour),
            (".oxxxx.o...", Shape::Dead),
            (".o..xxx..o.", Shape::Three),
            (".o..xxx....", Shape::OpenThree),
            (".x.xxx.xo..", Shape::Four),
        ] {
            assert_eq!(
                window(Rule::Caro, picture.as_bytes()).shape(),
                caro,
                "{picture}"
            );
        }
    }

    #[test]
    fn a_shape_is_one_stone_from_the_next_of_its_kind() {
        let lines = |rule| (0..3_usize.pow(11)).map(move |number| (rule, number));
        for (rule, number) in [Rule::Freestyle, Rule::Standard, Rule::Caro]
            .into_iter()
            .flat_map(lines)
        {
            let picture: [u8; 11] =
                std::array::from_fn(|at| b".xo"[number / 3_usize.pow(at as u32) % 3]);
            let window = window(rule, &picture);
            let gaps = (0..11)
                .map(|bit| 1 << bit)
                .filter(|gap| window.empty & gap != 0);
            let grown = gaps.map(|gap| {
                let (own, empty) = (window.own | gap, window.empty & !gap);
                Window {
                    own,
                    empty,
                    sixths: if rule == Rule::Freestyle {
                        0
                    } else {
                        window.sixths | gap
                    },
                    ..window
                }
                .shape()
            });
            let expected: &[Shape] = match window.shape() {
                Shape::Two | Shape::TwinTwos => &[Shape::Three, Shape::TwinThrees],
                Shape::OpenTwo => &[Shape::OpenThree],
                Shape::Three => &[Shape::Four],
                Shape::TwinThrees => &[Shape::TwinFours],
                Shape::OpenThree => &[Shape::OpenFour],
                Shape::Four | Shape::TwinFours | Shape::OpenFour => &[Shape::Five],
                Shape::Dead | Shape::One | Shape::Five => continue,
            };
            let best = grown.max().unwrap();
            assert!(expected.contains(&best), "{}", picture.escape_ascii());
        }
    }
}
