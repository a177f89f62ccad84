//! A position as an SVG that stands alone. A cell is 10 units wide.

use html_escape::encode_text;

use super::Style;
use crate::{
    records::properties::{Sign, Symbol, commentary, signs},
    rules::{Crop, Game, Point, Size, Stone, Tree},
};

/// Of the saved picture.
const PIXELS: f32 = 1200.0;
/// The coordinates are on the left and at the foot.
const MARGIN: f32 = 8.0;
const LIP: f32 = 2.0;
/// A longer comment is cut.
const MOST_CAPTION_LINES: usize = 8;
/// Latin letters in a line of it.
const CAPTION_WIDTH: usize = 52;

pub(super) struct Diagram<'a> {
    game: &'a Game,
    style: Style,
    pub signs: Vec<(Point, Sign)>,
    caption: String,
}

impl<'a> Diagram<'a> {
    pub fn new(game: &'a Game, style: Style) -> Self {
        Self {
            game,
            style,
            signs: Vec::new(),
            caption: String::new(),
        }
    }

    /// The position at the cursor, with its signs, over its comment.
    pub fn with_comment(tree: &'a Tree, style: Style) -> Self {
        Self {
            signs: signs(tree, tree.cursor()),
            caption: commentary(tree, tree.cursor()).unwrap_or_default(),
            ..Self::new(tree.position(), style)
        }
    }

    pub fn svg(&self) -> String {
        let crop = self.crop();
        let side = 10.0 * crop.lines as f32 + MARGIN + LIP;
        let (left, top) = (
            10.0 * crop.left as f32 - MARGIN,
            10.0 * crop.top as f32 - LIP,
        );
        let (lines, size) = (wrap(&self.caption), side / 33.0);
        let leading = 1.35 * size;
        let height = side
            + lines
                .last()
                .map_or(0.0, |_| size + leading * lines.len() as f32);
        let ground = if self.style.is_in_colour && !self.style.is_on_paper {
            "#e9c283"
        } else {
            "#fff"
        };
        let mut svg = format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{PIXELS}" height="{:.0}" viewBox="{left} {top} {side} {height:.1}" font-family="sans-serif" text-anchor="middle"><rect x="{left}" y="{top}" width="{side}" height="{height:.1}" fill="#fff"/><rect x="{left}" y="{top}" width="{side}" height="{side}" fill="{ground}"/>"##,
            PIXELS * height / side
        );
        svg += &grid(crop, self.game.size(), self.style.is_on_paper);
        for point in self.game.size().points().filter(|&point| crop.holds(point)) {
            svg += &self.point(point, ground);
        }
        for (row, line) in (1..).zip(&lines) {
            let (x, y) = (left + size, top + side + leading * row as f32);
            svg += &format!(
                r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.2}" text-anchor="start">{}</text>"#,
                plain(line)
            );
        }
        svg + "</svg>"
    }

    fn crop(&self) -> Crop {
        let size = self.game.size();
        let is_used = |&point: &Point| {
            self.game.board()[point].is_some() || self.signs.iter().any(|it| it.0 == point)
        };
        match Vec::from_iter(size.points().filter(is_used)) {
            used if self.style.is_cropped && !used.is_empty() => Crop::round(size, &used, &[]),
            _ => Crop::whole(size),
        }
    }

    /// Its stone, and its signs or else its number.
    fn point(&self, point: Point, ground: &str) -> String {
        let (stone, mut signs) = (self.game.board()[point], Vec::new());
        signs.extend(
            self.signs
                .iter()
                .filter(|it| it.0 == point)
                .map(|it| it.1.clone()),
        );
        let number = (1..)
            .zip(self.game.moves())
            .find(|(_, played)| **played == point)
            .map(|it| it.0);
        let from = self.style.numbered_from;
        if let Some(number) = number.filter(|&it| signs.is_empty() && from > 0 && it >= from) {
            signs.push(Sign::Label(number.to_string()));
        }
        let (under, ink) = match stone {
            Some(side) if self.style.is_on_paper => (self.x_or_o(side, !signs.is_empty()), "#111"),
            Some(Stone::Black) => (r##"<circle r="4.7" fill="#111"/>"##.into(), "#fff"),
            Some(Stone::White) => (
                r##"<circle r="4.5" fill="#fff" stroke="#111" stroke-width=".45"/>"##.into(),
                "#111",
            ),
            None if signs.is_empty() => return String::new(),
            None => (format!(r#"<circle r="4" fill="{ground}"/>"#), "#111"),
        };
        let over = String::from_iter(signs.iter().map(|sign| draw(sign, ink)));
        let [x, y] = [point.column(), point.row_from_top()].map(centre);
        format!(r#"<g transform="translate({x} {y})">{under}{over}</g>"#)
    }

    /// Its middle gives way to a number or a sign.
    fn x_or_o(&self, side: Stone, is_covered: bool) -> String {
        let (shape, colour) = match side {
            Stone::Black => (r#"path d="M-3.5-3.5 3.5 3.5M3.5-3.5-3.5 3.5""#, "#1d3f94"),
            Stone::White => (r#"circle r="3.8""#, "#c22f26"),
        };
        let colour = if self.style.is_in_colour {
            colour
        } else {
            "#111"
        };
        let middle = if is_covered {
            r##"<circle r="2.5" fill="#fff"/>"##
        } else {
            ""
        };
        format!(
            r#"<{shape} fill="none" stroke="{colour}" stroke-width="1.1" stroke-linecap="round"/>{middle}"#
        )
    }
}

const fn centre(line: usize) -> usize {
    10 * line + 5
}

/// Lines run past a cropped side, and the board's own edges are heavier.
fn grid(crop: Crop, size: Size, is_on_paper: bool) -> String {
    let span = |first: usize| {
        let last = first + crop.lines - 1;
        (
            centre(first) - if first > 0 { 5 } else { 0 },
            centre(last) + if last < size.lines() - 1 { 5 } else { 0 },
        )
    };
    let ((left, right), (top, bottom)) = (span(crop.left), span(crop.top));
    let (mut paths, mut names) = ([String::new(), String::new()], String::new());
    let is_an_edge = |line| usize::from(line == 0 || line == size.lines() - 1);
    for (column, down) in (crop.left..).zip(crop.top..).take(crop.lines) {
        let (x, y, letter) = (
            centre(column),
            centre(down),
            char::from(b'A' + column as u8),
        );
        paths[is_an_edge(column)] += &format!("M{x} {top}V{bottom}");
        paths[is_an_edge(down)] += &format!("M{left} {y}H{right}");
        let (foot, rim) = (
            10 * (crop.top + crop.lines) + 5,
            10.0 * crop.left as f32 - 3.7,
        );
        names += &format!(
            r#"<text x="{x}" y="{foot}">{letter}</text><text x="{rim}" y="{y}" dy="1.4">{}</text>"#,
            size.lines() - down
        );
    }
    if is_on_paper {
        let ([left, top], side) = ([crop.left, crop.top].map(|line| 10 * line), 10 * crop.lines);
        let rule = |at| format!("M{} {top}v{side}M{left} {}h{side}", left + at, top + at);
        paths = [(0..=side).step_by(10).map(rule).collect(), String::new()];
    }
    let stars = size.stars().filter(|&it| crop.holds(it) && !is_on_paper);
    let stars = String::from_iter(
        stars.map(|it| format!("M{} {}h0", centre(it.column()), centre(it.row_from_top()))),
    );
    let ([inner, edges], ink) = (paths, if is_on_paper { "#999" } else { "#111" });
    format!(
        r##"<g stroke="{ink}" stroke-linecap="round"><path d="{inner}" stroke-width=".25"/><path d="{edges}" stroke-width=".6"/><path d="{stars}" stroke-width="1.7"/></g><g font-size="4">{names}</g>"##
    )
}

fn draw(sign: &Sign, ink: &str) -> String {
    let path = match sign {
        Sign::Label(text) => {
            let size = (12.5 / width(text).max(1) as f32).clamp(2.0, 5.2);
            return format!(
                r#"<text dy=".36em" font-size="{size:.1}" fill="{ink}">{}</text>"#,
                plain(text)
            );
        }
        Sign::Shape(Symbol::Triangle) => "M0-2.9 2.6 1.7H-2.6z",
        Sign::Shape(Symbol::Square) => "M-2.2-2.2h4.4v4.4h-4.4z",
        Sign::Shape(Symbol::Circle) => "M-2.4 0a2.4 2.4 0 1 0 0-.01z",
        Sign::Shape(Symbol::Cross) => "M-2-2 2 2M2-2-2 2",
    };
    format!(r#"<path d="{path}" fill="none" stroke="{ink}" stroke-width=".6"/>"#)
}

/// As text and never markup. XML allows no control characters at all.
pub(super) fn plain(text: &str) -> String {
    let is_banned = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    encode_text(&text.replace(is_banned, " ")).into()
}

/// In Latin letters. A Chinese, Japanese or Korean character takes the room of two.
pub(super) fn width(text: &str) -> usize {
    text.chars().map(|c| 1 + usize::from(c >= '\u{2e80}')).sum()
}

/// SVG does not break lines. A word that is longer than one, as all Chinese is, breaks anywhere.
fn wrap(text: &str) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines().filter(|it| !it.trim().is_empty()) {
        let mut line = String::new();
        for letter in paragraph
            .chars()
            .take(MOST_CAPTION_LINES * CAPTION_WIDTH + 1)
        {
            if width(&line) >= CAPTION_WIDTH {
                let rest = line.split_off(line.rfind(' ').map_or(line.len(), |at| at + 1));
                lines.push(std::mem::replace(&mut line, rest));
            }
            line.push(letter);
        }
        lines.push(line);
    }
    if lines.len() > MOST_CAPTION_LINES {
        lines.truncate(MOST_CAPTION_LINES);
        lines[MOST_CAPTION_LINES - 1].push('…');
    }
    lines
}
